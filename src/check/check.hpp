#pragma once

// Checking homework on this machine: submissions in, reports out.

#include <cstddef>
#include <functional>
#include <vector>

#include "check/exercise.hpp"
#include "check/report/report.hpp"
#include "check/running/sandbox.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// Gives the submission with this index. It is called on several threads at once, and what it
/// throws makes that one submission unchecked.
using Loader = std::function<Submission(std::size_t)>;

/// Checks `count` submissions on every core, and calls `progress` now and then with the share that
/// is done. The reports' paths are left for the caller. Throws BadInput and Interrupted.
std::vector<Report> check_all(std::size_t count, const Loader& load, const Exercise& exercise,
                              const Sandbox& sandbox, const std::function<void(double)>& progress);

}  // namespace hotpotato::check
