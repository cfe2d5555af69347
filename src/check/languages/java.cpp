#include <fmt/format.h>

#include <algorithm>

#include "check/languages/languages.hpp"
#include "check/report/causes.hpp"
#include "check/report/diagnostic.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// One line of what Build.java prints: its kind, and then its fields.
using BuildNote = std::vector<std::string_view>;

// Compiles the submission, and returns the words that start our harness. If `main_file` is given,
// it must compile.
Words build_java(const Workspace& workspace, const File* main_file) {
  const Words java{need_tool("javac").replace_filename("java"),
                   "-Xmx512m",
                   "-Xss16m",
                   "-XX:+UseSerialGC",
                   "-XX:TieredStopAtLevel=1",
                   "-XX:-UsePerfData",
                   "-XX:-OmitStackTraceInFastThrow"};
  const std::filesystem::path classes = workspace.scratch.root() / "classes";
  std::filesystem::create_directory(classes);
  Words files = workspace.source_paths();
  std::erase_if(files, [](const std::string& path) { return path.ends_with("module-info.java"); });
  for (const char* ours :
       {"Harness.java", "Entry.java", "Pauses.java", "Terminal.java", "Values.java"}) {
    files.push_back(workspace.unpack({ours}));
  }
  const Workspace::Result built =
      workspace.run_tool(joined_words({java, {workspace.unpack({"Build.java"}), classes}, files}));
  if (!built.has_worked) {
    throw CannotCheck("It could not be compiled for checking: " + printable(built.errors));
  }

  std::vector<BuildNote> notes;
  for (const std::string_view line : split(built.output, '\n')) notes.push_back(split(line, '\t'));
  const auto has_main_class = [&](const BuildNote& note) {
    return note[0] == "class" && note[2] == main_file->path;
  };
  const bool lacks_main = main_file != nullptr && std::ranges::none_of(notes, has_main_class);
  for (const BuildNote& note : notes) {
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
  workspace.scratch.write(classes / "index", built.output);
  return joined_words({java, {"-cp", classes, "hotpotatocheck.Harness", classes}});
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
