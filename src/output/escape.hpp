#pragma once

// Users' text, made to stay text in each format. All of these need valid UTF-8.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hotpotato::output {

/// With its quotes.
std::string json_string(std::string_view text);

/// Past 2^53-1, JavaScript would round a number.
bool is_exact_in_json(std::string_view digits);

/// A number if it is exact, and otherwise a string.
std::string json_integer(std::string_view digits);

/// `,"seed":7` to end an answer's object, or nothing if no chance was used.
std::string json_seed_member(std::optional<std::uint64_t> seed);

/// Quoted if need be, and behind an apostrophe if a spreadsheet would take it for a formula.
std::string csv_cell(std::string_view text);

/// Takes away the apostrophes that `csv_cell` adds.
std::string without_formula_guards(std::string_view cell);

/// As Python's repr() writes it.
std::string python_string(std::string_view text);

/// For the text or a quoted attribute of an SVG or HTML element.
std::string markup_text(std::string_view text);

}  // namespace hotpotato::output
