#pragma once

// The lines of a roster that are no player. One word is never enough to show it, because people
// are called Page and Class.

#include <cstddef>
#include <string_view>

#include "roster/rows.hpp"

namespace hotpotato::roster {

/// A line of dashes, or the dash or dot that people type for a name that they do not have.
bool is_filler(std::string_view cell);

/// Wherever it stands: "Group 2", "Late:", "Total: 24".
bool is_heading(std::string_view line);

/// "Group 3", where the lines below it are only such as "Team 4". It then heads nobody.
bool is_group_that_plays(std::string_view text, std::size_t line, Rows rows);

/// Above all the names: a heading, a detail, "Ms Roy's class", "Year 7 Science".
bool is_page_title(std::string_view line);

/// "Teacher: Ms Roy".
bool is_detail(std::string_view line);

/// "Average", "Points Possible".
bool is_total(std::string_view cell);

/// Whether it looks enough like one of these, or like two names, for the user to be told that it
/// plays.
bool may_be_heading(std::string_view line);

}  // namespace hotpotato::roster
