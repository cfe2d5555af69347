#pragma once

#include <vector>

#include "check/counting/forms.hpp"

namespace hotpotato::check {

struct Mending {
  std::vector<Line> lines{};    ///< Up to three, the likeliest first.
  bool adds_statement = false;  ///< There is just one line, and the edit is a statement after it.
};

/// The lines on which one small edit makes every game right. The edits are never shown, since the
/// student should find them.
Mending mending_of(const Form& form, Examination& exam);

}  // namespace hotpotato::check
