// Moodle puts FULLNAME_ID_assignsubmission_KIND before a file's name, and then `/`, `_` or `_/`.
// For group work, the name and the id are the group's, and the default group has no id.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "common/text.hpp"

namespace hotpotato::check::marking {
namespace {

std::optional<Claim> moodle_claim(std::string_view path) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t marker_at = top_part(path).find(marker);
  if (marker_at == std::string_view::npos || marker_at == 0) return std::nullopt;
  const std::size_t kind_end = path.find_first_of("_/", marker_at + marker.size());
  if (kind_end == std::string_view::npos) return std::nullopt;

  const std::string_view who = path.substr(0, marker_at);
  const std::size_t name_size = who.rfind('_');
  const bool has_id = name_size != std::string_view::npos;
  const std::string_view id = has_id ? who.substr(name_size + 1) : who;
  if (has_id && !is_all_digits(id)) return std::nullopt;

  std::string_view own_path = path.substr(kind_end + 1);
  if (own_path.starts_with('/')) own_path.remove_prefix(1);
  return Claim{std::string(who.substr(0, name_size)), std::string(id), std::string(own_path)};
}

// "Participant 12" gives "12", in any language.
std::string_view participant_number(std::string_view identifier) {
  return identifier.substr(identifier.find_last_not_of("0123456789") + 1);
}

// The teacher may have added a row of averages.
bool is_participant(const SheetRow& row) {
  return !participant_number(row.cells[0]).empty() && !is_all_digits(row.cells[0]);
}

// The titles are in the teacher's language, so the columns are known by what they hold. The grade
// stands just before its maximum, which is the last number that is the same in every row.
std::optional<Column> moodle_grades(const Sheet& sheet) {
  const std::span students = std::span(sheet.rows).subspan(1);
  std::optional<Column> grades;
  for (std::size_t column = 3; column + 2 < sheet.titles().size(); ++column) {
    const std::optional<Mark> maximum = read_exported_mark(sheet.cell(1, column));
    const auto fits = [&](const SheetRow& row) {
      const std::string& grade = row.cells[column - 1];
      if (!is_participant(row)) return true;
      return read_exported_mark(row.cells[column]) == maximum &&
             (grade.empty() || grade == "-" || read_exported_mark(grade));
    };
    if (maximum && std::ranges::all_of(students, fits)) grades = Column{column - 1, "", maximum};
  }
  return grades;
}

// If there are comments, they follow "Last modified (grade)", whose cells are never empty.
std::optional<std::size_t> moodle_comments(const Sheet& sheet) {
  const std::size_t last = sheet.titles().size() - 1;
  const bool follows_date =
      sheet.titles()[last - 1].ends_with(')') && !sheet.titles()[last].ends_with(')');
  const auto is_empty = [&](const SheetRow& row) {
    return is_participant(row) && row.cells[last].empty();
  };
  return follows_date || std::ranges::any_of(sheet.rows, is_empty) ? std::optional(last)
                                                                   : std::nullopt;
}

// A group's id may equal a student's, so an id alone proves nothing.
std::function<Match(const Student&)> moodle_matcher(const Sheet& sheet, std::size_t grades) {
  KeyIndex members;
  KeyIndex participants;
  std::vector<std::string> names(sheet.rows.size());
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    if (!is_participant(sheet.rows[row])) continue;
    // The group stands before the grade, or before the marker who stands there.
    for (std::size_t column = std::max<std::size_t>(2, grades - 2); column < grades; ++column) {
      members.add(name_key(sheet.cell(row, column)), row);
    }
    participants.add(id_key(participant_number(sheet.cell(row, 0))), row);
    names[row] = name_key(sheet.cell(row, 1));
  }
  // Anonymous marking names everybody by this word.
  const std::string& identifier = sheet.cell(1, 0);
  const std::string participant =
      name_key(identifier.substr(0, identifier.size() - participant_number(identifier).size()));

  return [=](const Student& student) {
    const std::string name = name_key(student.name);
    std::vector<std::size_t> rows = participants.find(id_key(student.id));
    std::erase_if(rows, [&](std::size_t row) {
      return name != participant && (names[row].empty() || !contains(name, names[row]));
    });
    const std::vector<std::size_t> group = members.find(name);
    return group.empty() ? Match{rows} : Match{group, true};
  };
}

std::optional<Layout> moodle_layout(const Sheet& sheet) {
  if (sheet.rows.size() < 2 || !is_participant(sheet.rows[1])) return std::nullopt;

  Layout layout{.comment_column = moodle_comments(sheet)};
  layout.kept_columns.resize(sheet.titles().size());
  std::iota(layout.kept_columns.begin(), layout.kept_columns.end(), 0);
  if (const std::optional<Column> grades = moodle_grades(sheet)) {
    layout.columns.push_back(*grades);
    layout.match = moodle_matcher(sheet, grades->index);
  }
  return layout;
}

std::string moodle_feedback_name(const Student& student) {
  if (!is_all_digits(student.id) || student.name == student.id) return "";
  // Moodle splits the name at underscores, and passes over a hidden file.
  std::string name = student.name;
  std::ranges::replace_if(
      name, [](char letter) { return contains_any("_\\.~", {&letter, 1}); }, ' ');
  return fmt::format("{}_{}_assignsubmission_file_feedback.txt", name, student.id);
}

}  // namespace

const System& moodle() {
  static constexpr System system{
      .name = "moodle",
      .title = "Moodle",
      .claim = claim_each<moodle_claim>,
      .layout_of = moodle_layout,
      .feedback_name = moodle_feedback_name,
      .how_to_export = "open the assignment's submissions and choose Download grading worksheet",
      .how_to_import =
          "choose Upload grading worksheet, and allow it to update records that were modified "
          "more recently",
      .how_to_send_feedback = "choose Upload multiple feedback files in a zip"};
  return system;
}

}  // namespace hotpotato::check::marking
