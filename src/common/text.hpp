#pragma once

// Searching, cutting and reading text by its bytes. Whole characters are for unicode.hpp.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hotpotato {

/// Removes the text up to the first `separator`, or else all of it, and returns it. The separator
/// is dropped.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

inline std::string_view take_line(std::string_view& text) { return take_until(text, '\n'); }

/// One piece more than there are separators, so some may be empty.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces(std::ranges::count(text, separator) + 1);
  for (std::string_view& piece : pieces) piece = take_until(text, separator);
  return pieces;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_any(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

/// Nothing unless `text` is decimal digits alone, whose value fits a word.
inline std::optional<std::uint64_t> plain_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace hotpotato
