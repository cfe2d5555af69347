#include "output/escape.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::output {
namespace {

constexpr std::string_view formula_starts = "=+-@";

std::string python_escape(unsigned code) {
  if (code < 0x100) return fmt::format("\\x{:02x}", code);
  return code < 0x10000 ? fmt::format("\\u{:04x}", code) : fmt::format("\\U{:08x}", code);
}

}  // namespace

std::string json_string(std::string_view text) { return nlohmann::json(text).dump(); }

bool is_exact_in_json(std::string_view digits) {
  constexpr std::string_view largest = "9007199254740991";
  return digits.size() < largest.size() || (digits.size() == largest.size() && digits <= largest);
}

std::string json_integer(std::string_view digits) {
  return is_exact_in_json(digits) ? std::string(digits) : fmt::format("\"{}\"", digits);
}

std::string json_seed_member(std::optional<std::uint64_t> seed) {
  return seed ? ",\"seed\":" + json_integer(std::to_string(*seed)) : "";
}

std::string csv_cell(std::string_view text) {
  std::string cell;
  // A spreadsheet set to split at semicolons starts a new cell after one, quotes or no quotes.
  bool may_start_cell = true;
  for (const char letter : text) {
    if (may_start_cell && contains_any(formula_starts, {&letter, 1})) cell += '\'';
    may_start_cell = letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
    if (letter == '"') cell += '"';
    cell += letter;
  }
  return contains_any(text, ",;\"\n") ? '"' + cell + '"' : cell;
}

std::string without_formula_guards(std::string_view cell) {
  std::string text;
  bool may_start_cell = true;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const char letter = cell[at];
    const bool is_guard = letter == '\'' && contains_any(formula_starts, cell.substr(at + 1, 1));
    if (!may_start_cell || !is_guard) text += letter;
    may_start_cell = letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
  }
  return text;
}

std::string python_string(std::string_view text) {
  const char32_t quote_mark = contains_any(text, "'") && !contains_any(text, "\"") ? '"' : '\'';
  std::string written(1, static_cast<char>(quote_mark));
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.code == quote_mark || character.code == '\\') written += '\\';
    if (is_printable(character.code)) {
      written += character.bytes;
    } else {
      written += python_escape(character.code);
    }
  }
  return written + static_cast<char>(quote_mark);
}

std::string markup_text(std::string_view text) {
  std::string written;
  for (const char letter : text) {
    if (contains_any("&<>\"'", {&letter, 1})) {
      written += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      written += letter;
    }
  }
  return written;
}

}  // namespace hotpotato::output
