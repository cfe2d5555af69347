#include <fmt/format.h>

#include <algorithm>

#include "check/languages/languages.hpp"
#include "check/languages/queue_methods.hpp"
#include "check/report/report.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// Recorder.java reads the local variables of the student's methods.
constexpr const char* shows_locals = "--add-opens=java.base/java.lang=ALL-UNNAMED";

// Each line of Compiler.java's index has its kind, and then its fields.
void throw_if_unusable(std::string_view index) {
  std::vector<Line> refused;
  for (const std::string_view line : split(index, '\n')) {
    const std::vector<std::string_view> note = split(line, '\t');
    if (note[0] == "refused") {
      refused.push_back({std::string(note[1]), plain_number(note[2]).value_or(0)});
    } else if (note[0] == "twice") {
      throw CannotCheck(fmt::format(
          "Two of its files have the same class, so we cannot know which is meant: {} ({}). Check "
          "one file at a time, or use `hotpotato mark` for a class.",
          printable(note[1]), printable(note[2])));
    }
  }
  if (!refused.empty()) throw EditsRefused{refused};
}

}  // namespace

Words java_harness(const Workspace& workspace) {
  const std::filesystem::path classes = workspace.scratch.root() / "classes";
  std::vector<File> sources = workspace.submission.sources;
  std::erase_if(sources, [](const File& source) { return source.name() == "module-info.java"; });
  std::string index = workspace.javac.compile(sources, classes);
  throw_if_unusable(index);
  for (const File& file : workspace.submission.others) {
    if (file.is_supplied && is_jar(file)) index += fmt::format("jar\t{}\n", file.path);
  }
  const auto is_supplied_class = [](const File& file) {
    return file.is_supplied && is_class_file(file);
  };
  if (std::ranges::any_of(workspace.submission.others, is_supplied_class)) index += "jar\t.\n";
  for (const std::string_view role : {"add", "take", "size"}) {
    index += fmt::format("queue\t{}\t{}\n", role, fmt::join(queue_methods(role), " "));
  }
  workspace.scratch.write(classes / "index", index);
  return joined_words({java_command(workspace.scratch),
                       {shows_locals, "-cp", classes, "hotpotatocheck.Harness", classes}});
}

}  // namespace hotpotato::check
