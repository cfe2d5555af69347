#include "input/query.hpp"

#include <charconv>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::input {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at] == '+' ? ' ' : text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
    if (read.ptr - digits.data() != 2) {
      throw BadInput("{} has a % without two hexadecimal digits; write a percent sign as %25",
                     quote(text));
    }
    decoded += static_cast<char>(byte);
    at += 2;
  }
  if (!is_utf8(decoded)) throw BadInput("{} is not UTF-8; encode it as UTF-8", quote(text));
  return decoded;
}

}  // namespace

std::vector<Parameter> read_query(std::string_view query) {
  std::vector<Parameter> parameters;
  while (!query.empty()) {
    std::string_view pair = take_until(query, '&');
    if (pair.empty()) continue;
    const std::string_view name = take_until(pair, '=');
    parameters.push_back({percent_decoded(name), percent_decoded(pair)});
  }
  return parameters;
}

}  // namespace hotpotato::input
