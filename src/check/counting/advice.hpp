#pragma once

#include <string>
#include <vector>

#include "check/counting/grade.hpp"

namespace hotpotato::check {

/// What the author of a right solution may like to know. None of it counts toward the verdict.
std::vector<std::string> advice_on(const Grade& grade, Examination& exam);

}  // namespace hotpotato::check
