#pragma once

// Compiling C or C++: which files, with which options, and whose fault it is if that fails.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/languages/cpp_functions.hpp"
#include "check/languages/workspace.hpp"
#include "check/report/diagnostic.hpp"

namespace hotpotato::check {

struct Dialect {
  std::string_view compiler;
  std::string_view name;  ///< For the compiler's -x.
  /// Options for each way in which students write the language, in the order of trying.
  std::vector<Words> versions;
  /// What a judge's site puts before a snippet.
  std::string_view judges_prelude;
  /// Code that offers functions to harness.c. `all` has the constructors that they may need.
  std::string (*glue)(std::span<const CppFunction> offered, std::span<const CppFunction> all);
};

/// A file that is compiled, with the functions that it and its headers define.
struct TranslationUnit {
  const File* file;
  std::vector<CppFunction> functions{};
  std::string glue{};  ///< Our code, which follows the file's.
};

/// One program, made of any number of units in one run of the compiler. Its methods throw
/// CannotCheck.
class GccBuild {
 public:
  /// Both must outlive it.
  GccBuild(const Dialect& dialect, const Workspace& workspace);

  std::vector<TranslationUnit> units;

  /// Fills in each unit's functions.
  void find_functions();

  /// Compiles a C file of ours, and returns the path of its object. Another thread may call it.
  std::string compile_runtime(const std::string& path) const;

  /// Whether it has made the program. `inputs` are objects and options for the linker.
  bool link(const Words& inputs);

  std::string program() const { return workspace_.scratch.root() / "program"; }

  bool has_sanitizer() const { return has_sanitizer_; }
  void drop_sanitizer() { has_sanitizer_ = false; }

  /// Finds the version in which the student's files compile alone, and returns whether that is
  /// another than before. Throws DoesNotStart if there is none.
  bool settle_version();

  /// Throws DoesNotStart, with the last error of `link` as no fault of the student's.
  [[noreturn]] void blame_ourselves() const;

 private:
  [[noreturn]] void give_up(const Diagnostic& diagnostic) const;
  /// Whether the file shares nothing with those that have `main` or that name the game.
  bool is_stray(const std::string& path) const;
  Words compiler_words(std::size_t version) const;
  std::string write(const TranslationUnit& unit, bool with_glue) const;
  Words write_all(bool with_glue) const;

  const Dialect& dialect_;
  const Workspace& workspace_;
  bool has_sanitizer_ = true;
  bool fills_variables_ = true;
  Error last_error_;
};

}  // namespace hotpotato::check
