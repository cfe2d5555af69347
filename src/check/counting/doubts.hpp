#pragma once

// A verdict needs certainty that we called the right thing in the right way, and read its answers.

#include <optional>
#include <string>
#include <vector>

#include "check/counting/choice.hpp"

namespace hotpotato::check {

/// Why the verdict must be `unchecked`, with the cure.
struct Doubt {
  std::string reason;
  std::vector<Offer> offers{};
};

/// Another candidate could be the solution, and would get another verdict.
std::optional<Doubt> doubt_about_rivals(const Grade& chosen,
                                        const std::vector<Candidate>& candidates,
                                        Examination& exam);

/// Its games are right, but something else that it does contradicts them.
std::optional<Doubt> doubt_about_right(const Grade& grade, Examination& exam);

/// Its games are wrong, but that may be our doing.
std::optional<Doubt> doubt_about_wrong(const Grade& grade, Examination& exam);

/// It lacks words that the exercise requires, but may have them in a shape that we cannot follow.
std::optional<Doubt> doubt_about_form(const Form& form, Examination& exam);

/// An offer of --function.
Offer offer_of_function(const Callable& function);

}  // namespace hotpotato::check
