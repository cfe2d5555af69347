#pragma once

#include <sys/types.h>

#include <cstddef>
#include <thread>
#include <vector>

#include "check/running/command.hpp"
#include "check/running/descriptor.hpp"
#include "common/sizes.hpp"

namespace hotpotato::check {

inline constexpr std::size_t most_file_size = 64 * mebibyte;

/// Returns the result of a system call, or throws std::system_error if it failed.
int checked(int result);

/// A program in a session of its own. It is ended, with all that it started, by the destructor.
class Child {
 public:
  /// Its descriptors from 0 up are copies of `streams`. Throws std::system_error.
  Child(const Command& command, const std::vector<int>& streams, bool owns_terminal);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t id() const { return id_; }

 private:
  void start(const Command& command, std::vector<int> streams, bool owns_terminal);
  void supervise(const std::filesystem::path& writable) const;

  pid_t id_ = 0;
  Descriptor proc_folder_;  // Landlock's rule for /proc/self holds only while this stays cached.
  Descriptor listener_;     // Where its supervised calls arrive.
  Descriptor farewell_;     // It tells the thread to end.
  // The program dies with the thread that started it, so that it cannot outlive us. Having a thread
  // to itself, it can outlive the one that asked for it.
  std::jthread parent_;
};

}  // namespace hotpotato::check
