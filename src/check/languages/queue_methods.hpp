#pragma once

// What students call the methods of a queue. The one list is harness/queue_methods.json, which
// Python and JavaScript read for themselves.

#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::check {

/// The likelier come first. The role is "add" at the rear, "take" from the front, or "size".
std::vector<std::string> queue_methods(std::string_view role);

}  // namespace hotpotato::check
