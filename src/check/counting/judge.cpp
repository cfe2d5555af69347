#include "check/counting/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/container/verdict.hpp"
#include "check/counting/advice.hpp"
#include "check/counting/doubts.hpp"
#include "check/counting/explanation.hpp"
#include "check/counting/no_solution.hpp"
#include "check/counting/stories.hpp"
#include "check/counting/variants.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

Report report_on_doubt(const Grade& grade, const Doubt& doubt, Examination& exam) {
  Report report{.findings = {doubt.reason}, .offers = doubt.offers};
  introduce(grade, exam, report);
  if (grade.is_right()) return report;
  const Trial wrong = grade.wrong_trials().front();
  const std::optional<Diagnostic>& error = wrong.response->error;
  if (error) report.error_line = error->line;
  if (!error || !error->excuse) report.findings.push_back(story_of(wrong, grade.form, exam));
  return report;
}

// A student who is one pass short still learns it at once.
Report report_on_both_readings(const Grade& grade, const Variant& variant, Examination& exam) {
  Report report{.right_with = variant.fitting.settings};
  introduce(grade, exam, report);
  const bool has_options = !variant.fitting.settings.empty();
  report.findings.push_back(fmt::format("{}, every game is right. {}, it is wrong, as follows.",
                                        variant.fitting.condition,
                                        has_options ? variant.ours.condition : "If it does not"));
  explain_wrong(grade, exam, report);
  report.mistakes.clear();
  if (has_options) report.offers = {variant.fitting, variant.ours};
  return report;
}

// The options that were left out, and that the verdict rests on.
void add_assumptions(const Form& form, const Examination& exam, Report& report) {
  std::vector<std::string> assumed;
  if (!exam.exercise.counts_holder) assumed.emplace_back("the count is the number of passes");
  if (!exam.exercise.seats_from && uses_seats(form, exam)) {
    assumed.emplace_back("the first seat is 1");
  }
  if (!exam.exercise.most_players && !assumed.empty()) {
    assumed.emplace_back("there are up to 300 players");
  }
  if (!assumed.empty()) {
    report.findings.push_back(fmt::format("We assumed that {}.", listed(assumed)));
  }
}

void add_check_of_form(const Form& form, const Examination& exam, Report& report) {
  if (exam.exercise.form_words.empty()) return;
  Check check{Check::Topic::form, "has the required form", Check::Result::met};
  if (!form.is_silent && !is_as_required(form, exam)) {
    check.result = Check::Result::failed;
    check.remark = describe_lacking_form(form, exam);
    report.findings.insert(report.findings.begin(), check.remark);
    report.mistakes.insert(report.mistakes.begin(), wrong_form);
  }
  report.checks.push_back(check);
}

Report report_on_games(const Grade& grade, Examination& exam) {
  Report report;
  introduce(grade, exam, report);
  add_checks(grade, exam, report);
  if (grade.is_right()) {
    report.findings.push_back(fmt::format("All {} games were right.", report.cases()));
    std::ranges::copy(advice_on(grade, exam), std::back_inserter(report.advice));
  } else {
    explain_wrong(grade, exam, report);
  }
  add_assumptions(grade.form, exam, report);
  add_check_of_form(grade.form, exam, report);
  return report;
}

Report report_on_choice(const Grade& grade, Examination& exam) {
  if (const auto doubt = doubt_about_form(grade.form, exam)) {
    return report_on_doubt(grade, *doubt, exam);
  }
  const std::optional<Variant> variant = variant_that_fits(grade, exam);
  if (variant && variant->may_be_meant) {
    if (is_as_required(grade.form, exam) || variant->fitting.settings.empty()) {
      return report_on_both_readings(grade, *variant, exam);
    }
    // Its form fails in any case, and its games get the benefit of the doubt.
    Form form = grade.form;
    form.convention = variant->convention;
    return report_on_games(grade_form(form, exam), exam);
  }
  const std::optional<Doubt> doubt =
      grade.is_right() ? doubt_about_right(grade, exam) : doubt_about_wrong(grade, exam);
  if (doubt) return report_on_doubt(grade, *doubt, exam);

  Report report = report_on_games(grade, exam);
  if (variant && !variant->fitting.settings.empty()) {
    report.right_with = variant->fitting.settings;
    report.offers.push_back(variant->fitting);
  }
  return report;
}

// This comes last, so that its pictures are read just once.
void add_container(const Form& form, Examination& exam, Report& report) {
  if (exam.awaited()) return;
  Call call = first_probe(form, exam);
  call.watches_heap = true;
  call.cpu_seconds = container::cpu_seconds_to_watch;
  const Reply* const watched = exam.listing.can_watch_heap ? &exam.ask(call).reply : nullptr;
  container::add_to_report(watched, exam.players_in(call), exam.exercise, exam.submission, report);
}

Report judge_so_far(Examination& exam) {
  const std::vector<Candidate> candidates = list_candidates(exam);
  if (auto broken = report_on_broken_file(candidates, exam)) return *broken;
  const std::optional<Form> form = choose(candidates, exam);
  if (exam.awaited()) return {};
  if (!form) return report_on_no_solution(candidates, exam);
  const Grade grade = grade_form(*form, exam);
  if (exam.awaited()) return {};
  if (const auto doubt = doubt_about_rivals(grade, candidates, exam)) {
    return {.findings = {doubt->reason}, .offers = doubt->offers};
  }
  Report report = report_on_choice(grade, exam);
  add_container(*form, exam, report);
  return report;
}

}  // namespace

std::variant<Request, Report> CountingJudge::next() {
  const std::optional<Call>& awaited = exam_.awaited();
  if (awaited) return exam_.request_for(*awaited);
  Report report = judge_so_far(exam_);
  if (!awaited) return report;
  if (awaited->edit && !report.command.empty()) early_report_ = std::move(report);
  return exam_.request_for(*awaited);
}

}  // namespace hotpotato::check
