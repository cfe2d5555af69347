#include "check/edits/parser.hpp"
#include "check/edits/vocabulary.hpp"

namespace hotpotato::check::edits {
namespace {

constexpr std::string_view modifiers =
    "const constexpr explicit extern final inline private protected public static std struct "
    "template typename virtual volatile";

constexpr std::string_view number_types =
    "int long short unsigned signed size_t ssize_t size_type int32_t int64_t uint32_t uint64_t "
    "Integer Long";

// A container of the library keeps its items' type, as in `vector<string>`.
std::string type_named(const Source& source, Span span) {
  std::string type;
  for (std::size_t at = span.begin; at < span.end; at = source.after(at)) {
    if (source.is(at, number_types)) {
      type = number_type;
    } else if (source.is(at, "auto var iterator")) {
      type = any_type;
    } else if (source.is(at, Token::Kind::name) && !source.is(at, modifiers)) {
      type = source.word(at);
    } else if (source.is(at, "* [ ...")) {
      type += '*';
    } else if (source.is(at, "<")) {
      type += '<' + type_named(source, {at + 1, source.partner(at)}) + '>';
    }
  }
  return type;
}

// The last of the words with which a declaration begins is its first name.
std::size_t first_name_in(const Source& source, Span span) {
  std::size_t at = span.begin;
  while (at < span.end) {
    const bool is_bracket = source.is(at, "<") && source.partner(at) != at;
    const bool is_array = source.is(at, "[") && source.is_name(at + 2) && source.is(at + 1, "]");
    const bool is_word = source.is_name(at) || source.is(at, "const :: . * & ...");
    if (!is_word && !is_bracket && !is_array) break;
    at = source.after(at);
  }
  const std::size_t name = at - 1;
  const bool has_type = at > span.begin + 1 && source.is(span.begin, Token::Kind::name);
  return has_type && source.is_name(name) && !source.is(name - 1, ". ::") ? name : span.end;
}

// As in `count = 0`, `ring(size)` and `seats[size]`.
Span first_value(const Source& source, Span declarator, std::size_t name) {
  const std::size_t sign = source.find(declarator, "=");
  if (sign < declarator.end && !source.is(sign + 1, "{")) return {sign + 1, declarator.end};
  if (sign < declarator.end || !source.is(name + 1, "( [")) return {};
  const Span inside{name + 2, source.partner(name + 1)};
  return {inside.begin, source.find(inside, ",")};
}

}  // namespace

std::vector<Declarator> declarators_in(const Source& source, Span span) {
  if (source.is(span.begin, "export")) ++span.begin;
  if (!source.has_types() && !source.is(span.begin, "const let var")) return {};
  std::size_t first = source.has_types() ? first_name_in(source, span) : span.begin + 1;
  while (first < span.end && source.is(first - 1, "* &")) --first;
  const std::string shared_type = source.has_types() ? type_named(source, {span.begin, first}) : "";

  std::vector<Declarator> declarators;
  for (const Span part : source.parts({first, span.end}, ",")) {
    std::size_t name = part.begin;
    std::string type = shared_type;
    for (; source.is(name, "* &"); ++name) {
      if (source.is(name, "*") && type != any_type) type += '*';
    }
    for (std::size_t at = name + 1; source.is(at, "["); at = source.after(at)) type += '*';
    declarators.push_back({name, type, first_value(source, part, name)});
  }
  return declarators;
}

}  // namespace hotpotato::check::edits
