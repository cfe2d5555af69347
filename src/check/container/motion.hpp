#pragma once

// What became of the players in one track, from the moment that it held them all.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "check/container/tracks.hpp"

namespace hotpotato::check::container {

struct Motion {
  const Sighting* full = nullptr;  ///< The first that has every player, if one has.
  std::size_t changes = 0;
  bool has_changed_inside = false;  ///< As when a node is relinked, or a player is marked as out.
  bool has_lost = false;            ///< Whether a player has left it.
  bool is_erratic = false;          ///< Several players were away at once, as from a stack.
  bool only_drains = false;         ///< It is emptied from one end, as when it is copied.
  bool is_refilled = false;         ///< Players came back after it had been emptied.
  bool goes_round = false;          ///< A player went from one end to the other.
  bool is_ring = false;
};

/// `players` are their names or their seats. It is not empty.
Motion motion_of(const std::vector<const Sighting*>& sightings,
                 std::span<const std::string> players);

}  // namespace hotpotato::check::container
