#pragma once

// The editor may hold several solutions side by side, and one of them is checked.

#include <string>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// The solution that the `wanted` paths belong to: those files, the sources that use them, and all
/// that these use. The rest can still be read and imported, but no solution is looked for there.
Submission solution_among(std::vector<File> files, const std::vector<std::string>& wanted);

}  // namespace hotpotato::check
