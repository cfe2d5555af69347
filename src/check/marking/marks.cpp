#include "check/marking/marks.hpp"

#include <fmt/format.h>

#include <vector>

#include "check/submission/paths.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {

std::optional<Mark> read_mark(std::string_view text) {
  constexpr std::uint64_t highest_mark = 1'000'000;
  const auto whole = plain_number(take_until(text, '.'));
  if (!whole || *whole > highest_mark || text.size() > 2) return std::nullopt;
  const auto hundredths = plain_number(fmt::format("{:0<2}", text));
  if (!hundredths) return std::nullopt;
  return static_cast<Mark>(*whole * 100 + *hundredths);
}

std::optional<Mark> read_exported_mark(std::string_view text) {
  const std::size_t sign = text.find_last_of(".,");
  if (sign == std::string_view::npos) return read_mark(text);
  std::string whole(text.substr(0, sign));
  std::erase(whole, text[sign] == '.' ? ',' : '.');
  const std::string_view decimals = text.substr(sign + 1);
  if (!is_all_digits(decimals)) return std::nullopt;
  const std::optional<Mark> mark = read_mark(fmt::format("{}.{}", whole, decimals.substr(0, 2)));
  const bool rounds_up = decimals.size() > 2 && decimals[2] >= '5';
  return mark && rounds_up ? *mark + 1 : mark;
}

Mark share_of(Mark mark, std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<Mark>((mark * part + whole / 2) / whole);
}

std::optional<Scale> read_scale(std::string_view text) {
  std::vector<Mark> marks;
  for (const std::string_view piece : split(text, ',')) {
    const std::optional<Mark> mark = read_mark(trim(piece));
    if (!mark || (!marks.empty() && *mark > marks.back())) return std::nullopt;
    marks.push_back(*mark);
  }
  if (marks.size() != 3) return std::nullopt;
  return Scale{marks[0], marks[1], marks[2]};
}

std::string mark_text(std::optional<Mark> mark) {
  if (!mark) return "";
  if (*mark % 100 == 0) return fmt::to_string(*mark / 100);
  std::string text = fmt::format("{}.{:02}", *mark / 100, *mark % 100);
  if (text.ends_with('0')) text.pop_back();
  return text;
}

// The number of games won says nothing: always naming the first player wins more than a slip does.
std::optional<Mark> mark_of(const Report& report, const Scheme& scheme) {
  if (report.verdict() == Verdict::unchecked) return std::nullopt;
  const Scale& scale = scheme.scale;
  const bool is_right = report.passed() == report.cases() &&
                        !report.has_failed(Check::Topic::form) &&
                        !report.has_failed(Check::Topic::memory);
  Mark mark = report.is_near() ? scale.near : scale.wrong;
  if (is_right) mark = scale.right;
  if (scheme.is_timed) mark = share_of(scale.right, report.passed(), report.cases());
  if (report.has_failed(Check::Topic::container)) mark = share_of(mark, scale.near, scale.right);
  return mark;
}

}  // namespace hotpotato::check::marking
