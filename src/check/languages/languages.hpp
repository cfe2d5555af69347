#pragma once

// How each language is compiled and started. These throw CannotCheck and DoesNotStart.

#include <optional>
#include <string>

#include "check/languages/workspace.hpp"

namespace hotpotato::check {

// A language is a file of this folder that gives the words to start its harness, which speaks
// protocol/protocol.hpp. `wanted` is from --function.
Words python_harness(const Workspace& workspace);
Words javascript_harness(const Workspace& workspace);
Words java_harness(const Workspace& workspace);
Words c_harness(const Workspace& workspace, const std::optional<std::string>& wanted);
Words cpp_harness(const Workspace& workspace, const std::optional<std::string>& wanted);

/// That of the submission's language.
Words harness_of(const Workspace& workspace, const std::optional<std::string>& wanted);

/// A line for the shell. The files that it names by their full paths can be read.
Command shell_command(const Workspace& workspace, const std::string& line);

}  // namespace hotpotato::check
