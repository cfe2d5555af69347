#pragma once

// How a process ended, in words.

#include <span>
#include <string>
#include <string_view>

#include "check/report/diagnostic.hpp"
#include "check/running/process.hpp"

namespace hotpotato::check {

/// Whether a program that ended so has crashed. Some choose to exit with a status other than 0.
bool is_crash(int status, std::string_view output);

/// The error of a program that has exited, from the last that it printed. Throws CannotCheck if it
/// could not be started.
Error error_of_status(int status, std::string_view output);

/// The same in one sentence, with its line. Throws CannotCheck if it may not be the student's
/// fault.
std::string describe_exit(int status, std::string_view output, std::span<const File> sources);

/// Why a program was stopped, such as "was still running after 5 seconds".
std::string describe_limit(Stop stop, double seconds);

}  // namespace hotpotato::check
