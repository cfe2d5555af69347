#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "check/running/child.hpp"
#include "check/running/command.hpp"
#include "check/running/descriptor.hpp"
#include "check/running/family.hpp"
#include "common/sizes.hpp"

namespace hotpotato::check {

/// For a program's memory and files together. A small container needs a lower limit than ours, so
/// HOTPOTATO_MEMORY may set it. Throws BadInput if that is not a number of MiB.
std::size_t most_memory();

inline constexpr std::size_t most_processes = 64;
inline constexpr std::size_t most_output = 16 * mebibyte;

/// Starting an interpreter is not the student's time, and can be slow on a busy machine.
inline constexpr double seconds_to_start = 15;

enum class Wiring {
  harness,  ///< We write to its descriptor 3 and read its 4. What it prints is thrown away.
  batch,    ///< It reads a terminal, which hands over a line at a time, and writes to pipes.
  dialog,   ///< All three streams are one terminal.
};

/// Why a wait ended.
enum class Stop { ready, exited, time, memory, output };

struct Patience {
  double seconds;
  std::optional<double> cpu_seconds = std::nullopt;
};

/// A running program under limits. It is ended, with all that it started, by the destructor.
class Process {
 public:
  /// Throws std::system_error.
  Process(const Command& command, Wiring wiring);

  void write(std::string_view text);

  // These gather its output. They throw Interrupted after Ctrl-C, and CannotCheck if it failed for
  // want of room on the disk.
  Stop wait_for_line(Patience patience);
  Stop wait_for_exit(Patience patience);
  Stop wait_until_it_reads(Patience patience);

  /// Whether it sleeps or reads, and so is not caught in a loop.
  bool is_idle();

  std::string take_line();
  std::string take_output();

  /// The end of its standard error.
  const std::string& errors() const { return errors_; }

  /// Once it has exited, as a shell gives it: 128 and up for a signal.
  int status() const { return status_.value_or(0); }

 private:
  using Clock = std::chrono::steady_clock;

  Stop wait(Patience patience, const std::function<bool()>& is_ready);
  std::optional<Stop> check_usage(Patience patience);
  bool gather(std::chrono::microseconds longest);
  bool has_exited();
  void throw_if_disk_was_full() const;

  std::filesystem::path scratch_;
  Descriptor exit_notice_;  // It wakes a wait when the process exits.
  Descriptor input_;
  Descriptor far_end_;  // Our own view of what it reads.
  Descriptor output_source_;
  Descriptor error_source_;
  std::string output_;
  std::string errors_;
  std::optional<int> status_;
  Clock::time_point next_usage_check_;
  std::optional<double> first_cpu_seconds_;  // At the first usage check of this wait.
  std::optional<Child> child_;  // Last, so that it is ended before its streams are closed.
};

}  // namespace hotpotato::check
