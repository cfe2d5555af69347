#pragma once

// Making the calls that the counting judge asks for, with processes.

#include "check/exercise.hpp"
#include "check/languages/workspace.hpp"
#include "check/report/report.hpp"

namespace hotpotato::check {

/// Throws CannotCheck and DoesNotStart.
Report check_counting(const Workspace& workspace, const Exercise& exercise);

}  // namespace hotpotato::check
