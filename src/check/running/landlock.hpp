#pragma once

// Landlock lets a process give up its own access to files, with no privilege and no namespace.
// See https://docs.kernel.org/userspace-api/landlock.html.

#include <filesystem>
#include <vector>

#include "check/running/system_calls.hpp"

namespace hotpotato::check {

/// The newest version of Landlock's interface that this kernel has, or 0.
int landlock_version();

/// The confinement of one program.
struct Landlock {
  int version;
  SystemCallFilter filter;  ///< For what this version leaves open.
  std::vector<std::filesystem::path> readable{};
};

/// Confines the calling process for good, and says whether that worked. It makes only system
/// calls, so it is safe after a fork.
bool restrict_files(const Landlock& landlock, const std::filesystem::path& writable);

}  // namespace hotpotato::check
