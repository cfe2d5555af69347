#pragma once

// How each language is compiled and started. These throw CannotCheck and DoesNotStart.

#include <optional>
#include <string>
#include <vector>

#include "check/languages/workspace.hpp"

namespace hotpotato::check {

/// A language is a file of this folder that fills in one of these.
struct Toolchain {
  /// Starts a harness that speaks protocol/protocol.hpp. `wanted` is from --function.
  Words (*harness)(const Workspace& workspace, const std::optional<std::string>& wanted);

  /// Starts the program as its author would.
  Words (*program)(const Workspace& workspace, const File& main_file);
};

Toolchain python_toolchain();
Toolchain javascript_toolchain();
Toolchain java_toolchain();
Toolchain c_toolchain();
Toolchain cpp_toolchain();

Toolchain toolchain_of(Language language);

/// The file that starts the program.
const File& choose_main_file(const Submission& submission);

/// A line for the shell. The files that it names by their full paths can be read.
Command shell_command(const Workspace& workspace, const std::string& line);

}  // namespace hotpotato::check
