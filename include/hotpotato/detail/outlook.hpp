#pragma once

// How the sharp bot judges a position: its chance of winning, just after somebody has been caught.

#include <algorithm>
#include <cmath>
#include <span>

namespace hotpotato::detail {

/// A player, as the sharp bot imagines them. In a list of these, the bot itself is the first.
struct Contender {
  double pace;  ///< Their average hold.
  double points;
  double at_risk;
  bool is_in;
};

/// In a single game. A fuse ends in somebody's hands in proportion to their pace, so the slow
/// outlast the quick; and the bot can go as slowly as one second a turn.
inline double chance_to_survive(std::span<const Contender> players) {
  if (!players[0].is_in) return 0;
  double staying_power = 1;
  for (const Contender& rival : players.subspan(1)) {
    if (rival.is_in) staying_power += 1 / rival.pace;
  }
  return 1 / staying_power;
}

/// In a match whose fuses average `fuse` seconds. It forecasts each final score, and weighs each
/// rival's lead by how much is still open to chance. When the match is decided that is nothing, and
/// the answer is 0 or 1.
///
/// The weights are a least-squares fit to the best player's chances, found by dynamic programming.
inline double chance_to_win_match(std::span<const Contender> players, double target, double fuse) {
  constexpr double own_pace = 3.6;         // Long holds on a new fuse, and short ones later.
  constexpr double own_prospects = 2.3;    // Choosing its risks, the bot makes much of its turns,
  constexpr double rival_prospects = 0.4;  // and a rival little.
  constexpr double luck_in_prospects = 0.72;
  constexpr double own_edge = 0.64;         // In fuses: the bot's gain from a further game,
  constexpr double cost_of_slowness = 1.3;  // and the loss of a rival whose pace is 1.
  constexpr double luck_in_a_game = 0.37;

  const Contender& self = players[0];
  const auto pace = [&](const Contender& player) {
    return &player == &self ? own_pace : player.pace;
  };
  double still_in = 0;
  double lap = 0;
  for (const Contender& player : players) {
    still_in += player.is_in ? 1 : 0;
    lap += player.is_in ? pace(player) : 0;
  }
  // What is left to gain in this game: a share of each fuse, kept if somebody else is caught.
  const auto prospects = [&](const Contender& player) {
    if (!player.is_in || still_in < 2) return 0.0;
    const double share = pace(player) / lap;
    return fuse * share * (1 - share) * (1 + (1 - share) * (still_in - 2));
  };

  double to_go = target;
  double best_prospects = 0;
  for (const Contender& player : players) {
    to_go = std::min(to_go, target - player.points);
    best_prospects = std::max(best_prospects, prospects(player));
  }
  const double further_games = to_go > 0 ? to_go / (to_go + best_prospects) : 0;  // Their chance.
  const double later_luck = further_games * luck_in_a_game * fuse * std::max(fuse, to_go);
  const double own_forecast =
      self.points + own_prospects * prospects(self) + further_games * own_edge * fuse;

  double odds_against = 0;
  for (const Contender& rival : players.subspan(1)) {
    const double forecast = rival.points + rival_prospects * prospects(rival) -
                            further_games * cost_of_slowness * fuse / rival.pace;
    const double luck = luck_in_prospects * (prospects(self) + prospects(rival));
    const double spread = std::max(std::sqrt(luck * luck + later_luck), 0.1);
    odds_against += std::exp((forecast - own_forecast) / spread);
  }
  return 1 / (1 + odds_against);
}

}  // namespace hotpotato::detail
