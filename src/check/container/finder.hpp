#pragma once

// Which container plays: it comes to hold every player, and then changes in every round.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/container/heap.hpp"
#include "check/report/report.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::container {

struct Finding {
  Container container{};
  std::vector<std::string_view> doubtful{};  ///< Words that it may have, though we did not see it.
  std::string storage{};  ///< The library's list in which a class keeps its items, if it does.
  std::string runner{};   ///< The student's class that has the list, but also runs the game.
};

enum class Ending { right, wrong, broken };

/// Nothing if we cannot tell. The game that was recorded had these players, and at least one.
std::optional<Finding> find_container(const Recording& recording,
                                      std::span<const std::string> players, Ending ending,
                                      std::span<const File> sources);

}  // namespace hotpotato::check::container
