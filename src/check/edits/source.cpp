#include "check/edits/source.hpp"

#include <algorithm>
#include <numeric>

#include "check/edits/parser.hpp"

namespace hotpotato::check::edits {
namespace {

constexpr std::size_t most_tokens = 20'000;
constexpr std::size_t deepest_brackets = 40;

// Those that are neither a value nor a type.
bool is_keyword(std::string_view word, Language language) {
  if (is_one_of(word, "break class continue else for if import return try while")) return true;
  if (language == Language::python) {
    return is_one_of(word,
                     "and as assert async await def del elif from global in is lambda nonlocal not "
                     "or pass raise with yield");
  }
  if (is_one_of(word, "case catch const delete do goto instanceof new switch throw")) return true;
  if (language == Language::javascript) {
    return is_one_of(word, "async await function in let of typeof var yield");
  }
  return is_one_of(word, language == Language::java ? "assert yield" : "and not or typedef using");
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::string with_each(std::string text, std::string_view hole, std::string_view filling) {
  for (std::size_t at = text.find(hole); at != std::string::npos;
       at = text.find(hole, at + filling.size())) {
    text.replace(at, hole.size(), filling);
  }
  return text;
}

Source::Source(const File& source_file, Language source_language)
    : file(&source_file), language(source_language), tokens(lex(file->text, language)) {
  if (tokens.size() > most_tokens || !match_brackets()) return;
  top = is_python() ? parse_indented(*this) : parse_braced(*this);
}

bool Source::is(std::size_t at, Token::Kind kind) const {
  return at < tokens.size() && tokens[at].kind == kind;
}

bool Source::is_name(std::size_t at) const {
  return is(at, Token::Kind::name) && (!is_keyword(word(at), language) || is(at - 1, ". ->"));
}

bool Source::ends_a_value(std::size_t at) const {
  return is_name(at) || is(at, Token::Kind::number) || is(at, Token::Kind::text) || is(at, ") ]");
}

std::size_t Source::after(std::size_t at) const { return std::max(at, partner(at)) + 1; }

std::size_t Source::find(Span span, std::string_view words) const {
  std::size_t at = span.begin;
  while (at < span.end && !is(at, words)) at = after(at);
  return std::min(at, span.end);
}

bool Source::has(Span span, std::string_view words) const {
  for (std::size_t at = span.begin; at < span.end; ++at) {
    if (is(at, words)) return true;
  }
  return false;
}

std::vector<Span> Source::parts(Span span, std::string_view separator) const {
  std::vector<Span> found;
  while (!span.is_empty()) {
    found.push_back({span.begin, find(span, separator)});
    span.begin = found.back().end + 1;
  }
  return found;
}

std::string Source::text(Span span) const {
  if (span.is_empty()) return "";
  const std::string_view last = word(span.end - 1);
  const std::string_view first = word(span.begin);
  return {&first.front(), &last.back() + 1};
}

Span Source::without_end(Span span) const {
  return {span.begin, is(span.end - 1, ";") ? span.end - 1 : span.end};
}

bool Source::match_brackets() {
  partners_.resize(tokens.size());
  std::iota(partners_.begin(), partners_.end(), 0);
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is(at, "( [ {")) open.push_back(at);
    if (open.size() > deepest_brackets) return false;
    if (has_types() && is(at, "<") && is(at - 1, Token::Kind::name)) match_type_arguments(at);
    if (!is(at, ") ] }")) continue;
    if (open.empty()) return false;
    partners_[at] = open.back();
    partners_[open.back()] = at;
    open.pop_back();
  }
  return open.empty();
}

// `<` is a bracket if only the words of a type stand between it and a `>`.
void Source::match_type_arguments(std::size_t open) {
  constexpr std::size_t longest_type = 30;
  int depth = 0;
  for (std::size_t at = open; at < open + longest_type; ++at) {
    const bool is_word = is(at, Token::Kind::name) || is(at, Token::Kind::number);
    if (!is_word && !is(at, "< > , :: * ? [ ]")) return;
    if (is(at, "<")) ++depth;
    if (is(at, ">") && --depth == 0) {
      partners_[open] = at;
      partners_[at] = open;
      return;
    }
  }
}

}  // namespace hotpotato::check::edits
