#include <fmt/format.h>

#include <algorithm>

#include "check/languages/languages.hpp"
#include "check/languages/queue_methods.hpp"
#include "check/report/causes.hpp"
#include "check/report/diagnostic.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// One line of what Compiler.java writes: its kind, and then its fields.
using IndexLine = std::vector<std::string_view>;

// Compiles the submission, and returns the words that start our harness. If `main_file` is given,
// it must compile.
Words build_java(const Workspace& workspace, const File* main_file) {
  const std::filesystem::path classes = workspace.scratch.root() / "classes";
  std::vector<File> sources = workspace.submission.sources;
  std::erase_if(sources, [](const File& source) { return source.name() == "module-info.java"; });
  std::string index = workspace.javac.compile(sources, classes);
  for (const File& file : workspace.submission.others) {
    if (file.is_supplied && is_jar(file)) index += fmt::format("jar\t{}\n", file.path);
  }
  for (const std::string_view role : {"add", "take", "size"}) {
    index += fmt::format("queue\t{}\t{}\n", role, fmt::join(queue_methods(role), " "));
  }

  std::vector<IndexLine> notes;
  for (const std::string_view line : split(index, '\n')) notes.push_back(split(line, '\t'));
  const auto has_main_class = [&](const IndexLine& note) {
    return note[0] == "class" && note[2] == main_file->path;
  };
  const bool lacks_main = main_file != nullptr && std::ranges::none_of(notes, has_main_class);
  for (const IndexLine& note : notes) {
    if (note[0] == "twice") {
      throw CannotCheck(fmt::format(
          "Two of its files have the same class, so we cannot know which is meant: {} ({}). Check "
          "one file at a time, or use `hotpotato mark` for a class.",
          printable(note[1]), printable(note[2])));
    }
    if (note[0] != "broken" || !lacks_main) continue;
    const Error error{std::string(note[1]), std::string(note[2]), cause_named(note[3]),
                      std::string(note[4])};
    throw DoesNotStart(
        report_on_load(describe_error(error, workspace.submission.sources), notes[0][1]));
  }
  workspace.scratch.write(classes / "index", index);
  return joined_words(
      {java_command(workspace.scratch), {"-cp", classes, "hotpotatocheck.Harness", classes}});
}

Words java_harness(const Workspace& workspace, const std::optional<std::string>& /*wanted*/) {
  return joined_words({build_java(workspace, nullptr), {"serve"}});
}

Words java_program(const Workspace& workspace, const File& main_file) {
  return joined_words({build_java(workspace, &main_file), {"main", main_file.path}});
}

}  // namespace

Toolchain java_toolchain() { return {java_harness, java_program}; }

}  // namespace hotpotato::check
