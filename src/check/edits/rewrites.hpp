#pragma once

// The small changes within one statement or expression.

#include <string>
#include <vector>

#include "check/edits/rules.hpp"
#include "check/edits/vocabulary.hpp"

namespace hotpotato::check::edits {

struct Rewrite {
  Odds odds;
  std::size_t line;
  std::string text;  ///< All that takes the span's place.
};

enum class Part { statement, condition, value };

/// A statement's span has no semicolon.
std::vector<Rewrite> rewrites_of(Span span, Part part, const Scope& scope);

}  // namespace hotpotato::check::edits
