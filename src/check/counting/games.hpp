#pragma once

// The games that a solution is given.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "check/exercise.hpp"
#include "check/report/report.hpp"

namespace hotpotato::check {

/// How an exercise counts, and what it promises. These are the defaults, for every form.
struct Convention {
  bool counts_holder = false;
  std::size_t first_seat = 1;
  std::size_t most_players = 300;
  std::uint64_t least_count = 0;

  std::uint64_t passes_in(Game game) const { return game.count - (counts_holder ? 1 : 0); }
  Game game_of(std::size_t players, std::uint64_t passes) const {
    return {players, passes + (counts_holder ? 1 : 0)};
  }
  bool allows(Game game) const { return game.players <= most_players && game.count >= least_count; }

  auto operator<=>(const Convention&) const = default;
};

Convention convention_of(const Exercise& exercise);

/// Those on which the verdict rests, the small ones first.
std::vector<Game> games_to_mark(const Convention& convention);

/// Those that show a solution's form.
std::vector<Game> games_to_probe(const Convention& convention);

/// Those that an edit must get right: the marked ones, and others that it cannot have been fitted
/// to.
std::vector<Game> games_to_confirm(const Convention& convention);

}  // namespace hotpotato::check
