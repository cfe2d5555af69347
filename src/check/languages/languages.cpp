#include "check/languages/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/report/report.hpp"
#include "check/submission/imports.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {

Words harness_of(const Workspace& workspace, const std::optional<std::string>& wanted) {
  switch (workspace.submission.language) {
    case Language::python:
      return python_harness(workspace, wanted);
    case Language::javascript:
      return javascript_harness(workspace, wanted);
    case Language::java:
      return java_harness(workspace, wanted);
    case Language::c:
      return c_harness(workspace, wanted);
    case Language::cpp:
      break;
  }
  return cpp_harness(workspace, wanted);
}

const File& choose_main_file(const Submission& submission) {
  const std::vector<const File*> starts = main_files_of(submission);
  if (starts.empty()) throw CannotCheck("No file starts a program: there is no main.");
  if (starts.size() == 1) return *starts.front();
  std::vector<std::string> names;
  names.reserve(starts.size());
  for (const File* source : starts) names.push_back(source->path);
  throw CannotCheck(fmt::format("Several files could start the game: {}. Check the one that does.",
                                printable(listed(names), 600)));
}

Command shell_command(const Workspace& workspace, const std::string& line) {
  namespace fs = std::filesystem;
  std::vector<fs::path> shown;
  for (const std::string& word : shell_words(line)) {
    std::error_code missing;
    if (word.starts_with('/')) {
      const bool is_folder = fs::is_directory(word, missing) && !holds_home(word);
      if (is_folder || fs::is_regular_file(word, missing)) shown.emplace_back(word);
    } else if (const auto tool = find_tool(word)) {
      shown.push_back(*tool);
    }
  }
  return workspace.sandbox.command({"/bin/sh", "-c", line}, workspace.scratch, shown);
}

}  // namespace hotpotato::check
