#include "check/timed/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check/container/verdict.hpp"
#include "check/report/diagnostic.hpp"
#include "check/submission/imports.hpp"
#include "check/words.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace timed {
namespace {

constexpr std::array trials{learn_opening,     try_same_seeds,     try_holds,   play_duels,
                            try_fuses,         play_circles,       try_circles, try_whole_names,
                            try_playing_again, try_too_few_players};

void choose_program(Examination& exam, const Listing& listing) {
  if (exam.exercise.command) return;
  Lines paths;
  for (const File* source : main_files_of(exam.submission)) paths.push_back(source->path);
  if (paths.empty()) {
    exam.give_up("No file starts a program: there is no main.");
    return;
  }
  if (paths.size() > 1) {
    exam.give_up(fmt::format("Several files could start the game: {}. Check the one that does.",
                             printable(listed(paths), 600)));
    return;
  }
  exam.findings.report.tried = printable(paths.front());
  for (std::size_t index = 0; index < listing.callables.size(); ++index) {
    const Callable& callable = listing.callables[index];
    if (callable.kind != Callable::Kind::program || callable.file != paths.front()) continue;
    exam.player = Player(index, exam.exercise.fuse);
    return;
  }
  if (!listing.broken.empty()) {
    const Diagnostic trouble = describe_error(listing.broken.front(), exam.submission.sources);
    exam.findings.report = report_on_load(trouble, listing.version);
  }
  exam.give_up("No file starts a program: there is no main.");
}

Report report_of(const Findings& findings) {
  Report report = findings.report;
  if (!report.findings.empty()) return report;
  Lines untested;
  for (const Requirement* requirement : requirements) {
    Check check{Check::Topic::dialog, std::string(requirement->title), Check::Result::not_tested};
    if (const auto fault = findings.faults.find(requirement); fault != findings.faults.end()) {
      const auto& [story, dialog, mistakes] = fault->second;
      check.result = Check::Result::failed;
      check.remark = story;
      if (report.dialog.empty()) report.dialog = dialog;
      for (const std::string_view mistake : mistakes) {
        if (std::ranges::count(report.mistakes, mistake) == 0) report.mistakes.push_back(mistake);
      }
    } else if (findings.doubts.contains(requirement)) {
      check.remark = findings.doubts.at(requirement);
    } else if (findings.met.contains(requirement)) {
      check.result = Check::Result::met;
    }
    if (!check.remark.empty()) report.findings.push_back(check.remark);
    if (check.result == Check::Result::not_tested) untested.push_back(check.name);
    report.checks.push_back(check);
  }
  if (!untested.empty()) {
    report.findings.push_back(fmt::format(
        "Not tested, and so given no point: whether it {}. {}",
        fmt::join(untested, "; whether it "),
        findings.faults.empty() ? "Play it by hand." : "Mend what is wrong, and check it again."));
  }
  if (report.findings.empty()) report.findings = {"Its dialog met all nine requirements."};
  return report;
}

}  // namespace
}  // namespace timed

TimedJudge::TimedJudge(const Exercise& exercise, Submission submission, const Listing& listing)
    : exam_{exercise, std::move(submission), timed::Player(0, exercise.fuse)},
      can_watch_heap_(listing.can_watch_heap) {
  timed::choose_program(exam_, listing);
}

std::variant<Request, Report> TimedJudge::next() {
  for (; trials_done_ < timed::trials.size() && !exam_.findings.is_final; ++trials_done_) {
    timed::Findings before = exam_.findings;
    timed::trials.at(trials_done_)(exam_);
    if (const std::optional<Request> request = exam_.player.awaited()) {
      exam_.findings = std::move(before);
      return *request;
    }
  }
  if (exam_.player.has_stood_idle) {
    return Report{
        .findings = {"Its time ran out while it was neither at work nor waiting for a line."},
        .offers = {{"If it makes a pause that we cannot skip", {{"seconds", "600"}}}}};
  }
  if (exam_.player.has_run_on) {
    exam_.give_up("It pauses in the game, but does not read a whole line there. Play it by hand.");
  }
  return add_container(timed::report_of(exam_.findings));
}

void TimedJudge::take(Reply reply) {
  if (is_watching_) {
    watched_ = std::move(reply);
  } else {
    exam_.player.take(std::move(reply));
  }
}

std::variant<Request, Report> TimedJudge::add_container(Report report) {
  if (!report.replay) return report;
  const Replay replay = *report.replay;
  if (can_watch_heap_ && !is_watching_) {
    is_watching_ = true;
    Request request = replay.request;
    request.watches_heap = true;
    request.cpu_seconds = container::cpu_seconds_to_watch;
    return request;
  }
  container::add_to_report(is_watching_ ? &watched_ : nullptr, replay.players, exam_.exercise,
                           exam_.submission, report);
  return report;
}

}  // namespace hotpotato::check
