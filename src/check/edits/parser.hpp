#pragma once

#include <vector>

#include "check/edits/source.hpp"

namespace hotpotato::check::edits {

/// What lies deeper in blocks than this is left as it is.
inline constexpr int deepest_block = 30;

/// For Java, JavaScript, C and C++.
Block parse_braced(const Source& source);

/// For Python.
Block parse_indented(const Source& source);

/// The variables that these tokens declare. There are none if they are no declaration.
std::vector<Declarator> declarators_in(const Source& source, Span span);

}  // namespace hotpotato::check::edits
