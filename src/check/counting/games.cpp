#include "check/counting/games.hpp"

#include <algorithm>

namespace hotpotato::check {
namespace {

// The games below are written as players and passes.
std::vector<Game> games_under(const Convention& convention, const std::vector<Game>& written) {
  std::vector<Game> games;
  std::vector<Game> raised;
  for (const auto& [players, passes] : written) {
    if (players > convention.most_players) continue;
    const Game game = convention.game_of(players, passes);
    if (convention.allows(game)) games.push_back(game);
    raised.push_back({players, game.count + convention.least_count});
  }
  // A few games would not tell a right solution from a lucky one.
  return 2 * games.size() >= raised.size() ? games : raised;
}

}  // namespace

Convention convention_of(const Exercise& exercise) {
  const Convention usual;
  return {exercise.counts_holder.value_or(usual.counts_holder),
          exercise.seats_from.value_or(usual.first_seat),
          exercise.most_players.value_or(usual.most_players), exercise.least_count};
}

std::vector<Game> games_to_mark(const Convention& convention) {
  // No game has many passes in all, since a solution may narrate each of them. The last winner has
  // seat 289, which is too large for a byte.
  std::vector<Game> games{{2, 1},  {2, 2},   {3, 1},  {3, 2},  {3, 5},   {4, 1},
                          {4, 4},  {4, 5},   {5, 2},  {5, 7},  {6, 7},   {6, 13},
                          {7, 3},  {8, 20},  {9, 3},  {10, 4}, {7, 100}, {5, 301},
                          {13, 6}, {17, 40}, {30, 9}, {41, 2}, {100, 7}, {290, 3}};
  if (convention.counts_holder) {
    // A count of 1 is then an ordinary game. It comes last, since a hang ends the marking.
    std::erase(games, Game{8, 20});
    games.push_back({8, 0});
  }
  return games_under(convention, games);
}

std::vector<Game> games_to_probe(const Convention& convention) {
  // If the size is taken for the count, the large counts give seats that the game does not have.
  std::vector<Game> games{{5, 2}, {3, 1}, {9, 3}, {3, 40}, {4, 29}, {6, 47}, {7, 4}};
  for (Game& game : games) game.players = std::min(game.players, convention.most_players);
  return games_under(convention, games);
}

std::vector<Game> games_to_confirm(const Convention& convention) {
  // The first is one that few edits get right by luck, and that is quick to play.
  std::vector<Game> games = games_under(
      convention, {{7, 2}, {5, 11}, {8, 8}, {12, 1}, {11, 5}, {2, 9}, {16, 15}, {23, 31}});
  const std::vector<Game> marked = games_to_mark(convention);
  games.insert(games.end(), marked.begin(), marked.end());
  return games;
}

}  // namespace hotpotato::check
