#include "questions/telling_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <vector>

#include "questions/short_names.hpp"

namespace hotpotato::questions {
namespace {

struct SmallGame {
  std::size_t players = 0;
  std::uint64_t passes = 0;
  Seat winner = 0;
  /// The mistakes that give each seat. Seat 0 and the one past the last are off by one.
  std::map<Seat, std::vector<std::string_view>> mistakes_by_answer{};

  bool can_be_lucky() const { return mistakes_by_answer.contains(winner); }

  /// More different answers come first, then none that is right by luck, and then fewer passes.
  bool is_better_than(const SmallGame& other) const {
    const std::size_t answers = mistakes_by_answer.size();
    const std::size_t others = other.mistakes_by_answer.size();
    if (answers != others) return answers > others;
    if (can_be_lucky() != other.can_be_lucky()) return !can_be_lucky();
    return players * passes < other.players * other.passes;
  }
};

SmallGame play_suspects(std::size_t players, std::uint64_t passes, const Suspects& suspects,
                        bool zero_based) {
  SmallGame game{players, passes, mistakes::answer_of(players, passes, mistakes::none)};
  if (suspects.is_seat_off_by_one) {
    const Seat answer = zero_based ? game.winner + 1 : game.winner - 1;
    game.mistakes_by_answer[answer].push_back(mistakes::seat_off_by_one);
  }
  for (const mistakes::Mistake& mistake : suspects.wrong_games) {
    const Seat answer = mistakes::answer_of(players, passes, mistake.deviation);
    game.mistakes_by_answer[answer].push_back(mistake.name);
  }
  return game;
}

SmallGame find_telling_game(const Suspects& suspects, bool zero_based) {
  constexpr std::size_t most_small_players = 12;
  constexpr std::uint64_t most_small_passes = 12;
  SmallGame best;
  for (std::size_t players = 3; players <= most_small_players; ++players) {
    for (std::uint64_t passes = 2; passes <= most_small_passes; ++passes) {
      const SmallGame game = play_suspects(players, passes, suspects, zero_based);
      if (suspects.may_be_right && game.can_be_lucky()) continue;
      if (game.is_better_than(best)) best = game;
    }
  }
  return best;
}

}  // namespace

std::string describe_telling_game(const Suspects& suspects, const Telling& telling) {
  const SmallGame game = find_telling_game(suspects, telling.zero_based);
  // Only a seat's number can be off by one.
  const bool has_names = telling.has_names && !suspects.is_seat_off_by_one;
  const auto player = [&](Seat seat) {
    if (has_names) return std::string(short_names[seat - 1]);
    return fmt::format("seat {}", telling.zero_based ? seat - 1 : seat);
  };

  const std::span names = std::span(short_names).first(game.players);
  const std::string players =
      has_names ? fmt::to_string(fmt::join(names, ", ")) : fmt::format("{} players", game.players);
  const std::string count = telling.counts_holder ? fmt::format("a count of {}", game.passes + 1)
                                                  : fmt::format("{} passes", game.passes);
  std::string words =
      fmt::format("To find out, play one more game: {}, with {}. It should give {}.", players,
                  count, player(game.winner));
  for (const auto& [answer, fitting] : game.mistakes_by_answer) {
    words +=
        fmt::format("\nIf you get {}, that fits {}.", player(answer), fmt::join(fitting, " or "));
  }
  return words;
}

}  // namespace hotpotato::questions
