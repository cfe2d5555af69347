// Canvas names a file NAME[_LATE]_USERID_FILEID_ORIGINAL, and a typed answer or a link
// NAME[_LATE]_USERID_text.html or _link.html. Anonymous marking begins them [LATE_]anon_CODE.

#include <fmt/format.h>

#include <map>

#include "check/marking/marks.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "common/text.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

constexpr std::string_view anonymous_prefix = "anon_";

// `rest` is what follows the user's id.
std::optional<Claim> with_canvas_file(Claim claim, std::string_view rest) {
  if (rest != "text.html" && rest != "link.html") {
    const auto file_id = plain_number(take_until(rest, '_'));
    if (!file_id || rest.empty()) return std::nullopt;
    claim.order = *file_id;
  }
  claim.path = rest;
  return claim;
}

std::optional<Claim> canvas_claim(std::string_view path) {
  std::string_view rest = path;
  const bool begins_late = rest.starts_with("LATE_");
  if (begins_late) take_until(rest, '_');
  if (rest.starts_with(anonymous_prefix)) {
    take_until(rest, '_');
    const std::string code(take_until(rest, '_'));
    return with_canvas_file({std::string(anonymous_prefix) + code, code, "", begins_late}, rest);
  }

  // A name may have underscores and digits of its own.
  std::string name(take_until(rest, '_'));
  bool is_late = false;
  while (!rest.empty() && name == lower_case(name) && !contains_any(name, " ./")) {
    const std::string word(take_until(rest, '_'));
    if (is_all_digits(word)) {
      if (auto claim = with_canvas_file({name, word, "", is_late}, rest)) return claim;
    }
    is_late = word == "LATE";
    if (!is_late) name += "_" + word;
  }
  return std::nullopt;
}

Claims canvas_claims(std::span<const std::string_view> paths) {
  Claims claims;
  std::map<std::string, std::string> names_by_id;
  for (const std::string_view path : paths) {
    const std::optional<Claim>& claim = claims.emplace_back(canvas_claim(path));
    if (!claim) continue;
    // Then the number is no id, as in ann_2026_12_hw.py and bo_2026_12_hw.py.
    const std::string& first_name = names_by_id.emplace(claim->id, claim->student).first->second;
    if (first_name != claim->student) return Claims(paths.size());
  }
  return claims;
}

void write_canvas_marks(const MarkedClass& marked, output::Sink& out) {
  out.print("Student,ID,Section,{}\n", output::csv_cell(marked.scheme.title));
  for (const auto& [student, report, mark] : marked.results) {
    // Canvas would read the code 12abc as the id of user 12.
    const bool is_anonymous = student.name.starts_with(anonymous_prefix);
    out.print("{},{},,{}\n", output::csv_cell(student.name), is_anonymous ? "" : student.id,
              mark_text(mark));
  }
}

}  // namespace

const System& canvas() {
  static constexpr System system{.name = "canvas",
                                 .title = "Canvas",
                                 .claim = canvas_claims,
                                 .write_marks = write_canvas_marks,
                                 .how_to_import = "In Canvas, open Grades and choose Import.",
                                 .numbers_copies = true};
  return system;
}

}  // namespace hotpotato::check::marking
