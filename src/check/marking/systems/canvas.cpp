// Canvas names a file NAME[_LATE]_USERID_FILEID_ORIGINAL, and a typed answer or a link
// NAME[_LATE]_USERID_text.html or _link.html. Anonymous marking begins them [LATE_]anon_CODE. For
// group work, NAME is the group's, and USERID is that of the member whose mark the group gets.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/submission.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

constexpr std::string_view anonymous_prefix = "anon_";

bool is_typed_answer(std::string_view name) { return name == "text.html" || name == "link.html"; }

// `rest` is what follows the user's id.
std::optional<Claim> with_canvas_file(Claim claim, std::string_view rest) {
  if (!is_typed_answer(rest)) {
    const auto file_id = plain_number(take_until(rest, '_'));
    if (!file_id || rest.empty()) return std::nullopt;
    claim.file_id = *file_id;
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

// team_1_101_9001_hw.py is user 1's file 9001_hw.py, or else the group team_1's file hw.py.
std::optional<Claim> as_numbered_group(const Claim& claim) {
  if (claim.is_late || claim.file_id == 0 || claim.id.size() > 2) return std::nullopt;
  return with_canvas_file({claim.student + "_" + claim.id, fmt::to_string(claim.file_id), ""},
                          claim.path);
}

// Canvas numbers files as they come, so those of one assignment are close together.
void settle_numbered_groups(Claims& claims) {
  std::optional<std::uint64_t> sure_file_id;
  for (const std::optional<Claim>& claim : claims) {
    if (claim && claim->file_id > 0 && !as_numbered_group(*claim)) sure_file_id = claim->file_id;
  }
  for (std::optional<Claim>& claim : claims) {
    const std::optional<Claim> group = claim ? as_numbered_group(*claim) : std::nullopt;
    if (!group) continue;
    const std::uint64_t usual = sure_file_id.value_or(std::max(claim->file_id, group->file_id));
    const auto distance = [&](std::uint64_t id) { return id > usual ? id - usual : usual - id; };
    if (is_typed_answer(group->path) || distance(group->file_id) < distance(claim->file_id)) {
      claim = group;
    }
  }
}

Claims canvas_claims(Paths paths, const ReadText& read) {
  Claims claims = claim_each<canvas_claim>(paths, read);
  settle_numbered_groups(claims);
  std::map<std::string, std::string> names_by_id;
  for (const std::optional<Claim>& claim : claims) {
    if (!claim) continue;
    // Then the number is no id, as in ann_2026_12_hw.py and bo_2026_12_hw.py.
    const std::string& first_name = names_by_id.emplace(claim->id, claim->student).first->second;
    if (first_name != claim->student) return Claims(paths.size());
  }
  return claims;
}

// An assignment's title is "NAME (ID)". The rows above the first ID end with the points possible.
std::optional<Layout> canvas_layout(const Sheet& sheet) {
  const std::optional<std::size_t> ids = sheet.column_titled("ID");
  const std::optional<std::size_t> section = sheet.column_titled("Section");
  if (!ids || !section) return std::nullopt;

  Layout layout;
  std::size_t& first_row = layout.first_student_row;
  while (first_row < sheet.rows.size() && sheet.cell(first_row, *ids).empty()) ++first_row;
  for (std::size_t column = 0; column < sheet.titles().size(); ++column) {
    const std::string_view title = sheet.titles()[column];
    const std::size_t bracket = title.rfind('(');
    const bool ends_with_id = bracket != std::string_view::npos && title.ends_with(')') &&
                              is_all_digits(title.substr(bracket + 1, title.size() - bracket - 2));
    if (column <= *section) {
      layout.kept_columns.push_back(column);
    } else if (ends_with_id) {
      layout.columns.push_back({column, std::string(trim(title.substr(0, bracket))),
                                read_exported_mark(sheet.cell(first_row - 1, column))});
    }
  }

  KeyIndex rows;
  for (std::size_t row = first_row; row < sheet.rows.size(); ++row) {
    rows.add(id_key(sheet.cell(row, *ids)), row);
  }
  layout.match = [rows](const Student& student) { return Match{rows.find(id_key(student.id))}; };
  return layout;
}

// Canvas shows the feedback under the name of the file whose id it has, so code suits it best.
std::string canvas_feedback_name(const Student& student) {
  if (is_anonymous(student) || student.uploads.empty()) return "";
  const Upload file = std::ranges::max(student.uploads, {}, [](const Upload& upload) {
    return std::pair(language_of(upload.path).has_value(), upload.file_id);
  });
  if (file.file_id == 0) return "";
  // The first two numbers between underscores are taken for the ids.
  std::string name = name_key(student.name);
  if (is_all_digits(name)) name.insert(0, "group");
  return fmt::format("{}_{}_{}_feedback.txt", name, student.id, file.file_id);
}

}  // namespace

bool is_anonymous(const Student& student) {
  return student.name == std::string(anonymous_prefix) + student.id;
}

const System& canvas() {
  static constexpr System system{
      .name = "canvas",
      .title = "Canvas",
      .claim = canvas_claims,
      .layout_of = canvas_layout,
      .feedback_name = canvas_feedback_name,
      .how_to_export = "open Grades and choose Export",
      .how_to_import = "open Grades and choose Import",
      .how_to_send_feedback = "open the assignment and choose Re-Upload Submissions",
      .numbers_copies = true};
  return system;
}

}  // namespace hotpotato::check::marking
