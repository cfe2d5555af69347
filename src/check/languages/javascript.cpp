#include <fmt/format.h>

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

}  // namespace

Words javascript_harness(const Workspace& workspace) {
  const std::string harness = workspace.unpack(
      {"harness.cjs", "calls.cjs", "chance.cjs", "edits.cjs", "errors.cjs", "no_pauses.cjs",
       "listing.cjs", "load.cjs", "queues.cjs", "queue_methods.json", "terminal.cjs"});
  workspace.scratch.write("package.json", "{}");
  const Words node{need_node(workspace), "--no-warnings", "--max-old-space-size=512",
                   "--experimental-vm-modules", harness};
  return joined_words({node, workspace.source_paths()});
}

}  // namespace hotpotato::check
