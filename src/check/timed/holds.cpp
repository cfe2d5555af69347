// The same seed gives the same fuse, so games that differ only in their holds can be compared.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "check/timed/examination.hpp"
#include "check/words.hpp"

namespace hotpotato::check::timed {
namespace {

constexpr std::size_t seeds_compared = 12;

int turns_for(int fuse, int hold) { return (fuse + hold - 1) / hold; }

std::string describe_round(const Game& duel) {
  if (duel.run.end == End::unfinished) {
    return fmt::format("the game was still going after {} holds of {}", duel.turns.size(),
                       duel.hold);
  }
  return fmt::format("holds of {} ended the round at turn {}", duel.hold, duel.first_round);
}

// The potato changes hands at first, but at the end one player is asked twice in a row.
bool has_round_alone(const Game& duel) {
  const std::vector<Turn>& turns = duel.turns;
  return turns.size() > 3 && turns[0].last_named != turns[1].last_named &&
         turns[1].last_named != turns[2].last_named &&
         turns.back().last_named == turns[turns.size() - 2].last_named;
}

// Whether every duel ends.
bool try_ending(Examination& exam) {
  for (std::size_t seed = 0; seed < seeds_compared; ++seed) {
    const Game& duel = exam.player.duel(seed, longest_hold);
    exam.fail_if_broken(duel.run);
    if (duel.run.end == End::hung || duel.run.end == End::unknown) return false;
    if (duel.run.end != End::unfinished) continue;
    const auto is_out = [](const Turn& turn) { return says_out(turn.outcome); };
    const auto first_out = std::ranges::find_if(duel.turns, is_out);
    if (first_out != duel.turns.end() && !std::ranges::all_of(duel.turns, is_out)) {
      exam.fail(one_winner,
                "A player was out, but the game went on and on. Do you take that player "
                "out of the circle, and stop when one is left?",
                duel.run.dialog(first_out->screen));
    } else {
      exam.fail(
          fuse_range,
          fmt::format("With only two players, {}. Does each hold shorten the fuse? Is the holder "
                      "caught when none is left, and does the game then stop?",
                      describe_round(duel)),
          duel.run.dialog());
    }
    return false;
  }
  return true;
}

// The fuse is taken to be the one that explains the most of these games.
void compare_holds(std::size_t seed, Examination& exam) {
  std::vector<const Game*> duels;
  std::set<int> lengths;
  for (int hold = 1; hold <= longest_hold; ++hold) {
    duels.push_back(&exam.player.duel(seed, hold));
    exam.fail_if_broken(duels.back()->run);
    lengths.insert(duels.back()->first_round);
  }
  if (exam.player.awaited() || lengths.contains(0)) return;
  const auto fitting = [&](int fuse) {
    return [fuse](const Game* duel) { return duel->first_round == turns_for(fuse, duel->hold); };
  };
  int fuse = duels.front()->first_round;
  for (int other = 1; other <= *lengths.rbegin() * longest_hold; ++other) {
    const auto explained = std::ranges::count_if(duels, fitting(other));
    if (explained > std::ranges::count_if(duels, fitting(fuse))) fuse = other;
  }
  const auto odd = std::ranges::find_if_not(duels, fitting(fuse));
  if (odd == duels.end()) return;
  if (std::ranges::any_of(duels, [](const Game* duel) { return duel->run.has_broken(); })) {
    exam.findings.doubts[&holds_count] = "";
  } else if (*lengths.rbegin() < 2 * *lengths.begin()) {
    exam.ignores_holds = true;
    exam.fail(
        holds_count,
        fmt::format("With the same fuse, {}, and {}. Do you take the number that was typed "
                    "off the fuse? Is your test for a number outside 1 to 10 true of every number?",
                    describe_round(*duels.front()), describe_round(*duels.back())),
        duels.front()->run.dialog(duels.front()->turns.front().screen));
  } else {
    const Game& sound = **std::ranges::find_if(duels, fitting(fuse));
    exam.fail(holds_count,
              fmt::format("With the same fuse, {}, but {}. Does each hold from 1 to 10 take just "
                          "that many seconds off the fuse?",
                          describe_round(sound), describe_round(**odd)),
              (*odd)->run.dialog());
  }
}

void compare_with_ten(std::size_t seed, Examination& exam) {
  const Game& ten = exam.player.duel(seed, longest_hold);
  for (const int hold : {0, -3, 11, 44}) {
    const Game& duel = exam.player.duel(seed, hold);
    if (duel.run.end == End::unknown) exam.findings.doubts[&hold_range] = "";
    if (duel.run.end == End::unknown || duel.first_round == ten.first_round) continue;
    const bool asks_again = duel.run.end == End::asks && duel.run.question() != ten.run.question();
    std::string story =
        fmt::format("With the same fuse, {}, but {}.", describe_round(ten), describe_round(duel));
    if (asks_again) story = fmt::format("It did not go on after a hold of {}.", hold);
    if (duel.run.has_broken()) story = exam.describe_end(duel.run);
    exam.fail(hold_range,
              story + " Do you test for less than 1 as well as for more than 10, and then use 10?",
              duel.run.dialog(duel.turns.empty() ? SIZE_MAX : duel.turns.front().screen));
    return;
  }
}

}  // namespace

void try_same_seeds(Examination& exam) {
  const Game& pair = exam.player.play(0, 2, 1, 1);
  if (pair.is_over() && pair.turns.empty()) exam.player.duellists = 3;
  std::set<std::size_t> lengths;
  bool repeats = true;
  // All are played once before any is played again, so that a real clock has time to move on.
  for (const int attempt : {1, 2}) {
    for (std::size_t seed = 0; seed < seeds_compared / 2 && repeats; ++seed) {
      const Game& duel = exam.player.duel(seed, 1, attempt);
      if (duel.run.end == End::hung || duel.run.end == End::unknown) return;
      repeats = duel.turns.size() == exam.player.duel(seed, 1, 1).turns.size();
      lengths.insert(duel.turns.size());
      if (has_round_alone(duel)) exam.player.plays_on_alone = true;
    }
  }
  const auto reads_calendar = [](const File& source) {
    return contains_one_of(source.text,
                           {"datetime", "new Date(", "LocalTime", "LocalDateTime", "Calendar"});
  };
  const bool may_follow_real_clock =
      exam.exercise.command || std::ranges::any_of(exam.submission.sources, reads_calendar);
  if (repeats && (lengths.size() > 1 || !may_follow_real_clock)) return;
  exam.give_up(fmt::format(
      "We could not fix its chance, so its games cannot be replayed and judged. {}",
      exam.exercise.command
          ? "Check its files without a command of your own, or seed its generator with the number "
            "in the environment variable HOTPOTATO_SEED."
          : "Draw the fuse with your language's usual generator, or play it by hand."));
}

void try_holds(Examination& exam) {
  const FuseRange& range = exam.exercise.fuse;
  if (!try_ending(exam)) return;

  // The longest fuses tell the most holds apart.
  std::map<int, std::size_t, std::greater<>> seeds;
  const auto has_long_fuse = [&] { return seeds.begin()->first > longest_hold; };
  for (std::size_t seed = 0; seed < seeds_compared || (seed < 120 && !has_long_fuse()); ++seed) {
    seeds.emplace(exam.player.duel(seed, 1).first_round, seed);
    if (exam.player.awaited()) return;
  }
  int seconds_compared = 0;
  for (const auto& [fuse, seed] : seeds) {
    compare_holds(seed, exam);
    compare_with_ten(seed, exam);
    seconds_compared += fuse;
    if (seconds_compared >= 120 || exam.has_failed(holds_count)) break;
  }
  if (exam.player.awaited()) return;
  if (has_long_fuse() || range.longest <= longest_hold + 2 || exam.ignores_holds) {
    exam.findings.met.insert({&holds_count, &hold_range});
  }

  exam.usual_hold = std::clamp((range.longest - range.shortest + 1) / 18, 1, longest_hold);
  // A program that ignores the holds takes each as 1, or as 10.
  const bool counts_turns = exam.ignores_holds && seeds.begin()->first > range.longest / 3;
  if (exam.has_failed(holds_count)) exam.usual_hold = counts_turns ? 1 : longest_hold;
}

}  // namespace hotpotato::check::timed
