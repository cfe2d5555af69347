#include "check/report/report.hpp"

#include <algorithm>

#include "common/mistakes.hpp"

namespace hotpotato::check {
namespace {

bool plays_every_round(std::string_view mistake) {
  for (const mistakes::Mistake& known : mistakes::all) {
    if (known.name == mistake) return (known.deviation & mistakes::need_no_game) == 0;
  }
  return mistake == mistakes::seat_off_by_one || mistake == bad_narration;
}

}  // namespace

Verdict Report::verdict() const {
  if (std::ranges::count(checks, Check::Result::failed, &Check::result) > 0) return Verdict::fail;
  const auto is_open = [](const Check& check) {
    return check.result == Check::Result::not_tested && check.topic != Check::Topic::memory;
  };
  return cases() == 0 || std::ranges::any_of(checks, is_open) ? Verdict::unchecked : Verdict::pass;
}

bool Report::has_failed(Check::Topic topic) const {
  return std::ranges::any_of(checks, [topic](const Check& check) {
    return check.topic == topic && check.result == Check::Result::failed;
  });
}

std::size_t Report::passed() const {
  return std::ranges::count_if(checks, [](const Check& check) {
    return check.is_case() && check.result == Check::Result::met;
  });
}

std::size_t Report::cases() const { return std::ranges::count_if(checks, &Check::is_case); }

bool Report::is_near() const {
  std::vector<std::string_view> named = mistakes;
  std::erase(named, wrong_container);
  const bool has_right_answers = cases() > 0 && passed() == cases();
  if (has_right_answers) return named.size() == 1;
  if (has_failed(Check::Topic::form)) return false;
  return !lines.empty() || (named.size() == 1 && plays_every_round(named.front()));
}

}  // namespace hotpotato::check
