#include "check/container/verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>

#include "check/container/declarations.hpp"
#include "check/container/finder.hpp"
#include "check/words.hpp"

namespace hotpotato::check::container {
namespace {

bool is_among(std::string_view word, const std::vector<std::string_view>& words) {
  return std::ranges::count(words, word) > 0;
}

// "a list" and "an int[]", but "java.util.ArrayList".
std::string with_article(const std::string& name) {
  if (name.empty() || name.find('.') != std::string::npos) return printable(name);
  const bool has_vowel =
      std::string_view("aeiouAEIOU").find(name.front()) != std::string_view::npos;
  return (has_vowel ? "an " : "a ") + printable(name);
}

std::string shape_of(const Finding& finding, Language language) {
  const auto has = [&](std::string_view word) { return is_among(word, finding.container.words); };
  // Only where types are declared is it worth saying.
  const char* const generic = has("generic") && language == Language::java ? "generic " : "";
  if (has("linked")) {
    return fmt::format(", a {}{} of nodes{}", generic, has("circular") ? "ring" : "chain",
                       has("queue") ? " that is used as a queue" : "");
  }
  if (!has("own")) return has("queue") ? ", used as a queue" : "";
  std::string kind = fmt::format(", a {}{}", generic, has("queue") ? "queue" : "class");
  if (finding.storage.empty()) return kind;
  return fmt::format("{} that keeps its items in {}", kind, with_article(finding.storage));
}

std::string remark_on_idle_class(const Finding& finding, const Recording& recording,
                                 const Submission& submission) {
  if (is_among("own", finding.container.words) || is_among("own", finding.doubtful)) return "";
  if (!finding.runner.empty()) {
    return fmt::format(", in your {}, which also runs the game", printable(finding.runner));
  }
  const std::optional<std::string> idle = class_named_as_container(submission.sources);
  if (!idle) return "";
  const bool was_seen = std::ranges::count(recording.classes, *idle, &Class::name) > 0;
  return fmt::format("; your {} {}", printable(*idle),
                     was_seen ? "takes no part in the rounds" : "is never used");
}

std::string sentence_on(const Finding& finding, const Recording& recording,
                        const Submission& submission) {
  const Container& container = finding.container;
  const std::string idle = remark_on_idle_class(finding, recording, submission);
  if (!container.name) {
    return fmt::format("It plays on no container: nothing that holds the players changes{}.", idle);
  }
  const std::string name = is_among("own", container.words)
                               ? "your own " + printable(*container.name)
                               : with_article(*container.name);
  const std::string file =
      submission.sources.size() > 1 ? " of " + printable(container.line.file) : "";
  return fmt::format("It plays on {}{} (line {}{}){}.", name,
                     shape_of(finding, submission.language), container.line.number, file, idle);
}

std::string demands_in(const std::vector<std::string_view>& words) {
  const std::map<std::string_view, std::string_view> meanings{
      {"queue", "is a queue, through which the players go round"},
      {"own", "is of a class that you wrote"},
      {"linked", "is made of your own linked nodes"},
      {"circular", "is a ring of your own nodes, in which the last links to the first"},
      {"generic", "is generic, so that it could hold any type"}};
  std::vector<std::string> demands;
  for (const auto& [word, meaning] : meanings) {
    if (is_among(word, words)) demands.emplace_back(meaning);
  }
  return fmt::format("a container that {}", fmt::join(demands, ", and that "));
}

Ending ending_of(const Reply& watched, const Report& report) {
  if (watched.error || watched.limit) return Ending::broken;
  const bool is_right = report.cases() > 0 && report.passed() == report.cases();
  return is_right ? Ending::right : Ending::wrong;
}

// `verdict` is that of the games.
Check check_of(const std::optional<Finding>& finding, const Exercise& exercise, Verdict verdict) {
  std::vector<std::string_view> lacking;
  std::vector<std::string_view> unseen;
  for (const std::string_view word : exercise.container_words) {
    if (finding && is_among(word, finding->container.words)) continue;
    (!finding || is_among(word, finding->doubtful) ? unseen : lacking).push_back(word);
  }
  Check check{Check::Topic::container, "plays on the required container", Check::Result::met};
  if (!lacking.empty()) {
    // While the games are unchecked there is no mark from which to take anything.
    const bool can_fail = verdict != Verdict::unchecked;
    check.result = can_fail ? Check::Result::failed : Check::Result::not_tested;
    check.remark = fmt::format("The exercise requires {}.", demands_in(lacking));
  } else if (!unseen.empty()) {
    check.result = Check::Result::not_tested;
    check.remark = fmt::format(
        "The exercise requires {}. That was not tested{}, so look at the code yourself.",
        demands_in(unseen), verdict == Verdict::fail ? ", and a mark loses nothing for it" : "");
  }
  return check;
}

std::string kind_of(const std::optional<Container>& container) {
  if (!container) return "one that we could not tell";
  if (!container->name) return "none";
  const auto has = [&](std::string_view word) { return is_among(word, container->words); };
  if (has("circular")) return "their own ring of nodes";
  if (has("linked")) return "their own chain of nodes";
  if (has("own")) return has("queue") ? "their own queue" : "another class of their own";
  return has("queue") ? "a ready-made queue" : "a ready-made list or array";
}

}  // namespace

void add_to_report(const Reply* watched, std::span<const std::string> players,
                   const Exercise& exercise, const Submission& submission, Report& report) {
  const bool is_required = !exercise.container_words.empty();
  if (watched == nullptr && !is_required) return;
  std::optional<Finding> finding;
  std::string sentence = "We cannot look at the container of this kind of program.";
  if (watched != nullptr) {
    const Recording recording = read_recording(watched->heap);
    finding = find_container(recording, players, ending_of(*watched, report), submission.sources);
    // If we could not follow its game, we may have watched for the wrong players.
    const bool was_followed = report.cases() > 0 || !report.right_with.empty();
    if (finding && !finding->container.name && !was_followed) finding.reset();
    sentence = finding ? sentence_on(*finding, recording, submission)
                       : "We could not tell which container it plays on.";
  }
  if (finding) report.container = finding->container;

  const Verdict before = report.verdict();
  if (is_required) {
    Check check = check_of(finding, exercise, before);
    if (!check.remark.empty()) sentence = check.remark = sentence + " " + check.remark;
    if (check.result == Check::Result::failed) report.mistakes.push_back(wrong_container);
    report.checks.push_back(std::move(check));
  }
  // A report begins with the reason for its verdict.
  const bool decides = report.verdict() != before;
  report.findings.insert(decides ? report.findings.begin() : report.findings.end(), sentence);
}

std::string count_in_class(std::span<const Report> reports) {
  const auto is_known = [](const Report& report) { return report.container.has_value(); };
  if (std::ranges::none_of(reports, is_known)) return "";
  std::map<std::string, std::size_t> students;
  for (const Report& report : reports) ++students[kind_of(report.container)];
  std::multimap<std::size_t, std::string, std::greater<>> commonest_first;
  for (const auto& [kind, count] : students) commonest_first.emplace(count, kind);
  std::vector<std::string> counts;
  for (const auto& [count, kind] : commonest_first) {
    const char* const verb = count == 1 ? " plays" : " play";
    counts.push_back(fmt::format("{}{} on {}", count, counts.empty() ? verb : "", kind));
  }
  return fmt::format("Containers: {}.", listed(counts));
}

}  // namespace hotpotato::check::container
