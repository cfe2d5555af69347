#pragma once

// Which of a submission's functions and programs is the solution.

#include <cstddef>
#include <optional>
#include <vector>

#include "check/counting/grade.hpp"

namespace hotpotato::check {

struct Candidate {
  Grade grade;  ///< A silent form has no trials until it is chosen.
  /// Its name or the exercise marks it as a solution, or its answers are those of a usual one,
  /// right or wrong. Any other function may be a helper.
  bool is_attempt;
};

bool is_named(std::size_t callable, const Examination& exam);

/// The functions and programs that can take a game, each in its form, with the likeliest first.
std::vector<Candidate> list_candidates(Examination& exam);

/// Whether the student's code uses it as it would a helper for one round.
bool is_for_one_round(const Candidate& candidate, Examination& exam);

/// Whether we know how to call it, whatever it answers.
bool is_binding_known(const Form& form, const Examination& exam);

/// The first, if it is an attempt. If none is, the only one that could be the solution.
std::optional<Form> choose(const std::vector<Candidate>& candidates, Examination& exam);

}  // namespace hotpotato::check
