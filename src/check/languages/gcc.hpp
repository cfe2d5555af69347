#pragma once

// What C and C++ share: which files are compiled, and whose fault it is if that fails.

#include <span>

#include "check/languages/cpp_functions.hpp"
#include "check/languages/workspace.hpp"
#include "check/protocol/messages.hpp"

namespace hotpotato::check {

struct Dialect {
  std::string_view compiler;
  std::string_view name;  ///< For the compiler's -x.
  /// Options for each version of the language that students write, in the order of trying.
  std::vector<Words> versions;
  /// What a judge's site puts before a snippet that includes nothing.
  std::string_view judges_prelude;
  /// Code that offers functions to harness.c. `all` has the constructors that they may need.
  std::string (*glue)(std::span<const CppFunction> offered, std::span<const CppFunction> all);
};

/// The callable as the harness lists it.
Callable callable_of_function(const CppFunction& function);

/// Its JSON up to its parameters, as a literal of C.
std::string heading_literal(const Callable& callable);

Words gcc_harness(const Dialect& dialect, const Workspace& workspace,
                  const std::optional<std::string>& wanted);

Words gcc_program(const Dialect& dialect, const Workspace& workspace, const File& main_file);

}  // namespace hotpotato::check
