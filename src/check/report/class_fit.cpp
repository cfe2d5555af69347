#include "check/report/class_fit.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/text.hpp"

namespace hotpotato::check {
namespace {

using Voters = std::vector<const Report*>;

bool is_waiting(const Report& report) {
  return report.verdict() == Verdict::unchecked && !report.right_with.empty();
}

// Room for more players than were promised is right too.
bool suits(const Setting& needed, const Setting& given) {
  if (needed.option != given.option) return false;
  if (needed.option == "most-players") {
    return plain_number(given.value) <= plain_number(needed.value);
  }
  return needed.value == given.value;
}

// `assumed` has the settings that change nothing but the verdict of those who wait.
bool is_right_with(const Report& report, const Setting& given, const std::set<Setting>& assumed) {
  const auto needed = std::ranges::find(report.right_with, given.option, &Setting::option);
  if (needed != report.right_with.end()) return suits(*needed, given);
  return assumed.contains(given) || given.option == "most-players" || given.option == "least-count";
}

}  // namespace

std::optional<ClassFit> fit_of_class(std::span<const Report> reports) {
  Voters voters;
  std::map<Setting, std::size_t> needs;
  std::set<Setting> assumed;
  for (const Report& report : reports) {
    if (report.verdict() == Verdict::pass || !report.right_with.empty()) voters.push_back(&report);
    for (const Setting& setting : report.right_with) ++needs[setting];
    if (!is_waiting(report) || report.offers.empty()) continue;
    // Of its two readings, the last is the one that we assumed.
    const std::vector<Setting>& last = report.offers.back().settings;
    if (last != report.right_with) assumed.insert(last.begin(), last.end());
  }

  std::map<std::string_view, Setting> best;
  for (const Setting& setting : assumed) best.emplace(setting.option, setting);
  for (const auto& [setting, students] : needs) {
    if (students > 1 && 2 * students > voters.size()) {
      best.insert_or_assign(setting.option, setting);
    }
  }
  if (best.empty()) return std::nullopt;

  ClassFit fit;
  for (const auto& [option, setting] : best) fit.settings.push_back(setting);
  fit.waiting = std::ranges::count_if(reports, is_waiting);
  fit.right = std::ranges::count_if(voters, [&](const Report* report) {
    const auto is_given = [&](const Setting& needed) { return best.contains(needed.option); };
    const auto suits_it = [&](const Setting& given) {
      return is_right_with(*report, given, assumed);
    };
    return std::ranges::all_of(report->right_with, is_given) &&
           std::ranges::all_of(fit.settings, suits_it);
  });
  return fit;
}

}  // namespace hotpotato::check
