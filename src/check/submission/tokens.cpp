#include "check/submission/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr auto long_signs = std::to_array<std::string_view>(
    {"===", "!==", "...", "//=", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "++",
     "--",  "+=",  "-=",  "*=",  "/=", "%=", "<<", "//", "**", "?.", "??", ":=", "|=", "&="});

class Lexer {
 public:
  Lexer(std::string_view source, Language language) : rest_(source), language_(language) {}

  std::vector<Token> all_tokens() {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    while (!rest_.empty()) {
      if (const std::size_t length = directive_length(); length > 0) {
        take(Token::Kind::directive, length);
      } else if (const std::size_t gap = gap_length(); gap > 0) {
        skip(gap);
      } else if (const std::size_t text = text_length(); text > 0) {
        take(Token::Kind::text, text);
      } else if (is_in_name(rest_[0])) {
        take(is_at_digit() ? Token::Kind::number : Token::Kind::name, word_length());
      } else {
        take(Token::Kind::sign, sign_length());
      }
    }
    return tokens_;
  }

 private:
  bool is(Language language) const { return language_ == language; }
  bool is_at_digit() const { return rest_[0] >= '0' && rest_[0] <= '9'; }

  bool is_in_name(char letter) const {
    return is_in_identifier(letter) || letter == '$' || (letter == '#' && is(Language::javascript));
  }

  std::size_t length_through(std::string_view end, std::size_t from) const {
    return std::min(rest_.find(end, from), rest_.size()) + end.size();
  }

  std::size_t line_length() const { return std::min(rest_.find('\n'), rest_.size()); }

  std::size_t directive_length() const {
    if (is(Language::python)) return column_ == 0 && rest_.starts_with("# %%") ? line_length() : 0;
    if (is(Language::javascript) || rest_[0] != '#') return 0;
    std::size_t length = line_length();
    while (length < rest_.size() && trim(rest_.substr(0, length)).ends_with('\\')) {
      length = std::min(rest_.find('\n', length + 1), rest_.size());
    }
    return length;
  }

  // Of a space or a comment.
  std::size_t gap_length() const {
    if (std::isspace(static_cast<unsigned char>(rest_[0])) != 0) return 1;
    if (rest_[0] == '\\') return length_through("\n", 0);
    if (is(Language::python)) return rest_[0] == '#' ? line_length() : 0;
    if (rest_.starts_with("//") || rest_.starts_with("#!")) return line_length();
    return rest_.starts_with("/*") ? length_through("*/", 2) : 0;
  }

  bool is_at_regular_expression() const {
    if (!is(Language::javascript) || rest_[0] != '/' || tokens_.empty()) return false;
    return contains_any(tokens_.back().text.substr(0, 1), "(,=:[!&|?");
  }

  std::size_t text_length() const {
    if (is(Language::cpp) && rest_.starts_with("R\"")) {
      return length_through(fmt::format("){}\"", rest_.substr(2, rest_.find('(') - 2)), 2);
    }
    const std::size_t prefix =
        is(Language::python) ? rest_.substr(0, 3).find_first_not_of("fFrRbBuU") : 0;
    if (prefix == std::string_view::npos) return 0;
    std::string_view quote = rest_.substr(prefix, 3);
    if (quote != R"(""")" && quote != "'''") quote = quote.substr(0, 1);
    if (!contains_any(quote, "\"'`") && !is_at_regular_expression()) return 0;

    const bool is_one_line = quote.size() == 1 && quote != "`";
    std::size_t length = prefix + quote.size();
    while (length < rest_.size() && !rest_.substr(length).starts_with(quote)) {
      if (is_one_line && rest_[length] == '\n') return length;
      length += rest_[length] == '\\' ? 2 : 1;
    }
    return length + quote.size();
  }

  // A number may be written 1'000 or 1.5.
  std::size_t word_length() const {
    const auto is_in_word = [&](char letter) {
      return is_in_name(letter) || (is_at_digit() && (letter == '\'' || letter == '.'));
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_word) - rest_.begin());
  }

  std::size_t sign_length() const {
    for (const std::string_view sign : long_signs) {
      const bool is_two_stars = sign == "**" && (is(Language::c) || is(Language::cpp));
      if (rest_.starts_with(sign) && !is_two_stars) return sign.size();
    }
    return 1;
  }

  void take(Token::Kind kind, std::size_t length) {
    tokens_.push_back({kind, rest_.substr(0, length), line_, column_, starts_line_});
    skip(length);
    starts_line_ = false;
  }

  void skip(std::size_t length) {
    const std::string_view skipped = rest_.substr(0, length);
    for (const char letter : skipped) {
      column_ = letter == '\n' ? 0 : column_ + 1;
      if (letter == '\n') ++line_;
    }
    if (contains(skipped, "\n") && skipped[0] != '\\') starts_line_ = true;
    rest_.remove_prefix(skipped.size());
  }

  std::string_view rest_;
  Language language_;
  std::vector<Token> tokens_;
  std::size_t line_ = 1;
  std::size_t column_ = 0;
  bool starts_line_ = true;
};

}  // namespace

bool is_in_identifier(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || byte > 127;
}

std::vector<Token> lex(std::string_view source, Language language) {
  return Lexer(source, language).all_tokens();
}

std::vector<std::string_view> tokens_of(std::string_view source) {
  std::vector<std::string_view> tokens;
  for (const Token& token : lex(source, Language::cpp)) {
    if (token.kind == Token::Kind::name || token.kind == Token::Kind::number ||
        token.text == "::") {
      tokens.push_back(token.text);
    } else if (token.kind == Token::Kind::sign) {
      for (const char& sign : token.text) {
        if (contains_any({&sign, 1}, "(){}<>[],;:=*~")) tokens.emplace_back(&sign, 1);
      }
    }
  }
  return tokens;
}

bool defines_main(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  const std::vector<std::string_view> main{"main", "("};
  return !std::ranges::search(tokens, main).empty();
}

}  // namespace hotpotato::check
