#pragma once

// All the ways that one fuse of the four-way match can go, as a graph of turns.

#include <algorithm>
#include <bit>
#include <map>
#include <utility>
#include <vector>

namespace ceiling {

enum Player { timid, bold, random_bot, best };  // The seats, in the tournament's order.
constexpr int players = 4;
constexpr int everyone = (1 << players) - 1;  // A circle has a bit for each player still in.
constexpr int fuse = 180;

inline bool is_in(int circle, int player) { return (circle >> player & 1) != 0; }
inline int size_of(int circle) { return std::popcount(static_cast<unsigned>(circle)); }

inline int next_in(int circle, int player) {
  do {
    player = (player + 1) % players;
  } while (!is_in(circle, player));
  return player;
}

/// A turn within one fuse, and the points at risk in it.
struct Moment {
  int burnt, holder, mine, bolds, randoms;
  auto operator<=>(const Moment&) const = default;
};

struct Move {
  int seconds;
  int leads_to;  // The index of the next turn, or -1 if the fuse cannot last that long.
};

struct Turn {
  Moment moment;
  std::vector<Move> moves;
};

inline Moment after(Moment moment, int circle, int seconds) {
  moment.burnt += seconds;
  if (moment.holder == best) moment.mine += seconds;
  if (moment.holder == bold) moment.bolds += seconds;
  if (moment.holder == random_bot) moment.randoms += seconds;
  if (is_in(circle, random_bot) && is_in(circle, timid) && !is_in(circle, bold)) {
    moment.randoms = ((moment.burnt - moment.mine) * 11 + 6) / 13;
  }
  moment.holder = next_in(circle, moment.holder);
  return moment;
}

enum class Play { threshold_rule, best_possible };

/// The shortest and the longest hold that the holder may make.
inline std::pair<int, int> holds(const Moment& moment, Play play) {
  if (moment.holder == best && play == Play::threshold_rule) {
    return moment.burnt < 80 ? std::pair(10, 10) : std::pair(1, 1);
  }
  return {moment.holder == bold ? 10 : 1, moment.holder == timid ? 1 : 10};
}

/// Every turn that one fuse can bring, earliest first.
inline std::vector<Turn> turns_of(int circle, int first_holder, Play play) {
  std::map<Moment, int> index{{{0, first_holder, 0, 0, 0}, 0}};
  int count = 0;
  for (auto& [moment, place] : index) {  // Later moments are added as it goes.
    place = count++;
    for (auto [seconds, most] = holds(moment, play); seconds <= most; ++seconds) {
      if (moment.burnt + seconds < fuse) index.emplace(after(moment, circle, seconds), 0);
    }
  }
  std::vector<Turn> turns;
  for (const auto& [moment, place] : index) {
    Turn& turn = turns.emplace_back(Turn{moment, {}});
    for (auto [seconds, most] = holds(moment, play); seconds <= most; ++seconds) {
      const auto next = index.find(after(moment, circle, seconds));
      turn.moves.push_back(
          {std::min(seconds, fuse - moment.burnt), next == index.end() ? -1 : next->second});
    }
  }
  return turns;
}

}  // namespace ceiling
