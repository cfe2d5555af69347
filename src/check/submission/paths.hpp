#pragma once

// The parts of a path such as "src/ring.py".

#include <algorithm>
#include <array>
#include <string_view>

#include "check/words.hpp"

namespace hotpotato::check {

/// "src/", or nothing.
inline std::string_view folder_part(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

/// "ring.py"
inline std::string_view name_part(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// ".py", or nothing.
inline std::string_view ending_part(std::string_view path) {
  const std::string_view name = name_part(path);
  return name.substr(std::min(name.size(), name.rfind('.')));
}

/// "src/ring"
inline std::string_view without_ending(std::string_view path) {
  return path.substr(0, path.size() - ending_part(path).size());
}

/// The outermost folder with its `/`, or else the whole path.
inline std::string_view top_part(std::string_view path) {
  return path.substr(0, std::min(path.size(), path.find('/')) + 1);
}

inline bool is_zip_name(std::string_view path) { return lower_case(ending_part(path)) == ".zip"; }

/// Whether it is an archive of a kind that we do not open.
inline bool is_other_archive(std::string_view path) {
  constexpr auto endings = std::to_array<std::string_view>(
      {".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst"});
  return std::ranges::count(endings, lower_case(ending_part(path))) > 0;
}

inline bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace hotpotato::check
