#include "check/languages/languages.hpp"

#include "check/words.hpp"

namespace hotpotato::check {

Words harness_of(const Workspace& workspace, const std::optional<std::string>& wanted) {
  switch (workspace.submission.language) {
    case Language::python:
      return python_harness(workspace);
    case Language::javascript:
      return javascript_harness(workspace);
    case Language::java:
      return java_harness(workspace);
    case Language::c:
      return c_harness(workspace, wanted);
    case Language::cpp:
      break;
  }
  return cpp_harness(workspace, wanted);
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
