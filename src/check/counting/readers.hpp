#pragma once

// The places in which a solution may give its answer. One is chosen by how the answers to a few
// games look, and never by whether they are right: that would pass a game that is off by one.

#include <cstddef>
#include <span>
#include <vector>

#include "check/counting/examination.hpp"

namespace hotpotato::check {

struct Reader {
  enum class Place {
    returned_winner,
    returned_order,
    returned_first,  ///< (winner, rounds)
    labelled_line,   ///< "The winner is Bo."
    after_label,     ///< "Winner: Bo. Out: Cy, Ann."
    printed_order,
    printed_gone,  ///< Lines such as "Bo is out", among others.
    last_printed,
  };

  Place place;
  /// For a winner, how many later numbers only repeat the game, as in "seat 3 of 7". For a printed
  /// order, 1 if it leaves the winner out.
  std::size_t skipped = 0;
  bool is_sure = true;  ///< No other player that it gave could be the answer.

  bool is_printed() const { return place >= Place::labelled_line; }
  bool is_order() const {
    return place == Place::returned_order || place == Place::printed_order ||
           place == Place::printed_gone;
  }

  /// One player or an order; nobody if there is no answer in that place.
  Seats read(const Response& response, std::size_t players) const;
};

/// Those who went out, in order, if it gave or printed them beside its winner; or else nobody.
Seats order_beside_winner(const Response& response, std::size_t players, bool with_print);

/// A game that a solution ran to its end.
struct Sample {
  Game game;
  const Response* response;
};

/// Those that find an answer in every sample, the best first.
std::vector<Reader> readers_that_fit(std::span<const Sample> samples, bool by_seats);

}  // namespace hotpotato::check
