#pragma once

// An error as a harness or a compiler reports it. diagnostic.hpp puts it into words.

#include <cstddef>
#include <string>

namespace hotpotato::check {

/// A line of the student's code.
struct Line {
  std::string file;
  std::size_t number;

  bool operator==(const Line&) const = default;
};

/// Only what happens in running the student's own code, or in compiling it alone, can be their
/// fault.
enum class Phase {
  running,
  loading,  ///< We left out or changed something that the code needs.
  binding,  ///< We could not hand it the game.
};

struct Error {
  std::string message;
  std::string trace{};  ///< Any text that names files and lines.
  Phase phase = Phase::running;
};

}  // namespace hotpotato::check
