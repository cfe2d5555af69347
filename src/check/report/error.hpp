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

/// What kind of error it is. Each language tells that for itself, and causes.cpp words it.
enum class Cause {
  // These are the student's fault.
  crash,
  raised,            ///< Their code threw or asserted on purpose.
  unknown_name,      ///< A name of their own is not defined.
  does_not_compile,  ///< It is not their language.

  // These may not be.
  missing,         ///< A module, header, class or file is not here.
  python_2,        ///< It is older than our tool.
  newer_version,   ///< It is newer than our tool.
  other_compiler,  ///< It leans on what only some compilers allow.
  needs_screen,    ///< It wants a window or a web page.
  no_room,         ///< The disk is full.
  confined,        ///< It wants what confined code may not use.
  not_utf8,        ///< We may have misread the line.
  notebook_cell,   ///< A cell is not Python, which need not stop a notebook.
  not_loaded,      ///< We left out or changed something that the code needs.
  not_called,      ///< We could not hand it the game.
};

struct Error {
  std::string message;
  std::string trace{};  ///< Any text that names files and lines.
  Cause cause = Cause::crash;
  std::string name{};   ///< The one that is unknown.
  std::string freed{};  ///< The trace of where the memory that it used was freed.
};

}  // namespace hotpotato::check
