#include "input/number.hpp"

#include <algorithm>
#include <iterator>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::input {
namespace {

bool is_digit_run(std::string_view text) {
  if (has_thousands_commas(text)) return true;
  return !text.empty() && is_digit(text.front()) && is_digit(text.back()) &&
         !contains(text, "__") &&
         std::ranges::all_of(text, [](char letter) { return is_digit(letter) || letter == '_'; });
}

std::size_t find_operator(std::string_view text) { return text.find_first_of("eE^"); }

std::optional<mpz_class> value_of_digits(std::string_view text) {
  std::string digits = "0";
  for (const char letter : text) {
    if (is_digit(letter) && (letter != '0' || digits.size() > 1)) digits += letter;
    if (digits.size() > most_digits + 1) return std::nullopt;
  }
  return mpz_class(digits, 10);
}

std::optional<mpz_class> power(const mpz_class& base, const mpz_class& exponent) {
  if (exponent == 0) return 1;
  if (base <= 1) return base;
  // Four bits a digit is generous; what gets past this is cheap to compute and is checked exactly.
  if (exponent * (mpz_sizeinbase(base.get_mpz_t(), 2) - 1) > 4 * most_digits) return std::nullopt;
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return result;
}

// Nothing if the value has too many digits.
std::optional<mpz_class> value_of(std::string_view text) {
  const std::size_t place = find_operator(text);
  std::optional<mpz_class> left = value_of_digits(text.substr(0, place));
  if (place == std::string_view::npos || !left) return left;
  const std::optional<mpz_class> right = value_of_digits(text.substr(place + 1));
  if (!right) return std::nullopt;
  const bool is_power = text[place] == '^';
  if (!is_power && *left == 0) return left;

  std::optional<mpz_class> result = power(is_power ? *left : 10, *right);
  if (result && !is_power) *result *= *left;
  static const mpz_class too_large = *power(10, most_digits);
  return result && *result < too_large ? result : std::nullopt;
}

void check_spelling(std::string_view text, std::string_view what) {
  if (looks_like_number(text)) return;
  if (text.starts_with('-') && looks_like_number(text.substr(1))) {
    throw BadInput("{} cannot be negative: {}; give a whole number with no sign", what,
                   quote(text));
  }
  // A spreadsheet saves 1000000000039 as 1E+12, and awk prints it as 1e+12.
  if ((contains(text, "E+") || contains(text, "e+")) && is_digit(text.front())) {
    throw BadInput(
        "{} {} may have been rounded; give all its digits (in a spreadsheet, as text), or write "
        "it like 1e12",
        what, quote(text));
  }
  throw BadInput("{} needs a whole number, such as 7, 1_000_000, 1e6 or 2^20, not {}", what,
                 quote(text));
}

}  // namespace

bool has_thousands_commas(std::string_view text) {
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool wants_comma = (text.size() - i) % 4 == 0;
    if (wants_comma ? text[i] != ',' : !is_digit(text[i])) return false;
  }
  return true;
}

bool looks_like_number(std::string_view text) {
  const std::size_t place = find_operator(text);
  return is_digit_run(text.substr(0, place)) &&
         (place == std::string_view::npos || is_digit_run(text.substr(place + 1)));
}

mpz_class parse_big_number(std::string_view text, std::string_view what) {
  // Nearly every number is plain digits that fit a word, and a batch reads a great many.
  if (const auto plain = plain_number(text)) return *plain;
  text = trim(text);
  check_spelling(text, what);
  if (std::optional<mpz_class> number = value_of(text)) return std::move(*number);
  throw BadInput("{} {} is past the limit of 10,000 digits; give a smaller number", what,
                 quote(text));
}

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t lowest,
                           std::uint64_t highest) {
  std::optional<std::uint64_t> number = plain_number(text);
  if (!number) {
    text = trim(text);
    check_spelling(text, what);
    const std::optional<mpz_class> big = value_of(text);
    if (big && big->fits_ulong_p()) number = big->get_ui();
  }
  if (number && *number >= lowest && *number <= highest) return *number;
  throw BadInput("{} must be from {} to {}, not {}", what, describe(lowest), describe(highest),
                 quote(text));
}

std::optional<std::pair<std::string_view, std::string_view>> split_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return std::nullopt;
  return std::pair(text.substr(0, dots), text.substr(dots + 2));
}

std::string describe(const mpz_class& number) {
  std::string digits = number.get_str();
  if (digits.size() > 30) return fmt::format("a number of {} digits", digits.size());
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
  return digits;
}

}  // namespace hotpotato::input
