#include "check/counting/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/bindings.hpp"
#include "check/counting/candidates.hpp"
#include "check/counting/feedback.hpp"
#include "check/counting/games.hpp"
#include "check/counting/stories.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// The solution may be in a file that does not compile, unless another is named as the solution.
std::optional<Report> report_on_broken_file(const Examination& exam) {
  const std::vector<std::size_t> functions = likeliest_functions(exam);
  const bool has_solution = !functions.empty() && rank_of(exam.listing.callables[functions.front()],
                                                          exam.exercise.function) > 0;
  for (const Error& error : exam.listing.broken) {
    const Diagnostic trouble = describe_error(error, exam.submission.sources);
    const bool is_in_a_test =
        trouble.line && is_a_test(trouble.line->file) && !exam.listing.callables.empty();
    if (!has_solution && !is_in_a_test) return report_on_load(trouble, exam.listing.version);
  }
  return std::nullopt;
}

// What each likely callable made of one game, so that the student can see what we tried.
std::vector<std::string> attempts_made(Examination& exam) {
  constexpr std::size_t most_shown = 3;
  std::vector<std::size_t> tried = likeliest_functions(exam);
  for (std::size_t index = 0; index < exam.listing.callables.size() && !exam.exercise.function;
       ++index) {
    const bool may_be_it = exam.submission.may_hold_solution(exam.listing.callables[index].file);
    if (exam.is_program(index) && may_be_it) tried.push_back(index);
  }
  std::vector<std::string> stories;
  for (const std::size_t index : tried) {
    const std::vector<std::size_t> ways = bindings_for(exam.listing.callables[index]);
    if (ways.empty() || stories.size() == most_shown) continue;
    const Call call = first_probe(index, ways.front(), exam);
    const Heard& heard = exam.ask(call);
    if (heard.trouble && heard.trouble->excuse) return {*heard.trouble->excuse};
    const bool has_no_value = heard.reply.value.type == Value::Type::nothing;
    const bool is_silent = heard.has_ended_well() && trim(heard.reply.printed).empty();
    if (exam.is_program(index) && is_silent) continue;
    stories.push_back(story_of_call(call, heard, has_no_value && !is_silent, exam));
  }
  return stories;
}

Report report_on_no_solution(Examination& exam) {
  std::vector<Callable> functions = exam.listing.callables;
  std::erase_if(functions, [](const Callable& one) { return one.kind == Callable::Kind::program; });
  if (exam.exercise.function && likeliest_functions(exam).empty()) {
    const std::string others =
        functions.empty() ? "" : fmt::format(" There is {}.", list_of_callables(functions));
    return {.findings = {fmt::format("No function called {} takes the players and a count.{}",
                                     quote(*exam.exercise.function), others)}};
  }
  Report report{.findings = attempts_made(exam)};
  report.findings.insert(
      report.findings.begin(),
      "No function takes a game and gives its answer, as hot_potato(names, num) or "
      "josephus(n, k) does. Nor did a program answer any game that we typed. If it plays one fixed "
      "game, or has a menu, put the game in such a function. For the timed game, use --timed.");
  return report;
}

// Whether it may after all have the required form, in a shape that we cannot feed or read.
bool may_have(std::string_view word, const Form& form, Examination& exam) {
  if (word == "prints" || word == "order") {
    const Call call = first_probe(form.callable, form.binding, exam);
    const std::size_t enough = word == "order" ? call.game.players - 1 : 1;
    return exam.ask(call).printed.all.size() >= enough;
  }
  for (std::size_t index = 0; index < exam.listing.callables.size() && word == "program"; ++index) {
    if (!exam.is_program(index)) continue;
    const std::size_t binding = bindings_for(exam.listing.callables[index]).front();
    if (exam.ask(first_probe(index, binding, exam)).reply.input != Reply::Input::unread) {
      return true;
    }
  }
  return false;
}

Report report_on_wrong_form(const Finding& finding, Examination& exam) {
  const Form& form = finding.grade->form;
  const std::vector<std::string_view> lacking = words_lacking(form, exam);
  Report report = report_on(finding, exam);
  if (lacking.empty() || (finding.doubt && report.right_with.empty())) return report;

  const std::string fault = fmt::format("{} The exercise requires: {}.", describe_form(form, exam),
                                        fmt::join(lacking, ", "));
  Report refusal{
      .tried = report.tried, .findings = {fault}, .form = report.form, .example = report.example};
  if (std::ranges::all_of(lacking,
                          [&](std::string_view word) { return may_have(word, form, exam); })) {
    refusal.findings.emplace_back(
        "It may do that too, in a way that we cannot follow. Look at it yourself.");
    return refusal;
  }
  refusal.checks = report.checks;
  refusal.checks.push_back(
      {Check::Topic::form, "has the required form", Check::Result::failed, fault});
  refusal.mistakes = {wrong_form};
  return refusal;
}

Report judge_so_far(Examination& exam) {
  if (auto broken = report_on_broken_file(exam)) return *broken;
  const Finding finding = find_solution(exam, /*as_required=*/true);
  if (exam.awaited()) return {};
  if (finding.grade) return report_on(finding, exam);
  if (finding.doubt) return {.findings = {*finding.doubt}};
  const Finding other = find_solution(exam, /*as_required=*/false);
  if (exam.awaited()) return {};
  if (other.grade) return report_on_wrong_form(other, exam);
  if (other.doubt) return {.findings = {*other.doubt}};
  return report_on_no_solution(exam);
}

}  // namespace

std::variant<Request, Report> CountingJudge::next() {
  Report report = judge_so_far(exam_);
  const std::optional<Call>& awaited = exam_.awaited();
  if (!awaited) return report;
  if (awaited->edits && report.replay) early_report_ = std::move(report);
  return exam_.request_for(*awaited);
}

}  // namespace hotpotato::check
