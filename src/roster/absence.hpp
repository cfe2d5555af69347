#pragma once

// The names after or below a label such as "Absent:", which do not play.

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "roster/table.hpp"

namespace hotpotato::roster {

/// Follows a roster's rows from the top. A label with names after it covers its own row. A label
/// alone covers the rows down to the next heading.
class AbsentRows {
 public:
  /// Whether the row is such a label, or is covered by one.
  bool covers(const Row& row);

  /// Throws BadInput if a row has come that may or may not be covered. The row just below
  /// "Absent: Di" is in doubt only if players have come already.
  void check_is_clear(bool has_players_above) const;

 private:
  std::size_t heading_line_ = 0;  // 0 unless the rows are below a label.
  std::size_t last_line_ = 0;
  std::size_t last_step_ = 0;  // Between the last two covered rows; 2 in a double-spaced list.
  std::size_t unclear_line_ = 0;
  std::size_t run_on_line_ = 0;  // The last row, if it is just below "Absent: Di".
};

/// Who is named in the covered rows.
class Absentees {
 public:
  void add(const Row& row);

  /// Throws BadInput if a player may be one of them. It may as well be a namesake.
  void check_none_plays(std::span<const std::string> players) const;

 private:
  void add_name(std::string_view name, std::size_t line);

  // Each with its line.
  std::map<std::string, std::size_t> names_;
  std::map<std::string, std::size_t> words_;
};

/// Throws BadInput if an entry of a list tells of absence in another way: "Cy. Away: Di",
/// "Di (absent)".
void check_has_no_absent_label(std::string_view entry, std::size_t line);

}  // namespace hotpotato::roster
