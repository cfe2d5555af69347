// The range of the fuses. A round's length tells its fuse, to within one hold.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "check/timed/examination.hpp"

namespace hotpotato::check::timed {
namespace {

// We play on until each end of the range has been seen, or a right program would have shown it in
// all but this share of checks. That takes at most 500 games.
constexpr double bad_luck = 1e-9;
constexpr std::size_t fewest_games = 40;

enum class Fit { undecided, fits, too_short, too_long };

// Either end may be off by a second, and a hold that equals the fuse may be safe.
Fit fit_of(const Rounds& rounds, const Examination& exam) {
  if (rounds.lengths.empty()) return Fit::undecided;
  const auto [shortest, longest] = exam.exercise.fuse;
  const int step = exam.usual_hold;
  const int low = *rounds.lengths.begin() * step;
  const int high = *rounds.lengths.rbegin() * step;
  if (low < shortest - 1) return Fit::too_short;
  if (high - step + 1 > longest + 2) return Fit::too_long;

  const int span = longest - shortest + 1;
  const int margin = (2 * span + 44) / 45 + 1;  // It takes in 1 fuse of 22, or more.
  const bool has_low_end = low - step + 1 <= shortest + margin;
  const bool has_high_end = high > longest - margin;
  const auto is_no_luck = [&](int values_seen) {
    return std::pow(static_cast<double>(values_seen) / span, rounds.games) < bad_luck;
  };
  if (!has_high_end && is_no_luck(high - shortest + 2)) return Fit::too_short;
  if (!has_low_end && is_no_luck(longest + 2 - low + step)) return Fit::too_long;
  return has_low_end && has_high_end ? Fit::fits : Fit::undecided;
}

// Rounds tell nothing of the fuse if holds are miscounted.
void fail_fuse(const std::string& story, Lines dialog, Examination& exam) {
  if (exam.has_failed(holds_count) && !exam.ignores_holds) {
    exam.findings.doubts[&fuse_range] = "";
    return;
  }
  exam.fail(fuse_range,
            fmt::format("{} Is the fuse a random number of seconds from {} to {}, which is set "
                        "again when a player is out?",
                        story, exam.exercise.fuse.shortest, exam.exercise.fuse.longest),
            std::move(dialog));
}

// Holds of 1 measure a fuse exactly.
void describe_other_range(Examination& exam) {
  constexpr std::size_t games = 150;
  std::set<int> fuses;
  for (std::size_t seed = 0; seed < games && !exam.player.awaited(); ++seed) {
    fuses.insert(exam.player.duel(seed, 1).first_round);
  }
  const int low = *fuses.begin();
  const int high = *fuses.rbegin();
  if (low == high) {
    const char* hint =
        low > 2 ? " Is your generator seeded?" : " Is your test for a catch the right way round?";
    fail_fuse(fmt::format("Each time that it was started, the first player out was caught "
                          "after {} second{}.{}",
                          low, low == 1 ? "" : "s", hint),
              exam.duels.front()->run.dialog(), exam);
    return;
  }
  fail_fuse(fmt::format("In {} games, the first fuse was from {} to {} seconds.", games, low, high),
            {}, exam);
  // An exercise's range has round numbers at its ends, which so few games may just miss.
  const auto rounded = [&](int end) {
    const int round = std::max(1, (end + 2) / 5 * 5);
    return std::abs(round - end) <= 1 + (high - low) / 50 ? round : end;
  };
  if (!exam.has_failed(fuse_range)) return;
  const std::string range = fmt::format("{}..{}", rounded(low), rounded(high));
  exam.findings.report.offers.push_back({"If your exercise has that range", {{"fuse", range}}});
}

}  // namespace

bool needs_more(const Rounds& rounds, const Examination& exam) {
  return rounds.games < fewest_games || fit_of(rounds, exam) == Fit::undecided;
}

void play_duels(Examination& exam) {
  while (exam.usual_hold > 0 && needs_more(exam.first_rounds, exam)) {
    const Game& duel = exam.player.duel(exam.duels.size(), exam.usual_hold);
    if (duel.run.end == End::unknown) break;
    exam.duels.push_back(&duel);
    exam.first_rounds.lengths.insert(duel.first_round);
    ++exam.first_rounds.games;
    if (duel.run.end == End::hung) break;
  }
  if (!exam.player.awaited()) exam.reading = Reading(exam.duels);
}

void try_fuses(Examination& exam) {
  Fit fit = fit_of(exam.first_rounds, exam);
  const int most_seconds = exam.exercise.fuse.longest + 2;
  for (const Game* duel : exam.duels) {
    exam.fail_if_broken(duel->run);
    if (fit != Fit::fits || exam.has_failed(holds_count)) continue;
    const bool may_be_too_long = std::ssize(duel->turns) * duel->hold > most_seconds;
    if (may_be_too_long && exam.player.duel(duel->seed, 1).first_round > most_seconds) {
      fit = Fit::too_long;
    }
  }
  if (fit == Fit::fits) exam.findings.met.insert(&fuse_range);
  // A round that a crash has ended may have had any fuse.
  if (fit == Fit::fits || fit == Fit::undecided || exam.findings.has_broken) return;
  const int most_turns = *exam.first_rounds.lengths.rbegin();
  const bool is_far_too_long = most_turns * exam.usual_hold > 2 * most_seconds;
  if (!exam.has_failed(holds_count) && !is_far_too_long) {
    describe_other_range(exam);
    return;
  }
  if (exam.ignores_holds) exam.findings.doubts[&hold_range] = "";
  fail_fuse(fmt::format("With holds of {}, its first rounds took from {} to {} turns.",
                        exam.usual_hold, *exam.first_rounds.lengths.begin(), most_turns),
            {}, exam);
}

void judge_later_rounds(const Lines& dialog, Examination& exam) {
  const Rounds& rounds = exam.later_rounds;
  const Fit fit = fit_of(rounds, exam);
  if (fit == Fit::fits || fit == Fit::undecided) return;
  const int step = exam.usual_hold;
  const int most_turns = *rounds.lengths.rbegin();
  fail_fuse(most_turns == 1
                ? "Once a player was out, every later player was caught at the first hold."
                : fmt::format("Once a player was out, the next fuse was from {} to {} seconds.",
                              (*rounds.lengths.begin() - 1) * step + 1, most_turns * step),
            dialog, exam);
}

}  // namespace hotpotato::check::timed
