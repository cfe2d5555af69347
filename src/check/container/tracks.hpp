#pragma once

// Every way of reading a row of items off the heap, followed from picture to picture.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "check/container/heap.hpp"

namespace hotpotato::check::container {

/// A word for what each slot or node holds: a player's name wherever one is found. Null is empty.
using Row = std::vector<std::string>;

struct Sighting {
  Row row{};
  bool is_ring = false;
  /// Whether an item or a node has been changed since the sighting before.
  bool has_changed_inside = false;
  std::size_t storage = 0;  ///< The id of the list, or the class of the nodes.
  Line origin{};            ///< Where the list was made.
  /// For each owner, whether one of its class's methods is running.
  std::vector<bool> is_busy{};
};

/// What one path from a variable leads to, such as `game.queue.items`, or `ring.head` by `next`.
/// Since it goes by the path, a variable that is given a new list each time has one track.
struct Track {
  std::size_t type = 0;  ///< The class of the list, or of the nodes.
  bool has_nodes = false;
  /// The classes of the objects on the path, the innermost first. Nodes that only variables point
  /// to have none.
  std::vector<std::size_t> owners{};
  /// For nodes: the owner's id, and the places of its pointer and of their link among the fields.
  std::vector<std::size_t> seniority{};
  std::vector<Sighting> sightings{};
};

std::vector<Track> tracks_in(const Recording& recording, std::span<const std::string> players);

}  // namespace hotpotato::check::container
