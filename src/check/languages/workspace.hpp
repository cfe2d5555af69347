#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "check/languages/java_compiler.hpp"
#include "check/report/error.hpp"
#include "check/running/sandbox.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

inline constexpr double seconds_to_compile = 120;

using Words = std::vector<std::string>;

Words joined_words(std::initializer_list<Words> parts);

/// Some lines of edited sources do not compile.
struct EditsRefused {
  std::vector<Line> lines;
};

/// A submission's copy in a scratch folder, and the means to run it.
class Workspace {
 public:
  /// All three must outlive it.
  Workspace(const Submission& handed_in, const Sandbox& confinement, JavaCompiler& shared_javac);

  const Submission& submission;
  const Sandbox& sandbox;
  JavaCompiler& javac;
  const Scratch scratch;
  mutable std::size_t version = 0;  ///< Of C or C++, once its sources have compiled in one.

  bool has_edits() const;

  Command command(const Words& words) const { return sandbox.command(words, scratch); }

  /// Writes out files of harness/, and returns the path of the first.
  std::string unpack(std::initializer_list<std::string_view> names) const;

  Words source_paths() const;

  struct Result {
    bool has_worked;
    std::string output;
    std::string errors;
  };

  /// Runs a compiler. Throws CannotCheck if it passes a limit.
  Result run_tool(const Words& words) const;
};

}  // namespace hotpotato::check
