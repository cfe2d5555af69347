#pragma once

// A file as tokens and as a tree of statements. The tree is rough: what it does not understand is
// a statement of the kind `other`, which is never edited.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "check/submission/tokens.hpp"

namespace hotpotato::check::edits {

/// The tokens from `begin` up to `end`, which is not one of them.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  bool is_empty() const { return begin >= end; }
  bool has(std::size_t at) const { return begin <= at && at < end; }
};

/// A variable, where it is declared. Types are explained in vocabulary.hpp.
struct Declarator {
  std::size_t name;
  std::string type;
  Span value{};
};

struct Statement;

struct Block {
  /// `members` is the inside of a class, or the top of a file in Java, C or C++.
  enum class Role { members, function, body };

  Role role = Role::body;
  Span span{};  ///< With its braces, if it has any.
  std::vector<Statement> statements;
  std::string_view name{};   ///< Of its function or its class.
  std::string_view owner{};  ///< The class before `::` in a function's name.
  Span parameters{};
  std::string result{};  ///< The type that a function returns.
};

struct Statement {
  enum class Kind { simple, declaration, loop, branch, other };

  Kind kind = Kind::other;
  Span span{};
  std::vector<Span> expressions{};  ///< Its conditions and first values, in order.
  std::vector<Declarator> declarators{};
  std::vector<Block> blocks{};
};

/// Whether the word is one of `words`, which have spaces between them.
bool is_one_of(std::string_view word, std::string_view words);

/// The text with `filling` in place of each `hole`.
std::string with_each(std::string text, std::string_view hole, std::string_view filling);

class Source {
 public:
  /// The file must outlive it. If it is vast, or its brackets do not match, it has no statements.
  Source(const File& source_file, Language source_language);

  const File* file;
  Language language;
  std::vector<Token> tokens;
  Block top;

  bool is_python() const { return language == Language::python; }
  bool is_c_or_cpp() const { return language == Language::c || language == Language::cpp; }
  bool has_types() const { return !is_python() && language != Language::javascript; }

  /// Empty before the first token and after the last.
  std::string_view word(std::size_t at) const { return at < tokens.size() ? tokens[at].text : ""; }

  bool is(std::size_t at, std::string_view words) const { return is_one_of(word(at), words); }
  bool is(std::size_t at, Token::Kind kind) const;

  /// A name that is no keyword.
  bool is_name(std::size_t at) const;

  bool ends_a_value(std::size_t at) const;

  /// The other bracket of a pair. Any other token is its own partner.
  std::size_t partner(std::size_t at) const { return at < partners_.size() ? partners_[at] : at; }

  /// The next token, or the one after the bracket that this one opens.
  std::size_t after(std::size_t at) const;

  /// The first of these words that is outside all brackets, or else the span's end.
  std::size_t find(Span span, std::string_view words) const;

  /// Whether any of these words is there, inside brackets or not.
  bool has(Span span, std::string_view words) const;

  /// The parts between the separators that are outside all brackets.
  std::vector<Span> parts(Span span, std::string_view separator) const;

  /// Just as it is written.
  std::string text(Span span) const;

  /// A simple statement without its semicolon.
  Span without_end(Span span) const;

 private:
  bool match_brackets();
  void match_type_arguments(std::size_t open);

  std::vector<std::size_t> partners_;
};

}  // namespace hotpotato::check::edits
