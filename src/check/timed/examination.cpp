#include "check/timed/examination.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/report/diagnostic.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {

void Examination::fail(const Requirement& requirement, std::string story, Lines dialog) {
  findings.faults.emplace(&requirement,
                          Fault{std::move(story), std::move(dialog), {requirement.mistake}});
}

std::string Examination::describe_end(const Run& run) {
  std::string deed = run.reply.limit.value_or("ended");
  if (run.end == End::crashed) {
    const Diagnostic trouble = describe_error(run.reply.error.value(), submission.sources);
    if (trouble.excuse) give_up(*trouble.excuse);
    if (!findings.report.error_line) findings.report.error_line = trouble.line;
    deed = "crashed: " + trouble.text;
  }
  if (run.typed.empty()) return fmt::format("At its start, your program {}.", deed);
  return fmt::format("When {} was typed at {}, your program {}.",
                     run.typed.back().empty() ? "Enter" : quote(run.typed.back()),
                     quote(question_in(run.screens[run.typed.size() - 1])), deed);
}

void Examination::fail_if_broken(const Run& run) {
  if (!run.has_broken() || findings.has_broken) return;
  findings.has_broken = true;
  findings.faults[&one_winner] = {
      describe_end(run), run.dialog(), {run.end == End::hung ? hangs : crashes}};
}

void Examination::give_up(std::string cause) {
  if (findings.report.findings.empty()) findings.report.findings = {std::move(cause)};
  findings.is_final = true;
}

}  // namespace hotpotato::check::timed
