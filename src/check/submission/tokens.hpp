#pragma once

// The words and signs of C, C++ and Java.

#include <string_view>
#include <vector>

namespace hotpotato::check {

bool is_in_identifier(char letter);

/// The names, the numbers and the signs that a declaration may have. Comments, directives and
/// texts are left out.
std::vector<std::string_view> tokens_of(std::string_view source);

bool defines_main(std::string_view source);

}  // namespace hotpotato::check
