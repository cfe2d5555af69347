#pragma once

// Who holds the potato at each turn, and who is caught, from a program's own words. They are learnt
// from its games of two, in which only the last turn is a catch.

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "check/timed/player.hpp"

namespace hotpotato::check::timed {

struct Move {
  std::size_t holder;
  bool is_caught;
};

class Reading {
 public:
  Reading() = default;
  explicit Reading(std::span<const Game* const> duels);

  /// The moves, as far as they can be told.
  std::vector<Move> moves_of(const Game& game) const;

  std::optional<std::size_t> holder_at(const Turn& turn) const;

 private:
  void find_holders_place(const Game& duel);
  bool tells_of_catch(const std::string& outcome) const;

  // The holder is named first or last on a line, which is counted from the last that has a name.
  std::optional<std::size_t> lines_back_;
  bool is_named_first_ = false;
  std::set<std::string> safe_outcomes_;
  std::set<std::string> catch_clauses_;
};

}  // namespace hotpotato::check::timed
