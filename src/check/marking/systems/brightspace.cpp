// Brightspace names an attempt "USERID-FOLDERID - NAME - Dec 1, 2026 1002 AM", and then "/FILE" or
// " - FILE". Its export does not have that id, so students are found there by name.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

constexpr std::string_view part_separator = " - ";

bool is_year(const std::string& word) {
  return word.size() == 4 && word.starts_with("20") && is_all_digits(word);
}

// Text that sorts as the dates do. The day may come before the month, and the clock may have 24
// hours. It is empty for a month in another language, whose attempts then count as one.
std::optional<std::string> sortable_date(std::string_view date) {
  constexpr auto months = std::to_array<std::string_view>(
      {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  const std::vector<std::string> words = words_of(date);
  const auto year = std::ranges::find_if(words, is_year);
  if (year == words.end() || year - words.begin() < 2) return std::nullopt;

  const bool is_day_first = is_all_digits(words[0]);
  const std::optional<std::uint64_t> day = plain_number(words[is_day_first ? 0 : 1]);
  const std::string month_name = words[is_day_first ? 1 : 0].substr(0, 3);
  const auto month = std::ranges::find(months, month_name) - months.begin();
  std::string digits = fmt::to_string(fmt::join(year + 1, words.end(), ""));
  const bool is_afternoon = digits.ends_with("pm");
  const bool has_twelve_hours = is_afternoon || digits.ends_with("am");
  std::erase_if(digits, [](char letter) { return !is_digit(letter); });
  std::optional<std::uint64_t> time = plain_number(digits);
  if (!day || !time) return std::nullopt;
  if (month == std::ssize(months)) return "";
  if (has_twelve_hours) time = *time % 1200 + (is_afternoon ? 1200 : 0);
  return fmt::format("{}{:02}{:02}{:04}", *year, month, *day, *time);
}

std::optional<Claim> brightspace_claim(std::string_view path) {
  const std::string_view top = path.substr(0, path.find('/'));
  const std::size_t ids_end = top.find(part_separator);
  std::string_view folder_id = top.substr(0, ids_end);
  const std::string user_id(take_until(folder_id, '-'));
  if (ids_end == std::string_view::npos || !is_all_digits(user_id) || !is_all_digits(folder_id)) {
    return std::nullopt;
  }

  // The name may have the separator in it too, so it ends at the first part that is a date.
  const std::size_t name_at = ids_end + part_separator.size();
  for (std::size_t name_end = top.find(part_separator, name_at); name_end < top.size();) {
    const std::size_t date_at = name_end + part_separator.size();
    const std::size_t date_end = std::min(top.find(part_separator, date_at), top.size());
    if (const auto date = sortable_date(top.substr(date_at, date_end - date_at))) {
      const std::size_t file_at = date_end + (date_end == top.size() ? 1 : part_separator.size());
      if (file_at > path.size()) return std::nullopt;
      return Claim{.student = std::string(top.substr(name_at, name_end - name_at)),
                   .id = user_id,
                   .path = std::string(path.substr(file_at)),
                   .attempt = *date};
    }
    name_end = date_end;
  }
  return std::nullopt;
}

// The title is "NAME Points Grade <Numeric MaxPoints:20 Weight:10>", or ends at "Grade".
std::optional<Column> brightspace_column(std::string_view title, std::size_t index) {
  constexpr std::string_view label = "MaxPoints:";
  const std::size_t name_size = title.rfind(" Points Grade");
  if (name_size == std::string_view::npos) return std::nullopt;
  Column column{index, std::string(title.substr(0, name_size)), std::nullopt};
  if (const std::size_t label_at = title.rfind(label); label_at != std::string_view::npos) {
    const std::string_view number = title.substr(label_at + label.size());
    column.maximum = read_exported_mark(number.substr(0, number.find_first_of(" >")));
  }
  return column;
}

std::optional<Layout> brightspace_layout(const Sheet& sheet) {
  const auto first_names = sheet.column_titled("First Name");
  const auto last_names = sheet.column_titled("Last Name");
  const auto end_of_line = sheet.column_titled("End-of-Line Indicator");
  const auto usernames = sheet.column_titled("Username");
  const auto ids = sheet.column_titled("OrgDefinedId");
  if (!first_names || !last_names || !end_of_line || !(usernames || ids)) return std::nullopt;

  Layout layout;
  for (std::size_t index = 0; index < sheet.titles().size(); ++index) {
    const std::string_view title = sheet.titles()[index];
    if (const std::optional<Column> column = brightspace_column(title, index)) {
      layout.columns.push_back(*column);
    } else if (!has_word(title, {"grade", "subtotal", "scheme"})) {
      layout.kept_columns.push_back(index);
    }
  }

  // A site chooses which name comes first, and may put the username or the number before both.
  KeyIndex rows;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    const std::string& first = sheet.cell(row, *first_names);
    const std::string& last = sheet.cell(row, *last_names);
    std::set<std::string> keys;
    for (const std::optional<std::size_t> column : {std::optional<std::size_t>(), usernames, ids}) {
      const std::string prefix = column ? sheet.cell(row, *column) : "";
      keys.insert(name_key(fmt::format("{} {} {}", prefix, first, last)));
      keys.insert(name_key(fmt::format("{} {} {}", prefix, last, first)));
    }
    for (const std::string& key : keys) rows.add(key, row);
  }
  layout.match = [rows](const Student& student) {
    return Match{rows.find(name_key(student.name))};
  };
  return layout;
}

}  // namespace

const System& brightspace() {
  static constexpr System system{
      .name = "brightspace",
      .title = "Brightspace",
      .claim = claim_each<brightspace_claim>,
      .layout_of = brightspace_layout,
      .how_to_export = "open Grades, and export the points grades with the first and last names",
      .how_to_import = "open Grades and choose Import"};
  return system;
}

}  // namespace hotpotato::check::marking
