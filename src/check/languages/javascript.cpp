#include <fmt/format.h>

#include <algorithm>

#include "check/languages/languages.hpp"
#include "check/report/report.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// An older Node fails in our own files, which would look like the student's crash.
std::string need_node(const Workspace& workspace) {
  constexpr std::uint64_t oldest_that_starts = 16;
  std::string node = need_tool("node");
  const std::string output = workspace.run_tool({node, "--version"}).output;
  const std::string_view version = trim(output);
  const auto major =
      version.starts_with('v') ? plain_number(split(version.substr(1), '.').front()) : std::nullopt;
  if (major && *major < oldest_that_starts) {
    throw CannotCheck(fmt::format("It needs Node 18 or later, and this is Node {}.", *major));
  }
  return node;
}

Words start_node(const Workspace& workspace) {
  return {need_node(workspace), "--no-warnings", "--max-old-space-size=512", "--require",
          workspace.unpack({"no_pauses.cjs"})};
}

Words javascript_harness(const Workspace& workspace, const std::optional<std::string>& /*wanted*/) {
  const std::string harness =
      workspace.unpack({"harness.cjs", "calls.cjs", "errors.cjs", "listing.cjs", "load.cjs",
                        "queues.cjs", "queue_methods.json", "terminal.cjs"});
  workspace.scratch.write("package.json", "{}");
  return joined_words(
      {start_node(workspace), {"--experimental-vm-modules", harness}, workspace.source_paths()});
}

Words javascript_program(const Workspace& workspace, const File& main_file) {
  // Older versions of Node take a .js file for a module only if a package.json says so.
  const bool is_module =
      std::ranges::any_of(split(main_file.text, '\n'),
                          [](std::string_view line) { return line.starts_with("import "); });
  workspace.scratch.write("package.json", is_module ? R"({"type":"module"})" : "{}");
  return joined_words({start_node(workspace), {"./" + main_file.path}});
}

}  // namespace

Toolchain javascript_toolchain() { return {javascript_harness, javascript_program}; }

}  // namespace hotpotato::check
