#pragma once

// Work that is wrong for this exercise may be right for another.

#include <optional>

#include "check/counting/grade.hpp"

namespace hotpotato::check {

struct Variant {
  Convention convention;
  Offer fitting;      ///< It has no settings if no option can state it.
  Offer ours;         ///< The same options, as we assumed them.
  bool may_be_meant;  ///< Nothing that we were told rules it out.
};

/// Another exercise for which every game is right. It may differ from ours in several ways.
std::optional<Variant> variant_that_fits(const Grade& grade, Examination& exam);

/// If the exercise does not say what the solution takes, a --takes under which it is right.
std::optional<Offer> takes_that_fit(Examination& exam);

}  // namespace hotpotato::check
