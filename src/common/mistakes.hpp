#pragma once

// The usual mistakes in the counting game, each as a small wrong game. `check`, `explain` and
// `quiz` all read this list.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "hotpotato/seat.hpp"

namespace hotpotato::mistakes {

/// The ways in which a game departs from the rules, a bit each. They can be combined with `|`.
using Deviations = unsigned;
inline constexpr Deviations none = 0;
inline constexpr Deviations one_pass_short = 1U << 0;
inline constexpr Deviations one_pass_over = 1U << 1;
inline constexpr Deviations starts_from_last = 1U << 2;
inline constexpr Deviations restarts = 1U << 3;
inline constexpr Deviations skips_next = 1U << 4;
inline constexpr Deviations first_out = 1U << 5;
inline constexpr Deviations last_out = 1U << 6;
inline constexpr Deviations passes_backward = 1U << 7;
inline constexpr Deviations later_rounds_one_pass = 1U << 8;
inline constexpr Deviations later_rounds_no_pass = 1U << 9;
inline constexpr Deviations later_rounds_short = 1U << 10;
inline constexpr Deviations later_rounds_short_but_one = 1U << 11;  ///< One pass at least.
inline constexpr Deviations counts_twice = 1U << 12;
inline constexpr Deviations stops_early = 1U << 13;
inline constexpr Deviations stack = 1U << 14;
inline constexpr Deviations no_passes = 1U << 15;

/// A solution that plays no game, and just picks a name, fits these too. So they are no sign that
/// a solution is nearly right.
inline constexpr Deviations need_no_game = first_out | stack | no_passes;

/// The right seat in the other numbering, from 0 or from 1. It is no wrong game, so not in `all`.
inline constexpr std::string_view seat_off_by_one = "seat-off-by-one";

struct Mistake {
  Deviations deviation;
  std::string_view name;
  std::string_view game;  ///< It follows the words "a game".
  std::string_view hint;
  std::string_view every_hint{};   ///< Where `hint` is bad advice if the holder counts as one.
  std::string_view python_hint{};  ///< It follows the hint, for code in Python.

  /// `counts_holder` is true for --every and for rhymes.
  std::string_view hint_for(bool counts_holder) const {
    return counts_holder && !every_hint.empty() ? every_hint : hint;
  }
};

inline constexpr std::string_view never_resets_hint =
    "Does your counter start again after a player goes out?";
inline constexpr std::string_view resets_to_one_game =
    "in which every round after the first has one pass too few";
inline constexpr std::string_view resets_to_one_hint =
    "Does your counter start again from the value that it had before round 1?";

/// The likeliest come first. Two share a name where one mistake makes two games, because a loop may
/// look at its counter before a pass or after it.
inline constexpr std::array<Mistake, 16> all{{
    {one_pass_short, "one-pass-short", "with one pass too few",
     "Does your loop make every pass? The first holder has not been passed to, so counting that "
     "player loses a pass.",
     "Does your loop make every pass? The holder counts as one, so a count of k makes k - 1 "
     "passes. Do you take that one off twice?"},
    {one_pass_over, "one-pass-over", "with one pass too many",
     "Does your loop run once too often, as it does with <= in place of <?",
     "Do you count the holder as one? A count of k makes only k - 1 passes."},
    {starts_from_last, "starts-from-last", "that plays the list backward, from the last name",
     "Which end of your queue is the front? The first name in the list must come out of it first."},
    {restarts, "restarts", "in which each round begins with the first name left",
     "Do you keep your place between rounds? The player after the one who is out holds the potato "
     "next."},
    {skips_next, "skips-next", "that skips a player after each one goes out",
     "Do you move on after removing a player? The removal has already brought the next player to "
     "that place."},
    {first_out, "first-out", "that gives the first player out, not the winner",
     "Do you stop inside the loop? Go on until one player is left, and give that one."},
    {last_out, "last-out", "that gives the last player out, not the winner",
     "Do you give the player whom you removed last? The winner is the one who is still in."},
    {passes_backward, "passes-backward", "in which the potato is passed the wrong way round",
     "Does a pass move the front player to the rear, and not the rear player to the front?", "",
     "With a deque, that is rotate(-1)."},
    {later_rounds_one_pass, "never-resets",
     "in which every round after the first has only one pass", never_resets_hint},
    {later_rounds_no_pass, "never-resets", "in which the potato is passed only in round 1",
     never_resets_hint},
    {later_rounds_short, "resets-to-one", resets_to_one_game, resets_to_one_hint},
    {later_rounds_short_but_one, "resets-to-one", resets_to_one_game, resets_to_one_hint},
    {stops_early, "stops-early", "that stops with two players left",
     "When does your loop end? It must go on while more than one player is left."},
    {stack, "stack", "that uses a stack in place of a queue",
     "Do you add and remove players at the same end? A queue adds at the rear, and removes from "
     "the front."},
    {no_passes, "no-passes", "in which the potato is never passed",
     "Does a pass really change your queue? It must take the front player out, and add that "
     "player at the rear."},
    {counts_twice, "counts-twice", "that counts each pass twice",
     "Does your counter go up by exactly one for each pass?"},
}};

/// How many passes the deviations leave of a round's.
inline std::uint64_t passes_made(std::uint64_t passes, bool is_first_round, Deviations deviations) {
  const auto has = [deviations](Deviations deviation) { return (deviations & deviation) != 0; };
  if (has(one_pass_short) && passes > 0) --passes;
  if (has(counts_twice)) passes -= passes / 2;
  if (is_first_round) return passes;
  if (has(later_rounds_one_pass)) return 1;
  if (has(later_rounds_no_pass)) return 0;
  if (has(later_rounds_short) && passes > 0) return passes - 1;
  if (has(later_rounds_short_but_one) && passes > 1) return passes - 1;
  return passes;
}

/// Every seat in the order of going out, with the one who is left at the end. O(players²).
inline std::vector<Seat> order_of(std::size_t players, std::uint64_t passes,
                                  Deviations deviations) {
  const auto has = [deviations](Deviations deviation) { return (deviations & deviation) != 0; };
  std::vector<Seat> circle(players);
  std::iota(circle.begin(), circle.end(), Seat{1});
  if (has(starts_from_last)) std::ranges::reverse(circle);
  if (has(stack)) return {circle.rbegin(), circle.rend()};

  std::vector<Seat> order;
  std::size_t holder = 0;
  while (!circle.empty()) {
    const std::size_t size = circle.size();
    auto places = static_cast<std::size_t>(passes_made(passes, order.empty(), deviations) % size);
    if (has(one_pass_over)) ++places;
    if (has(passes_backward)) places = size - places;
    if (has(no_passes)) places = 0;
    if (has(stops_early) && size == 2) places = 1;  // The holder is called the winner.
    holder = (holder + places) % size;
    order.push_back(circle[holder]);
    circle.erase(circle.begin() + static_cast<std::ptrdiff_t>(holder));
    if (has(skips_next)) ++holder;
    if (has(restarts)) holder = 0;
  }
  return order;
}

/// Whom a game with these deviations calls its winner, given its order.
inline Seat answer_of(const std::vector<Seat>& order, Deviations deviations) {
  if ((deviations & first_out) != 0) return order.front();
  if ((deviations & last_out) != 0 && order.size() > 1) return order[order.size() - 2];
  return order.back();
}

inline Seat answer_of(std::size_t players, std::uint64_t passes, Deviations deviations) {
  return answer_of(order_of(players, passes, deviations), deviations);
}

}  // namespace hotpotato::mistakes
