#pragma once

// What the timed exercise asks of a program's dialog.

#include <array>
#include <string_view>

namespace hotpotato::check::timed {

struct Requirement {
  std::string_view mistake;
  std::string_view title;
};

inline constexpr Requirement two_players{"too-few-players", "needs two players or more"};
inline constexpr Requirement turn_order{"turn-order", "passes the potato in order"};
inline constexpr Requirement one_winner{"stops-early", "plays until one player is left"};
inline constexpr Requirement hold_range{"hold-range", "takes a hold outside 1-10 as 10"};
inline constexpr Requirement fuse_range{"fuse-range", "draws each fuse from the whole range"};
inline constexpr Requirement play_again{"replay", "plays again, or quits"};
inline constexpr Requirement whole_names{"name-cut", "keeps a name with a space whole"};
inline constexpr Requirement holds_count{"hold-ignored", "counts each hold as itself"};
inline constexpr Requirement right_names{"wrong-name", "names who is out, and who wins"};

inline constexpr std::array requirements{&two_players, &turn_order,  &one_winner,
                                         &hold_range,  &fuse_range,  &play_again,
                                         &whole_names, &holds_count, &right_names};

inline constexpr std::string_view leftover_newline = "leftover-newline";
inline constexpr std::string_view leftover_newline_hint =
    "Do you call nextLine after nextInt, or getline after >>? Reading a number leaves the end of "
    "its line behind, and that is then read as an empty answer. Read the rest of the line first.";

inline constexpr int longest_hold = 10;

}  // namespace hotpotato::check::timed
