#include "check/counting/explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/counting/mending.hpp"
#include "check/counting/stories.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

Replay replay_of(Game game, const Form& form, const Examination& exam) {
  Call call = call_of(form, game, exam);
  call.is_afresh = true;
  call.keeps_print = true;
  return {exam.request_for(call), exam.players_in(call), form.convention.passes_in(game)};
}

// A wrong game that can be followed by hand, or else the smallest circle that goes wrong.
Trial game_to_show(const Grade& grade, Examination& exam) {
  constexpr std::size_t small = 8;
  Trial wrong = grade.wrong_trials().front();
  if (wrong.response->has_hung()) return wrong;
  for (std::size_t players = 2; players <= std::min(wrong.game.players, small); ++players) {
    for (std::uint64_t passes = 1; passes <= small; ++passes) {
      const Game game = grade.form.convention.game_of(players, passes);
      if (!grade.form.convention.allows(game)) continue;
      Trial trial = play_extra(grade, game, exam);
      if (trial.response->has_hung()) return wrong;
      if (!trial.is_right()) return trial;
    }
  }
  return smallest_wrong(grade, wrong, small, exam);
}

void name_breakdowns(const Grade& grade, const Trial& shown, const Examination& exam,
                     Report& report) {
  std::vector<Trial> trials = grade.trials;
  trials.insert(trials.begin(), shown);
  const auto name_first = [&](std::string_view mistake, const auto& shows_it) {
    const auto found = std::ranges::find_if(trials, shows_it, &Trial::response);
    if (found == trials.end()) return;
    report.mistakes.push_back(mistake);
    if (found != trials.begin()) report.findings.push_back(story_of(*found, grade.form, exam));
    const Response& response = *found->response;
    const std::optional<Diagnostic>& fault = response.misuse ? response.misuse : response.error;
    if (fault && !report.error_line) report.error_line = fault->line;
  };
  name_first(memory_error, [](const Response* one) { return one->misuse.has_value(); });
  name_first(crashes, [](const Response* one) { return one->error && !one->misuse; });
  name_first(hangs, [](const Response* one) { return one->has_hung(); });
  if (grade.trials.back().response->has_hung()) {
    report.findings.emplace_back("Does every loop end? Each round must take one player out.");
  }
  // A wrong game is told wrongly too, which is no second mistake.
  if (grade.diagnosis) return;
  name_first(bad_narration,
             [](const Response* one) { return one->has_ended_well() && one->narration_fault; });
}

bool has_a_loop(const Submission& submission) {
  return std::ranges::any_of(submission.sources, [](const File& source) {
    return has_name(source.text, "while") || has_name(source.text, "for");
  });
}

void name_wrong_game(const Grade& grade, const Submission& submission, Report& report) {
  if (!grade.diagnosis) return;
  // `return names[0]` fits a stack, but has none.
  constexpr mistakes::Deviations ignore_the_count = mistakes::stack | mistakes::no_passes;
  if ((grade.diagnosis->deviations() & ignore_the_count) != 0 && !has_a_loop(submission)) return;
  const Convention& convention = grade.form.convention;
  std::vector<std::string> games;
  std::vector<std::string> hints;
  for (const mistakes::Mistake& mistake : grade.diagnosis->mistakes) {
    report.mistakes.push_back(mistake.name);
    games.emplace_back(mistake.game);
    hints.emplace_back(mistake.hint_for(convention.counts_holder));
    if (submission.language == Language::python && !mistake.python_hint.empty()) {
      hints.emplace_back(mistake.python_hint);
    }
  }
  if (grade.diagnosis->has_other_seats) {
    report.mistakes.push_back(mistakes::seat_off_by_one);
    games.push_back(fmt::format("whose seats are counted from {}", 1 - convention.first_seat));
    hints.push_back(fmt::format("The first player has seat {}.", convention.first_seat));
  }
  report.findings.push_back(fmt::format("All your answers fit a game {}. {}",
                                        fmt::join(games, ", and "), fmt::join(hints, " ")));
}

void point_at_lines(const Grade& grade, Examination& exam, Report& report) {
  const Mending mending = mending_of(grade.form, exam);
  report.lines = mending.lines;
  report.lacks_statement = mending.adds_statement;
  for (const Line& line : report.lines) {
    const std::string place = describe_line(line, exam.submission.sources);
    if (report.lacks_statement) {
      report.findings.push_back(fmt::format(
          "A statement is missing. One more, after line {}, makes every game right ({}).",
          line.number, place));
      return;
    }
    report.findings.push_back(
        line == report.lines.front()
            ? fmt::format("One small change on line {} makes every game right ({}).", line.number,
                          place)
            : fmt::format("So does one on line {} ({}).", line.number, place));
  }
}

std::string last_hint(const Grade& grade, const Trial& shown, const Examination& exam) {
  if (!shown.given.empty()) {
    return grade.is_afresh ? "The same game gave different answers. Does your code use chance?"
                           : "None of the usual mistakes fits all your answers. Print your queue "
                             "after each round, and compare it with the right game.";
  }
  if (exam.is_program(grade.form.callable)) return "It should print its answer for every game.";
  return fmt::format("It should return the {} of the one player left.",
                     uses_seats(grade.form, exam) ? "seat" : "name");
}

Check check_of_memory(const Grade& grade, const Examination& exam) {
  Check check{Check::Topic::memory, "uses only its own memory", Check::Result::met};
  if (exam.listing.watches_memory == false) {
    check.result = Check::Result::not_tested;
    check.remark =
        "Its use of memory was not tested, since the compiler's AddressSanitizer does not work "
        "here.";
  }
  for (const Trial& trial : grade.trials) {
    if (!trial.response->misuse) continue;
    check.result = Check::Result::failed;
    check.remark = story_of(trial, grade.form, exam);
    break;
  }
  return check;
}

}  // namespace

void introduce(const Grade& grade, Examination& exam, Report& report) {
  const Form& form = grade.form;
  const Callable& callable = callable_of(form, exam);
  const bool is_program = exam.is_program(form.callable);
  report.tried = printable(is_program ? callable.file : callable.name + " in " + callable.file);
  if (form.is_silent) return;
  const Call call = first_probe(form, exam);
  report.form = words_of_form(form, exam);
  report.example = describe_form(form, exam) + " " +
                   story_of_call(call, exam.ask(call), form.reader.is_printed(), exam);
  report.replay = replay_of(call.game, form, exam);
}

void add_checks(const Grade& grade, const Examination& exam, Report& report) {
  const std::vector<Game> games = games_to_mark(grade.form.convention);
  for (std::size_t index = 0; index < games.size(); ++index) {
    Check check{Check::Topic::game, title_of_game(games[index], grade.form.convention),
                Check::Result::not_tested, "Not tried after a hang."};
    if (index < grade.trials.size()) {
      const Trial& trial = grade.trials[index];
      check.result = trial.has_right_answer ? Check::Result::met : Check::Result::failed;
      check.remark = trial.has_right_answer ? "" : story_of(trial, grade.form, exam);
    }
    report.checks.push_back(check);
  }
  if (!exam.listing.watches_memory) return;
  const Check& memory = report.checks.emplace_back(check_of_memory(grade, exam));
  if (memory.result == Check::Result::not_tested) report.advice.push_back(memory.remark);
}

void explain_wrong(const Grade& grade, Examination& exam, Report& report) {
  const Form& form = grade.form;
  const Trial shown = game_to_show(grade, exam);
  report.findings.push_back(story_of(shown, form, exam));
  const bool has_told_round = form.reader.is_order() || shown.response->narration_fault;
  const auto round = first_wrong_round(shown, form, /*with_print=*/true, exam);
  if (round && !has_told_round) report.findings.back() += " " + *round;
  report.replay = replay_of(shown.game, form, exam);
  report.command = command_for_game(shown.game, form, exam);

  name_breakdowns(grade, shown, exam, report);
  name_wrong_game(grade, exam.submission, report);
  point_at_lines(grade, exam, report);
  if (report.mistakes.empty() && report.lines.empty()) {
    report.findings.push_back(last_hint(grade, shown, exam));
  }
}

}  // namespace hotpotato::check
