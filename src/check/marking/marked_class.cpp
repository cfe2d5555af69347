#include "check/marking/marked_class.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "check/container/verdict.hpp"
#include "check/marking/systems/system.hpp"
#include "check/report/class_fit.hpp"
#include "check/report/writers.hpp"
#include "check/submission/paths.hpp"
#include "check/words.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

// A teacher needs to know what came in place of code.
std::string what_came_instead(const Student& student) {
  std::vector<std::string> paths;
  paths.reserve(student.uploads.size());
  for (const Upload& upload : student.uploads) paths.push_back(upload.path);
  const bool is_packed = std::ranges::any_of(paths, is_other_archive);
  return fmt::format(
      "We found no Python, JavaScript, Java, C or C++ file to run. What came is {}.{}",
      printable(listed(paths), 300),
      is_packed ? " Only a zip is opened, so unpack it by hand." : "");
}

// If an exercise has several parts, the students' files share names. A section's files do not.
void doubt_sections(const std::vector<Student>& students, std::vector<Report>& reports) {
  std::map<std::string, int> uses;
  for (const Student& student : students) {
    for (const std::string& path : student.programs) ++uses[lower_case(path)];
  }
  const auto is_unique = [&](const std::string& path) { return uses.at(lower_case(path)) == 1; };
  for (std::size_t index = 0; index < students.size(); ++index) {
    const std::vector<std::string>& programs = students[index].programs;
    if (programs.size() < 2 || std::ranges::none_of(programs, is_unique)) continue;
    reports[index] = {
        .findings = {"It holds several separate programs about the game, so it may be a section "
                     "and not a student. If so, mark it by itself, or give it a name such as "
                     "Section A. If not, look at it yourself."}};
  }
}

void find_same_code(MarkedClass& marked) {
  std::map<std::uint64_t, std::vector<std::size_t>> authors;
  for (std::size_t index = 0; index < marked.results.size(); ++index) {
    const std::uint64_t code = marked.results[index].student.code;
    if (code != 0) authors[code].push_back(index);
  }
  for (auto& [code, indexes] : authors) {
    if (indexes.size() > 1) marked.same_code.push_back(std::move(indexes));
  }
  std::ranges::sort(marked.same_code);
  for (std::size_t group = 0; group < marked.same_code.size(); ++group) {
    for (const std::size_t index : marked.same_code[group]) marked.results[index].same_code = group;
  }
}

void add_first_notices(MarkedClass& marked) {
  if (marked.is_anonymous) {
    marked.notices.emplace_back(
        "This work is anonymous, and Canvas imports neither marks nor feedback for anonymous "
        "work. Enter the marks by hand, or turn off anonymous grading and download it again.");
  }
  if (!marked.warning.empty()) marked.notices.push_back(marked.warning);
  if (marked.scheme.scaled_from) {
    marked.notices.push_back(
        fmt::format("Your marks out of {} were scaled to the gradebook's column, out of {}.",
                    mark_text(marked.scheme.scaled_from), mark_text(marked.scheme.scale.right)));
  }
}

void add_notices_on_containers(std::string counts, MarkedClass& marked) {
  bool is_required = false;
  std::vector<std::string> untested;
  for (const Result& result : marked.results) {
    const std::vector<Check>& checks = result.report.checks;
    const auto check = std::ranges::find(checks, Check::Topic::container, &Check::topic);
    if (check == checks.end()) continue;
    is_required = true;
    if (check->result == Check::Result::not_tested && result.mark > Mark{0}) {
      untested.push_back(result.student.name);
    }
  }
  if (!counts.empty() && !is_required) {
    counts += fmt::format(
        " No mark depends on that. To require one, choose the exercise on the Check page, or give "
        "the command {}.",
        marked.scheme.is_timed ? "--exercise timed-list"
                               : "--require queue or --require own,queue");
  }
  if (!counts.empty()) marked.notices.push_back(counts);
  if (untested.empty()) return;
  marked.notices.push_back(fmt::format(
      "We could not test the container of {}, and took nothing off for it. Look at it yourself.",
      some_of(untested)));
}

void warn_of_other_options(std::span<const Report> reports, MarkedClass& marked) {
  const std::optional<ClassFit> fit = fit_of_class(reports);
  if (!fit) return;
  std::string stakes;
  if (fit->waiting > 0) {
    stakes += fmt::format(" {} {} unchecked until you say what your exercise is.", fit->waiting,
                          fit->waiting == 1 ? "is" : "are");
  }
  const auto would_change = [&](const Report& report) {
    return report.verdict() == Verdict::fail &&
           std::ranges::find_first_of(report.right_with, fit->settings) != report.right_with.end();
  };
  const std::string_view cure = std::ranges::any_of(reports, would_change)
                                    ? "If that is your exercise, do not use these marks, but mark"
                                    : "If that is your exercise, mark";
  const std::string count = fmt::format("{} of {} {} right with that.", fit->right, reports.size(),
                                        fit->right == 1 ? "is" : "are");
  marked.warning = fmt::format("The class fits {0} best: {1}{2} {3} the class again with {0}.",
                               flags_of(fit->settings), count, stakes, cure);
  marked.offer = {fmt::format("The class fits the exercise on this button best: {}{} {} it again",
                              count, stakes, cure),
                  fit->settings};
}

}  // namespace

std::string some_of(std::vector<std::string> names, std::size_t most_named) {
  if (names.size() > most_named + 1) {
    const std::size_t others = names.size() - most_named;
    names.resize(most_named);
    names.push_back(fmt::format("{} others", others));
  }
  return listed(names);
}

MarkedClass mark_class(Download download, std::vector<Report> reports, const Scheme& scheme) {
  if (download.system == &plain_class()) doubt_sections(download.students, reports);
  MarkedClass marked{.system = download.system, .scheme = scheme};
  marked.left_out = std::move(download.left_out);
  warn_of_other_options(reports, marked);
  std::string containers = container::count_in_class(reports);
  for (std::size_t index = 0; index < reports.size(); ++index) {
    Student& student = download.students[index];
    Report& report = reports[index];
    report.path = "submissions/" + student.folder;
    for (std::string& finding : report.findings) {
      if (finding == has_no_source) finding = what_came_instead(student);
    }
    if (marked.system == &canvas() && is_anonymous(student)) marked.is_anonymous = true;
    const std::optional<Mark> mark = mark_of(report, scheme);
    marked.results.push_back({std::move(student), std::move(report), mark});
  }
  find_same_code(marked);
  add_first_notices(marked);
  add_notices_on_containers(std::move(containers), marked);
  return marked;
}

}  // namespace hotpotato::check::marking
