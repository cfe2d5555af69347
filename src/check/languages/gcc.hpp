#pragma once

// What C and C++ share: which functions are offered to the harness, and the making of it.

#include "check/languages/gcc_build.hpp"
#include "check/protocol/messages.hpp"

namespace hotpotato::check {

/// The callable as the harness lists it.
Callable callable_of_function(const CppFunction& function);

/// Its JSON up to its parameters, as a literal of C.
std::string heading_literal(const Callable& callable);

Words gcc_harness(const Dialect& dialect, const Workspace& workspace,
                  const std::optional<std::string>& wanted);

}  // namespace hotpotato::check
