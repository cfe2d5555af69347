#pragma once

// A process and all that it has started, as /proc shows them.

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace hotpotato::check {

struct Family {
  std::vector<pid_t> members;  ///< Those still alive.
  std::uint64_t bytes = 0;     ///< In memory.
  double cpu_seconds = 0;
};

/// `leader` must lead its own session.
Family family_of(pid_t leader);

/// Whether none of their threads is at work.
bool is_asleep(const Family& family);

}  // namespace hotpotato::check
