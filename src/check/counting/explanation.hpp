#pragma once

// What a report says of the games. These play some more, to find a small wrong game and advice.

#include "check/counting/grade.hpp"

namespace hotpotato::check {

/// Which function or program was tried, in which form, with one call and its answer.
void introduce(const Grade& grade, Examination& exam, Report& report);

/// A check for each game, and one for memory in the languages that can misuse it.
void add_checks(const Grade& grade, const Examination& exam, Report& report);

/// The smallest wrong game, the mistakes that fit, and the line that is wrong.
void explain_wrong(const Grade& grade, Examination& exam, Report& report);

}  // namespace hotpotato::check
