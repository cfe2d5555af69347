// A file, a folder or a zip for each student. Two loose programs are never put together, since
// their names do not say whether they are one student's.

#include <map>
#include <set>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {
namespace {

bool may_hold_code(std::string_view top) {
  return top.ends_with('/') || is_zip_name(top) || language_of(top);
}

std::string_view owner_of(std::string_view top) {
  if (top.ends_with('/')) return top.substr(0, top.size() - 1);
  const std::string_view stem = without_ending(top);
  return stem.ends_with(".tar") ? without_ending(stem) : stem;
}

// The student's file or folder, with the folder of their section if they are in one.
std::string_view place_of(std::string_view path) {
  const std::string_view top = top_part(path);
  if (!top.ends_with('/') || !is_section_name(top)) return top;
  return path.substr(0, top.size() + top_part(path.substr(top.size())).size());
}

Claims plain_claims(Paths paths, const ReadText& /*read*/) {
  std::map<std::string_view, std::set<std::string_view>> code_by_owner;
  for (const std::string_view path : paths) {
    const std::string_view place = place_of(path);
    if (may_hold_code(place)) code_by_owner[owner_of(place)].insert(place);
  }

  Claims claims;
  for (const std::string_view path : paths) {
    const std::string_view place = place_of(path);
    const bool is_folder = place.ends_with('/');
    // So ann.pdf goes with ann.py, but hw.py and hw.java are two students.
    const bool is_shared = code_by_owner[owner_of(place)].size() > 1;
    const std::string name(is_shared && !is_folder ? place : owner_of(place));
    std::optional<Claim>& claim = claims.emplace_back();
    if (is_about_the_class(place) || (is_folder && is_section_name(place))) continue;
    claim = Claim{name, name, std::string(is_folder ? path.substr(place.size()) : name_part(path))};
  }
  return claims;
}

}  // namespace

bool is_section_name(std::string_view name) {
  if (top_part(name) != name) return false;
  constexpr std::size_t longest_label = 3;
  const std::string letters = name_key(printable(name));
  const auto is_labelled = [&](std::string_view word) {
    return letters.starts_with(word) && letters.size() <= word.size() + longest_label;
  };
  return is_labelled("section") || is_labelled("period");
}

const System& plain_class() {
  static constexpr System system{.name = "plain", .title = "a plain class", .claim = plain_claims};
  return system;
}

}  // namespace hotpotato::check::marking
