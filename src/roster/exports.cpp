#include "roster/exports.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/cells.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

// "Name (Original Name)", in the languages of Zoom that we know.
bool is_zoom_title(std::string_view title) {
  const std::size_t bracket = title.find('(');
  if (bracket == std::string_view::npos) return false;
  const std::string remark = title_key(title.substr(bracket));
  return contains(remark, "origin") || remark.starts_with("ursprung");
}

std::size_t hash_of(std::string_view text) { return std::hash<std::string>()(fold_case(text)); }

std::optional<std::size_t> column_titled(const Layout& layout, std::string_view keys) {
  for (std::size_t column = 0; column < layout.header.cells.size(); ++column) {
    if (is_among(title_key(layout.header.cell(column)), keys)) return column;
  }
  return std::nullopt;
}

// Google Classroom's "Date" and "Points", in any language, are the first two rows. Unlike the
// pupils, they have only half a name and no email.
bool starts_like_classroom(const Layout& layout, const Columns& columns, std::size_t email) {
  if (columns.size() != 2 || layout.width < 4 || layout.body.size() < 3) return false;
  const auto has_email = [&](const SampleRow& row) { return !row.cell(email).empty(); };
  const auto is_own = [&](const SampleRow& row) {
    return row.cell(columns[0]).empty() && !has_email(row);
  };
  return is_own(layout.body[0]) && is_own(layout.body[1]) &&
         std::ranges::any_of(layout.body, has_email);
}

}  // namespace

Exports::Exports(const Layout& layout, const Columns& columns)
    : id_column_(column_titled(layout, " id ")),
      is_zoom_(is_zoom_title(layout.header.cell(columns.front()))),
      lists_joins_(is_zoom_) {
  for (std::size_t column = 0; column < layout.header.cells.size(); ++column) {
    const bool holds_emails = std::ranges::any_of(
        layout.body, [&](const SampleRow& row) { return is_email(row.cell(column)); });
    const Title title = title_of(layout.header.cell(column));
    if (holds_emails && (!email_column_ || title == Title::email_or_id)) email_column_ = column;
    lists_joins_ = lists_joins_ || title == Title::join;
  }
  const bool is_second_section =
      !layout.titles.empty() && layout.titles.back().first.starts_with("2. ");
  is_teams_ = column_titled(layout, " firstjoin ") || (is_second_section && email_column_);
  const auto is_points = [](const SampleRow& row) {
    return title_key(row.first) == "pointspossible";
  };
  is_canvas_ = column_titled(layout, " sisuserid sisloginid ") ||
               (id_column_ && column_titled(layout, " section ")) ||
               std::ranges::any_of(layout.body, is_points);
  if (email_column_ && starts_like_classroom(layout, columns, *email_column_)) {
    last_own_line_ = layout.body[1].line;
  }
}

bool Exports::is_own_row(const Row& row, std::string_view name) const {
  if (!is_canvas_) return row.line <= last_own_line_;
  // "Points Possible", in any language, has no ID, and remarks such as "(read only)".
  const auto is_remark = [](std::string_view cell) { return cell.starts_with('('); };
  const bool is_points = id_column_ && row.cell(*id_column_).empty() && !contains(name, ",") &&
                         std::ranges::any_of(row.cells, is_remark);
  return is_points || is_among(title_key(name), " teststudent studenttest ");
}

bool Exports::ends_people(const Row& row) const {
  const auto is_heading = [](std::string_view cell) { return cell.starts_with("3. "); };
  return is_teams_ && std::ranges::any_of(row.cells, is_heading) && is_alone(row);
}

std::string_view Exports::without_remark(std::string_view name) const {
  if (!is_zoom_ && !is_teams_) return name;
  const std::string_view bare = without_last_brackets(name);
  const std::string remark = title_key(trim(name.substr(bare.size())));
  return is_zoom_ || is_among(remark, " guest external unverified ") ? bare : name;
}

// Two people with one name differ by their emails. A guest has only a name to go by.
bool Exports::has_joined_before(const Row& row, const std::string& name) {
  if (!lists_joins_) return false;
  const auto [known, is_new_name] = has_email_.try_emplace(hash_of(name), false);
  const std::string_view email = email_column_ ? row.cell(*email_column_) : "";
  constexpr std::size_t longest_email = 320;
  if (!is_email(email) || email.size() > longest_email) return !is_new_name;
  const bool was_guest = !std::exchange(known->second, true) && !is_new_name;
  return !emails_.insert(hash_of(email)).second || was_guest;
}

}  // namespace hotpotato::roster
