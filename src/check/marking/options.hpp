#pragma once

// What the teacher chooses about the marks, for the command and for the Check page.

#include "check/exercise.hpp"
#include "check/marking/marks.hpp"
#include "check/marking/systems/system.hpp"
#include "input/arguments.hpp"

namespace hotpotato::check::marking {

inline constexpr input::Option marks_option{"marks", "RIGHT,NEAR,WRONG",
                                            "the marks (default 10,7,0)"};
inline constexpr input::Option title_option{"title", "TEXT",
                                            "the assignment's name in the gradebook"};

/// Throws BadInput.
Scheme read_scheme(const input::Arguments& given, const Exercise& exercise);

/// The scheme on the column's scale, and with its title unless one was given. Throws BadInput.
Scheme fit_to_column(Scheme scheme, const Column& column);

}  // namespace hotpotato::check::marking
