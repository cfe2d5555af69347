#include "check/counting/no_solution.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/candidates.hpp"
#include "check/counting/doubts.hpp"
#include "check/counting/stories.hpp"
#include "check/counting/variants.hpp"
#include "check/submission/imports.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t most_calls_shown = 3;

constexpr std::string_view plays_one_game =
    "It plays one fixed game, and has no function that we can give ours to. Put the game in one "
    "such as hot_potato(names, num) or josephus(n, k), or have the program ask for the players "
    "and the count.";

constexpr std::string_view takes_no_game =
    "No function takes a game and plainly gives its answer, as hot_potato(names, num) or "
    "josephus(n, k) does. Nor did a program answer any game that we typed. If it has a menu or a "
    "fixed count, put the game in such a function.";

std::string missing_function(const Examination& exam) {
  std::vector<Callable> functions = exam.listing.callables;
  std::erase_if(functions, [](const Callable& one) { return one.kind == Callable::Kind::program; });
  const std::string others =
      functions.empty() ? "" : fmt::format(" There is {}.", list_of_callables(functions));
  return fmt::format("No function called {} takes the game.{}", quote(*exam.exercise.function),
                     others);
}

// What it made of one game, unless it is plainly a helper.
void show_call(const Candidate& candidate, bool is_alone, Examination& exam, Report& report) {
  const Form& form = candidate.grade.form;
  const bool is_function = !exam.is_program(form.callable);
  if (is_for_one_round(candidate, exam) || (is_function && form.is_silent && !is_alone)) return;
  const Call call = first_probe(form, exam);
  const Response& response = exam.ask(call);
  const bool shows_print =
      !response.printed.telling_line.empty() && response.reply.value.type == Value::Type::nothing;
  report.findings.push_back(story_of_call(call, response, shows_print, exam));
  if (is_function && !form.is_silent) {
    report.offers.push_back(offer_of_function(callable_of(form, exam)));
  }
}

}  // namespace

std::optional<Report> report_on_broken_file(const std::vector<Candidate>& candidates,
                                            const Examination& exam) {
  for (std::size_t index = 0; index < exam.listing.callables.size(); ++index) {
    const Callable& callable = exam.listing.callables[index];
    if (is_named(index, exam) && exam.submission.may_hold_solution(callable.file)) {
      return std::nullopt;
    }
  }
  for (const Error& error : exam.listing.broken) {
    Diagnostic diagnostic = describe_error(error, exam.submission.sources);
    const bool is_in_a_test =
        diagnostic.line && is_a_test(diagnostic.line->file) && !exam.listing.callables.empty();
    if (is_in_a_test) continue;
    if (!diagnostic.excuse && std::ranges::any_of(candidates, &Candidate::is_attempt)) {
      diagnostic.excuse = excuse_for_stray_file(diagnostic);
    }
    return report_on_load(diagnostic, exam.listing.version);
  }
  return std::nullopt;
}

Report report_on_no_solution(const std::vector<Candidate>& candidates, Examination& exam) {
  if (exam.exercise.function) return {.findings = {missing_function(exam)}};
  Report report;
  const std::vector<const File*> mains = main_files_of(exam.submission);
  bool has_questions = false;
  bool prints_a_game = false;
  for (const Candidate& candidate : candidates) {
    const Form& form = candidate.grade.form;
    const Response& response = exam.ask(first_probe(form, exam));
    if (response.error && response.error->excuse) {
      return {.findings = {*response.error->excuse}, .offers = offers_for(*response.error)};
    }
    const bool has_printed = !response.printed.telling_line.empty();
    if (exam.is_program(form.callable)) {
      const std::string& file = callable_of(form, exam).file;
      if (std::ranges::count(mains, file, &File::path) == 0) continue;
      const bool has_read = response.reply.input != Reply::Input::unread;
      has_questions |= has_read;
      prints_a_game |= !has_read && has_printed && response.has_ended_well();
      if (!has_printed && response.has_ended_well()) continue;
    }
    if (report.findings.size() < most_calls_shown) {
      show_call(candidate, candidates.size() == 1, exam, report);
    }
  }
  const std::string_view cause = prints_a_game && !has_questions ? plays_one_game : takes_no_game;
  report.findings.emplace(report.findings.begin(), cause);
  if (const std::optional<Offer> offer = takes_that_fit(exam)) {
    report.offers = {*offer};
    report.right_with = offer->settings;
  } else if (has_questions && exam.exercise.takes.empty()) {
    report.offers.push_back(
        {"If it asks only for the number of players and then the count", {{"takes", "n,k"}}});
    report.offers.push_back({"If it is the timed game", {{"timed"}}});
  }
  return report;
}

}  // namespace hotpotato::check
