#pragma once

// A filter sees only a call's numbers. It cannot tell a program's own file or child from ours, so
// it hands changes of mode, and signals, to us. See seccomp_unotify(2).

#include <sys/types.h>

#include <filesystem>

#include "check/running/descriptor.hpp"

namespace hotpotato::check {

/// Decides the call that waits at `listener`. It may signal the processes of `session`, and change
/// the modes of files in `writable`.
void supervise_call(const Descriptor& listener, pid_t session,
                    const std::filesystem::path& writable);

}  // namespace hotpotato::check
