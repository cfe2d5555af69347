#include "check/timed/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "check/running/stopwatch.hpp"
#include "check/timed/course.hpp"
#include "check/timed/examiner.hpp"
#include "check/timed/fuses.hpp"
#include "check/timed/ordinary_games.hpp"
#include "check/timed/prompts.hpp"
#include "check/timed/trials.hpp"
#include "check/words.hpp"
#include "hotpotato/detail/random.hpp"

namespace hotpotato::check {
namespace {

// Enough to tell fuses of at most 100 seconds from fuses of up to 180.
constexpr std::size_t most_games = 40;

// A first hold of 10 is caught in at least 1 game of 20, so all these miss it once in 10,000
// checks.
constexpr int most_openings = 180;

// Half of all fuses are long, so all these runs miss one less than once in a million checks.
constexpr int most_later_runs = 25;

class Inspection {
 public:
  Inspection(Dialog& dialog, double seconds_for_games)
      : examiner_(dialog), seconds_for_games_(seconds_for_games) {}

  Findings run() {
    if (!examiner_.attempt([&] { play_ordinary_game(); })) return findings();
    courses_of(games_);  // It throws now if the dialog cannot be followed.
    attempt(try_replay);
    play_many_games();
    if (plays_well()) attempt(try_for_fixed_fuse);
    if (plays_well()) examiner_.attempt([&] { look_for_long_fuses(); });
    if (plays_well()) examiner_.attempt([&] { catch_first_holds(); });
    attempt(try_holds);
    attempt(try_one_player);
    attempt(try_whole_names);
    return findings();
  }

 private:
  Findings& findings() { return examiner_.findings(); }

  void attempt(void (*trial)(Examiner&)) {
    examiner_.attempt([&] { trial(examiner_); });
  }

  bool plays_well() {
    return !findings().has_fault(requirement::turn_order) &&
           !findings().has_fault(requirement::fuse_range) &&
           !findings().has_fault(requirement::one_winner);
  }

  // Says whether there is time for another game in this part of the examination.
  auto time_keeper() const {
    return [stopwatch = Stopwatch(/*longest_gap=*/20), limit = seconds_for_games_]() mutable {
      return stopwatch.seconds() < limit;
    };
  }

  void play_many_games() {
    auto has_time = time_keeper();
    while (games_.size() < most_games && games_.back().has_ended && has_time()) {
      if (!examiner_.attempt([&] { play_ordinary_game(); })) break;
      if (games_.size() == 5 && has_wrong_turn()) break;  // More games would show nothing more.
    }
    const bool replays = examiner_.host().can_replay();
    if (replays && games_.size() == most_games &&
        std::ranges::none_of(games_, &PlayedGame::is_replay)) {
      examiner_.fail(requirement::replay, "No second game could be played to its end.");
    }
    const bool is_one_run = replays && !examiner_.has_had_trouble();
    judge_ordinary_games(games_, is_one_run ? Origin::one_run : Origin::many_runs, findings());
  }

  void play_ordinary_game() {
    // Short fuses can be told apart only by short holds.
    const bool is_cautious = !games_.empty() && is_short(games_.back());
    const auto hold = [&] { return is_cautious ? 1 : static_cast<int>(random_.between(3, 10)); };
    const PlayedGame game =
        examiner_.host().play(examiner_.next_names(games_.size() % 2 == 0 ? 5 : 4), hold);
    if (game.is_replay && (game.turns.empty() || has_stranger(game))) {
      examiner_.fail(requirement::replay,
                     "A second game did not begin afresh, with only its own players.");
      examiner_.host().set_replay_answer(std::nullopt);
    } else {
      games_.push_back(game);
    }
  }

  bool has_wrong_turn() const {
    return std::ranges::any_of(courses_of(games_),
                               [](const Course& one) { return one.wrong_turn.has_value(); });
  }

  static bool is_short(const PlayedGame& game) {
    int seconds = 0;
    for (const Turn& turn : game.turns) seconds += turn.seconds;
    return seconds < 12 * std::ssize(game.names);
  }

  static bool has_stranger(const PlayedGame& game) {
    return std::ranges::any_of(game.turns, [&](const Turn& turn) {
      const std::vector<std::size_t> named = mentions(turn.prompt, timed_names());
      return !named.empty() && std::ranges::count(game.names, timed_names()[named.back()]) == 0;
    });
  }

  // Short fuses show little. A right program may have drawn only one so far, so each try is a new
  // run; if those fuses are all short too, that is a fault.
  void look_for_long_fuses() {
    const auto has_seen_enough = [&] {
      return findings().met.contains(&requirement::fuse_range) &&
             findings().met.contains(&requirement::one_winner);
    };
    auto has_time = time_keeper();
    std::size_t longest = 0;
    for (int runs = 1; runs <= most_later_runs && !has_seen_enough() && has_time(); ++runs) {
      examiner_.start_later();
      longest = std::max(longest, examiner_.play_duel(1).turns.size());
      if (std::pow(static_cast<double>(longest + 1) / longest_fuse, runs) < false_alarm) {
        examiner_.fail(
            requirement::fuse_range,
            fmt::format("It was started {} times, and the fuse was never more than {} seconds.",
                        runs, longest));
        return;
      }
      play_ordinary_game();
      judge_ordinary_games(games_, Origin::chosen, findings());
      if (!plays_well()) return;
    }
  }

  // To take out the head of a new list is a case of its own, which ordinary games seldom reach. It
  // is tried with two players, and with three in a program that has only just started.
  void catch_first_holds() {
    auto has_time = time_keeper();
    for (int game = 0; game < most_openings && has_time(); ++game) {
      examiner_.host().leave();
      games_.push_back(examiner_.host().play(examiner_.next_names(3), [] { return longest_hold; }));
      const Course course = courses_of(std::span(games_).last(1)).front();
      if (course.wrong_turn || course.fatal_turns.contains(0)) break;
    }
    judge_ordinary_games(games_, Origin::chosen, findings());
    for (int game = 0; game < most_openings && has_time(); ++game) {
      if (examiner_.play_duel(longest_hold).turns.size() == 1) break;
    }
  }

  Examiner examiner_;
  double seconds_for_games_;
  detail::Random random_{1, detail::Stream::schedule};
  std::vector<PlayedGame> games_;
};

Report report_of(const Findings& findings) {
  Report report{.advice = findings.advice};
  std::vector<std::string> untested;
  for (const Requirement* requirement : requirement::all) {
    Check& result = report.checks.emplace_back(
        Check{Check::Topic::dialog, std::string(requirement->title), Check::Result::failed});
    for (const Fault& fault : findings.faults) {
      if (fault.requirement != requirement) continue;
      if (result.remark.empty()) result.remark = fault.story;
      if (report.dialog.empty()) report.dialog = fault.dialog;
      report.findings.push_back(fault.story);
      report.mistakes.insert(report.mistakes.end(), fault.mistakes.begin(), fault.mistakes.end());
    }
    if (findings.has_fault(*requirement)) continue;
    result.result = Check::Result::met;
    if (findings.met.contains(requirement)) continue;
    result.result = Check::Result::not_tested;
    result.remark = "Not tested.";
    untested.emplace_back(requirement->title);
  }
  if (report.verdict() == Verdict::pass) report.findings.emplace_back("It met every requirement.");
  if (untested.empty()) return report;
  report.findings.push_back(fmt::format(
      "Not tested, and so given no point: whether it {}. {}", fmt::join(untested, "; whether it "),
      findings.faults.empty() ? "Its games showed too little, so play it by hand."
                              : "Mend what is wrong, and check it again."));
  return report;
}

}  // namespace

Report judge_timed(Dialog& dialog, double seconds_for_games) {
  return report_of(Inspection(dialog, seconds_for_games).run());
}

}  // namespace hotpotato::check
