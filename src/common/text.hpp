#pragma once

// Searching and cutting text by its bytes. What needs whole characters is in unicode.hpp.

#include <algorithm>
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

}  // namespace hotpotato
