#pragma once

#include "check/report/diagnostic.hpp"

namespace hotpotato::check {

/// Why the error may not be the student's fault: we caused it, a file or library is missing here,
/// or the code was written for other tools. `diagnostic` has its text and line already.
std::optional<std::string> excuse_for(const Error& error, const Diagnostic& diagnostic,
                                      std::span<const File> sources);

}  // namespace hotpotato::check
