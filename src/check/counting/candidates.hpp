#pragma once

// What a function's name and its place in the code say about whether it is the solution.

#include <optional>
#include <span>
#include <string>

#include "check/protocol/messages.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// How surely the name marks the solution; 0 if not at all. `wanted` is from --function.
int rank_of(const Callable& callable, const std::optional<std::string>& wanted);

/// Whether the student's code calls it from inside a loop, as it would a helper for one round.
bool is_called_in_a_loop(const Callable& callable, std::span<const File> sources);

bool is_called_by(const Callable& callable, const Callable& caller, std::span<const File> sources);

/// Whether both are functions whose parameters have the same names.
bool have_same_parameters(const Callable& one, const Callable& other);

/// "first and last", with their files if those differ.
std::string list_of_callables(std::span<const Callable> callables);

}  // namespace hotpotato::check
