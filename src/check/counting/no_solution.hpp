#pragma once

#include <optional>
#include <vector>

#include "check/counting/choice.hpp"

namespace hotpotato::check {

/// The solution may be in a file that does not compile, unless another is named as the solution.
std::optional<Report> report_on_broken_file(const std::vector<Candidate>& candidates,
                                            const Examination& exam);

/// Nothing was chosen. This says what we tried, and what would let us judge it.
Report report_on_no_solution(const std::vector<Candidate>& candidates, Examination& exam);

}  // namespace hotpotato::check
