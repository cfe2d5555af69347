#include "check/languages/languages.hpp"

namespace hotpotato::check {

Words python_harness(const Workspace& workspace) {
  const std::string harness =
      workspace.unpack({"harness.py", "harness_chance.py", "harness_errors.py", "harness_heap.py",
                        "harness_limits.py", "harness_listing.py", "harness_loading.py",
                        "harness_queues.py", "queue_methods.json", "harness_terminal.py",
                        "harness_textbook.py", "harness_values.py", "no_pauses.py"});
  return joined_words(
      {{need_tool("python3"), "-I", "-B", "-X", "utf8", harness}, workspace.source_paths()});
}

}  // namespace hotpotato::check
