#pragma once

// The options that several commands share. A command's own options stand in its own file.

#include "input/command.hpp"

namespace hotpotato::option {

using input::Option;

inline constexpr Option roster{"roster", "FILE", "a list or a table of names; - is standard input"};
inline constexpr Option column{"column", "HEADER|NUMBER",
                               "the roster's column of names; 2,1 joins two"};
inline constexpr Option no_header{"no-header", "", "every line or row of the roster is a player"};
inline constexpr Option encoding{"encoding", "NAME", "that of a file not in UTF-8, such as gbk"};
inline constexpr Option sheet{"sheet", "NAME|NUMBER", "the roster's sheet, in a workbook"};
inline constexpr Option without{.name = "without",
                                .value = "WHO",
                                .help = "leave out someone who is absent; may be repeated",
                                .may_repeat = true};
inline constexpr Option players{"players", "N", "N seats with no names"};
inline constexpr Option shuffle{"shuffle", "", "seat the named players at random"};
inline constexpr Option zero_based{"zero-based", "", "number the seats from 0"};
inline constexpr Option seed{"seed", "N", "fix all chance, to get the same game again"};

inline constexpr Option start{"start", "WHO", "the name or seat that holds the potato first"};
inline constexpr Option first_out{"first-out", "WHO", "put WHO out in round 1, with no pass"};

inline constexpr Option passes{"passes", "SCHEDULE", "N passes, then the holder is out"};
inline constexpr Option every{"every", "SCHEDULE", "every K-th player is out: K-1 passes"};
inline constexpr Option rhyme{"rhyme", "TEXT", "one word a player; the last word is out"};

inline constexpr Option restart{"restart", "", "begin each round with the lowest seat still in"};
inline constexpr Option cards{"cards", "LIST", "a count for each seat; -3 counts three back"};
inline constexpr Option card_of{"card-of", "out|holder",
                                "whose card is the next count (default out)", "out holder"};
inline constexpr Option lives{"lives", "N|LIST", "how often each player must be counted out"};

inline constexpr Option survivors{"survivors", "M", "stop when M players are left"};
inline constexpr Option who{"who", "WHO", "the name or seat to ask about"};

inline constexpr Option format{"format", "FORMAT", "how to write the answer"};
inline constexpr Option batch{"batch", "FILE", "a table of questions, headed by option names"};
inline constexpr Option no_limit{"no-limit", "", "answer however long it takes"};

/// What read_roster_choices reads.
inline input::Options for_roster() { return {column, no_header, encoding, sheet}; }

/// What read_players reads.
inline input::Options for_players() {
  return input::joined({{roster}, for_roster(), {without, players, shuffle, zero_based, seed}});
}

/// What read_game reads for the plain game.
inline input::Options for_game() {
  return input::joined({for_players(), {start, first_out, passes, every, rhyme}});
}

/// What read_game reads for a question that takes more rules.
inline input::Options for_game_with_rules() {
  return input::joined({for_game(), {restart, cards, card_of, lives}});
}

}  // namespace hotpotato::option
