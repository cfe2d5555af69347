#pragma once

// Which players a solution named, in what it returned and in what it printed.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/protocol/messages.hpp"

namespace hotpotato::check {

/// A name is its seat, from 1. A seat number is as the solution wrote it, and may be any number.
using Seats = std::vector<std::int64_t>;

/// How the players of one game are written.
class Spelling {
 public:
  /// As seat numbers.
  Spelling() = default;

  /// As the names that `player_names` gives.
  explicit Spelling(std::size_t players);

  bool uses_seats() const { return seats_.empty(); }

  Seats players_in(std::string_view text) const;

 private:
  std::map<std::string, std::int64_t> seats_;
};

struct Returned {
  std::optional<std::int64_t> winner{};
  Seats order{};
};

Returned read_returned(const Value& value, const Spelling& spelling);

struct Printed {
  Seats all{};
  Seats labelled{};     ///< Those on the last line that speaks of a winner, or on the line below.
  Seats after_label{};  ///< Those that closely follow the word.
  std::string telling_line{};        ///< The labelled line, or else the last that names a player.
  bool has_empty_label = false;      ///< It ends with a line such as "The winner is None".
  std::size_t lines_since_news = 0;  ///< Since the last that names a player, or a winner.
  Seats gone{};  ///< Each that stands alone on a line that says somebody is out.
};

Printed read_printed(std::string_view text, const Spelling& spelling);

}  // namespace hotpotato::check
