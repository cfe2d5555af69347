#include "hotpotato/timed_game.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

#include "hotpotato/match.hpp"

namespace hotpotato {
namespace {

using Seats = std::vector<Seat>;
using Numbers = std::vector<std::uint64_t>;
using Turn = TimedGame::Turn;

Seats still_in(const TimedGame& game) { return {game.circle().begin(), game.circle().end()}; }

Numbers points(const Match& match) {
  Numbers all;
  for (const Standing& player : match.view().standings) all.push_back(player.points);
  return all;
}

void hold_each(Match& match, const Numbers& holds) {
  for (const std::uint64_t seconds : holds) match.hold(seconds);
}

// The length of each fuse, found by burning it a second at a time.
Numbers fuses_of(TimedGame game) {
  Numbers fuses;
  for (std::uint64_t seconds = 1; !game.is_over(); ++seconds) {
    if (game.hold(1).is_caught) fuses.push_back(std::exchange(seconds, 0));
  }
  return fuses;
}

TEST(TimedGame, AHoldShorterThanWhatIsLeftIsSafeAndAnyOtherIsCaught) {
  const TimedGame game(2, 5);
  EXPECT_EQ(TimedGame(game).hold(4), (Turn{1, 4, false}));
  EXPECT_EQ(TimedGame(game).hold(5), (Turn{1, 5, true}));
  EXPECT_EQ(TimedGame(game).hold(9), (Turn{1, 5, true}));
}

TEST(TimedGame, TheNextPlayerGoesOnWithANewFuse) {
  TimedGame game(4, Schedule::listed({12, 3, 1}), 3);
  EXPECT_EQ(still_in(game), (Seats{3, 4, 1, 2}));
  game.hold(10);
  EXPECT_EQ(game.clues().burnt, 10);
  EXPECT_EQ(game.hold(7), (Turn{4, 2, true}));
  EXPECT_EQ(still_in(game), (Seats{1, 2, 3}));
  EXPECT_EQ(game.clues().burnt, 0);
  EXPECT_EQ(game.hold(2), (Turn{1, 2, false}));
  EXPECT_EQ(game.hold(1), (Turn{2, 1, true}));
  EXPECT_EQ(game.hold(1), (Turn{3, 1, true}));
  EXPECT_EQ(game.winner(), 1);
}

TEST(TimedGame, RefusesWhatTheRulesDoNotAllow) {
  EXPECT_THROW(TimedGame(1, 5), std::invalid_argument);
  EXPECT_THROW(TimedGame(2, 0), std::invalid_argument);
  EXPECT_THROW(TimedGame(2, 5, 0), std::invalid_argument);
  EXPECT_THROW(TimedGame(2, 5, 3), std::invalid_argument);
  TimedGame game(2, 5);
  EXPECT_THROW(game.hold(0), std::invalid_argument);
  EXPECT_THROW(game.hold(11), std::invalid_argument);
  EXPECT_THROW(game.winner(), std::logic_error);
  game.hold(10);
  EXPECT_THROW(game.hold(1), std::logic_error);
}

TEST(TimedGame, ASeedAlwaysMeansTheSameFuses) {
  EXPECT_EQ(fuses_of(TimedGame(5, Schedule::drawn(1, 180, 0))), (Numbers{115, 168, 14, 79}));
  EXPECT_EQ(fuses_of(TimedGame(5, Schedule::drawn(1, 180, 42))), (Numbers{67, 105, 131, 43}));
}

TEST(TimedGame, TheFuseBurnsOnWhenAPlayerLeaves) {
  TimedGame game(4, 8);
  game.hold(5);
  game.remove(4);
  game.remove(4);
  game.remove(2);
  EXPECT_THROW(game.remove(0), std::out_of_range);
  EXPECT_THROW(game.remove(5), std::out_of_range);
  EXPECT_EQ(still_in(game), (Seats{3, 1}));
  EXPECT_EQ(TimedGame(game).hold(10), (Turn{3, 3, true}));
  game.remove(3);
  game.remove(1);
  EXPECT_EQ(game.winner(), 1);
}

TEST(TimedGame, CluesDoNotTellAListedFuse) {
  EXPECT_EQ(TimedGame(2, 7).clues(), (FuseClues{1, 180, 0}));
  EXPECT_EQ(TimedGame(2, Schedule::listed({35, 20})).clues(), (FuseClues{1, 180, 0}));
  EXPECT_EQ(TimedGame(2, Schedule::drawn(20, 35, 1)).clues(), (FuseClues{20, 35, 0}));
  TimedGame long_game(2, 3600);
  for (int turn = 0; turn < 18; ++turn) long_game.hold(10);
  EXPECT_EQ(long_game.clues(), (FuseClues{1, 360, 180}));
}

// Plays the real game with every fuse of the range, and counts.
TEST(FuseClues, AgreeWithEnumeration) {
  using Range = std::pair<std::uint64_t, std::uint64_t>;
  for (const auto& [shortest, longest] : {Range{1, 1}, {1, 40}, {7, 7}, {15, 33}, {30, 32}}) {
    std::vector<TimedGame> games;
    for (auto fuse = shortest; fuse <= longest; ++fuse) games.emplace_back(2, fuse);
    for (FuseClues clues{shortest, longest, 0}; !games.empty(); ++clues.burnt) {
      ASSERT_EQ(clues.lengths_left(), games.size());
      for (std::uint64_t seconds = 1; seconds <= longest_hold; ++seconds) {
        const auto is_caught = [&](TimedGame game) { return game.hold(seconds).is_caught; };
        ASSERT_EQ(clues.lengths_ending_within(seconds), std::ranges::count_if(games, is_caught));
      }
      for (TimedGame& game : games) game.hold(1);
      std::erase_if(games, [](const TimedGame& game) { return game.is_over(); });
    }
  }
}

TEST(Match, ACatchCostsOnlyThePointsOfThatFuse) {
  Match match(3, Schedule::listed({20, 12}), 100);
  hold_each(match, {4, 6, 3, 2, 5});
  EXPECT_EQ(points(match), (Numbers{6, 0, 3}));
  hold_each(match, {7, 1});
  EXPECT_EQ(match.standing(3).at_risk, 7);
  match.hold(4);
  EXPECT_EQ(points(match), (Numbers{7, 0, 3}));
  EXPECT_EQ(match.standing(1).at_risk, 0);
}

TEST(Match, IsWonOnlyWhenAGameEndsAndPerhapsNotByItsWinner) {
  Match match(3, Schedule::listed({11, 1}), 10);
  hold_each(match, {10, 1});
  EXPECT_FALSE(match.is_over());
  match.hold(1);
  EXPECT_EQ(match.winner(), 1);

  Match other(3, Schedule::listed({11, 2}), 10);
  hold_each(other, {10, 1, 1, 1});
  EXPECT_EQ(other.game().winner(), 3);
  EXPECT_EQ(other.winner(), 1);
  EXPECT_THROW(other.next_game(), std::logic_error);
}

TEST(Match, ATieAtTheTargetIsPlayedOff) {
  Match match(3, Schedule::listed({11, 1}), 5);
  hold_each(match, {5, 5, 1, 1});
  EXPECT_EQ(match.standing(1).points, 5);
  EXPECT_EQ(match.standing(2).points, 5);
  EXPECT_EQ(match.standing(3).points, 0);
  EXPECT_FALSE(match.is_over());
  match.next_game();
  hold_each(match, {10, 1, 1});
  EXPECT_EQ(match.winner(), 2);
}

TEST(Match, TheFirstTurnMovesOnAndTheListOfFusesRunsOn) {
  Match match(3, Schedule::listed({1, 2, 3, 4, 5}), 100, 3);
  EXPECT_THROW(match.next_game(), std::logic_error);
  hold_each(match, {10, 10});
  match.next_game();
  EXPECT_EQ(still_in(match.game()), (Seats{1, 2, 3}));
  EXPECT_EQ(fuses_of(match.game()), (Numbers{3, 4}));
  EXPECT_EQ(match.game_number(), 2);
}

TEST(Match, WithNoTargetTheLastPlayerLeftWins) {
  Match match(3, Schedule::listed({11, 2}), std::nullopt);
  hold_each(match, {10, 1, 1, 1});
  EXPECT_EQ(match.winner(), 3);
  EXPECT_THROW(Match(2, 5, 0), std::invalid_argument);
}

TEST(Match, StopsIfNobodyScores) {
  Match match(2, 1, 10);
  for (match.hold(1); !match.is_over(); match.hold(1)) match.next_game();
  EXPECT_EQ(match.winner(), std::nullopt);
  EXPECT_EQ(match.game_number(), Match::most_idle_games);
}

TEST(Match, StopsIfTheLeadersStayTied) {
  Match match(3, Schedule::listed({3, 1}), 1);
  while (!match.is_over()) {
    if (match.game().is_over()) match.next_game();
    // Seats 1 and 2 each score in the games that seat 1 opens, and nobody in the others.
    const bool is_scoring = match.game_number() % 3 == 1;
    match.hold(is_scoring ? 1 : 10);
    ASSERT_LT(match.game_number(), 2 * Match::most_idle_games);
  }
  EXPECT_GT(match.standing(1).points, 50);
  EXPECT_EQ(match.winner(), std::nullopt);
}

TEST(Match, APlayerWhoLeavesNeitherReturnsNorWins) {
  Match match(3, Schedule::listed({12}), 5, 3);
  hold_each(match, {1, 10});
  match.remove(1);
  match.hold(1);
  EXPECT_EQ(match.standing(1).points, 10);
  EXPECT_EQ(match.standing(2).points, 0);
  EXPECT_EQ(match.standing(3).points, 1);
  EXPECT_EQ(match.winner(), std::nullopt);
  match.next_game();
  EXPECT_EQ(still_in(match.game()), (Seats{2, 3}));
  match.remove(3);
  EXPECT_EQ(match.winner(), 2);
  match.remove(2);
  EXPECT_EQ(match.winner(), 2);
  EXPECT_THROW(match.remove(4), std::out_of_range);
}

}  // namespace
}  // namespace hotpotato
