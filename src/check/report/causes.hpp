#pragma once

// The words for each cause of an error.

#include <optional>
#include <string>
#include <string_view>

#include "check/report/error.hpp"

namespace hotpotato::check {

/// A harness writes a cause as its enumerator. Any other word is taken for a crash.
Cause cause_named(std::string_view word);

/// Why an error may not be the student's fault, with the cure. Nothing if it is their fault.
std::optional<std::string> excuse_for(Cause cause, std::string_view error);

}  // namespace hotpotato::check
