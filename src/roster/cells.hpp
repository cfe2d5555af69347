#pragma once

// What one cell or line of a roster is, by its look, and how it becomes a name.

#include <optional>
#include <string>
#include <string_view>

namespace hotpotato::roster {

bool has_digit(std::string_view cell);
bool is_email(std::string_view cell);

/// As against a mark, a date, an id or an email address.
bool is_name_like(std::string_view cell);

/// Without its "1.", "a)" or bullet.
std::string_view without_list_marker(std::string_view line);

/// Without its "1 " or "-". That could be part of a name, unless the whole list has them.
std::string_view without_bare_marker(std::string_view line);

/// "Ann (iPad)" without its "(iPad)".
std::string_view without_last_brackets(std::string_view name);

/// With single spaces, and without a spreadsheet's guard against formulas or a "<mail@address>".
std::string plain_text(std::string_view cell);

/// "Ann, Bo and Cy", "Red: Al, Bo". No one name has a comma and also an "and" or a label.
bool lists_names(std::string_view text);

/// "Ann Lee" for "Lee, Ann"; nothing for a name of any other shape.
std::optional<std::string> turned_round(std::string_view name);

/// "Jr.", "III". Letter case counts, because "Ii" and "JR" are names.
bool is_suffix(std::string_view part);

/// "Al King, Jr.", "Ann (she, her)".
bool owns_its_comma(std::string_view name);

}  // namespace hotpotato::roster
