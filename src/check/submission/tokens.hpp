#pragma once

// The words and signs of a source, in any of the five languages.

#include <cstddef>
#include <string_view>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check {

struct Token {
  /// A directive is a line for the preprocessor, or the mark of a notebook's cell.
  enum class Kind { name, number, text, sign, directive };

  Kind kind;
  std::string_view text;  ///< A part of the source.
  std::size_t line;
  std::size_t column;
  bool starts_line;
};

bool is_in_identifier(char letter);

/// Comments are left out. `>>` is two tokens, since it may close two templates.
std::vector<Token> lex(std::string_view source, Language language);

/// The names, the numbers and the single signs that a declaration in C or C++ may have.
std::vector<std::string_view> tokens_of(std::string_view source);

bool defines_main(std::string_view source);

}  // namespace hotpotato::check
