#include "check/submission/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "common/text.hpp"

namespace hotpotato::check {
namespace {

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  return std::min(text.find(end, from), text.size()) + end.size();
}

// The length of the comment, directive, literal, name or sign at the start of `text`.
std::size_t token_length(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#')) return text.find('\n');
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("::")) return 2;
  if (text.starts_with("R\"")) {
    return length_through(text, fmt::format("){}\"", text.substr(2, text.find('(') - 2)), 2);
  }
  std::size_t length = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
      length += text[length] == '\\' ? 2 : 1;
    }
    return length + 1;
  }
  const bool is_number = text[0] >= '0' && text[0] <= '9';  // It may be written 1'000.
  while (is_in_identifier(text[0]) && length < text.size() &&
         (is_in_identifier(text[length]) || (is_number && text[length] == '\''))) {
    ++length;
  }
  return length;
}

}  // namespace

bool is_in_identifier(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || byte > 127;
}

std::vector<std::string_view> tokens_of(std::string_view source) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, token_length(source));
    source.remove_prefix(token.size());
    const bool is_word = is_in_identifier(token[0]) && !contains_any(token, "\"");
    if (is_word || contains_any(token.substr(0, 1), "(){}<>[],;:=*~")) tokens.push_back(token);
  }
  return tokens;
}

bool defines_main(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  const std::vector<std::string_view> main{"main", "("};
  return !std::ranges::search(tokens, main).empty();
}

}  // namespace hotpotato::check
