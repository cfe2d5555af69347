#pragma once

#include <span>
#include <vector>

#include "check/edits/edit.hpp"
#include "check/protocol/messages.hpp"

namespace hotpotato::check::edits {

struct Found {
  std::vector<Edit> edits;   ///< The likeliest first, and those that add a statement last.
  bool has_globals = false;  ///< Whether one call may leave something behind for the next.
};

/// The edits of a callable, and of all the student's own code that it may run.
Found find_edits(std::span<const Source> sources, const Callable& callable);

}  // namespace hotpotato::check::edits
