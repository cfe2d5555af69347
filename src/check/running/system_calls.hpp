#pragma once

// Landlock leaves sockets, modes, times and other processes open, so a seccomp filter closes them.

#include <linux/filter.h>

#include <vector>

#include "check/running/descriptor.hpp"

namespace hotpotato::check {

// The versions of Landlock from which it guards these itself.
inline constexpr int landlock_with_truncation = 3;
inline constexpr int landlock_with_signals = 6;

using SystemCallFilter = std::vector<sock_filter>;

/// Throws std::system_error.
SystemCallFilter system_call_filter(int landlock_version);

/// Filters the calling process for good. The calls that a supervisor must decide arrive at the
/// result, which is -1 after a failure. It is safe after a fork.
Descriptor install_filter(const SystemCallFilter& filter);

}  // namespace hotpotato::check
