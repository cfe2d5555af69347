#pragma once

// Making the calls that a judge asks for, with processes.

#include "check/exercise.hpp"
#include "check/languages/workspace.hpp"
#include "check/report/report.hpp"

namespace hotpotato::check {

/// Throws CannotCheck and DoesNotStart.
Report judge_submission(const Workspace& workspace, const Exercise& exercise);

}  // namespace hotpotato::check
