#include "check/languages/languages.hpp"

namespace hotpotato::check {
namespace {

Words start_python(const Workspace& workspace) {
  const std::string harness =
      workspace.unpack({"harness.py", "harness_edits.py", "harness_errors.py", "harness_limits.py",
                        "harness_listing.py", "harness_loading.py", "harness_queues.py",
                        "queue_methods.json", "harness_slips.py", "harness_terminal.py",
                        "harness_textbook.py", "harness_values.py", "no_pauses.py"});
  return {need_tool("python3"), "-I", "-B", "-X", "utf8", harness};
}

Words python_harness(const Workspace& workspace, const std::optional<std::string>& /*wanted*/) {
  return joined_words({start_python(workspace), {"serve"}, workspace.source_paths()});
}

Words python_program(const Workspace& workspace, const File& main_file) {
  return joined_words({start_python(workspace), {"main", main_file.path}});
}

}  // namespace

Toolchain python_toolchain() { return {python_harness, python_program}; }

}  // namespace hotpotato::check
