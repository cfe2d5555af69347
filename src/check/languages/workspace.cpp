#include "check/languages/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/errors.hpp"
#include "check/languages/harness_files.hpp"

namespace hotpotato::check {

Words joined_words(std::initializer_list<Words> parts) {
  Words words;
  for (const Words& part : parts) words.insert(words.end(), part.begin(), part.end());
  return words;
}

Workspace::Workspace(const Submission& handed_in, const Sandbox& confinement,
                     JavaCompiler& shared_javac)
    : submission(handed_in), sandbox(confinement), javac(shared_javac) {
  namespace fs = std::filesystem;
  for (const std::vector<File>* files : {&submission.sources, &submission.others}) {
    for (const File& file : *files) {
      const fs::path copy = scratch.write(scratch.work() / file.path, file.text);
      if (file.is_executable) fs::permissions(copy, fs::perms::owner_all);
    }
  }
}

std::string Workspace::unpack(std::initializer_list<std::string_view> names) const {
  const std::filesystem::path folder = scratch.root() / "harness";
  for (const std::string_view name : names) {
    scratch.write(folder / name, harness_file(name).value());
  }
  return folder / *names.begin();
}

bool Workspace::has_edits() const {
  return std::ranges::any_of(submission.sources, &File::is_edited);
}

Words Workspace::source_paths() const {
  Words paths;
  for (const File& source : submission.sources) paths.push_back(source.path);
  return paths;
}

Workspace::Result Workspace::run_tool(const Words& words) const {
  Process tool(command(words), Wiring::batch);
  const Stop stop = tool.wait_for_exit({seconds_to_compile});
  if (stop != Stop::exited) {
    throw CannotCheck(fmt::format("The compiler {}.", describe_limit(stop, seconds_to_compile)));
  }
  return {tool.status() == 0, tool.take_output(), tool.errors()};
}

}  // namespace hotpotato::check
