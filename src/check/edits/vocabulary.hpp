#pragma once

// The names that an edit may use, and their types. A type is only a rough text, such as `int`,
// `Node*` or `vector<string>`, with a star for an array too. It spares the compiler most of the
// edits that it would refuse.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/edits/source.hpp"

namespace hotpotato::check::edits {

inline constexpr std::string_view number_type = "int";
inline constexpr std::string_view any_type{};          ///< It is like every other type.
inline constexpr std::string_view unknown_type = "?";  ///< It is like none.

bool may_be_number(std::string_view type);

/// A variable, or something as plain as one: `self.front`, `node->next` or `len(names)`.
struct Term {
  std::string text;
  std::string type;
  bool is_assignable = true;
  std::string_view owner{};  ///< A field's class.
};

struct Function {
  const Source* source;
  const Block* body;
  std::string_view owner;  ///< Its class, if it has one.

  /// Python's `self` is not counted.
  std::size_t parameter_count() const;

  /// Unlike a constructor, a lambda or `main`.
  bool is_called_by_name() const;
};

/// What the whole submission defines.
struct Vocabulary {
  /// The sources must outlive it.
  explicit Vocabulary(std::span<const Source> sources);

  std::vector<Function> functions;
  std::vector<Term> fields;

 private:
  void add_block(const Source& source, const Block& block, std::string_view owner);
  void add_assigned_fields(const Source& source, Span span, std::string_view owner);
};

/// Where the operand that begins at this token may end. For `line.pop(0)` that is after `line`,
/// `pop` and `)`. There is no end if none begins here.
std::vector<std::size_t> ends_of_operand(const Source& source, Span rest);

/// The variables that a statement can see.
class Scope {
 public:
  /// That of a file's top.
  Scope(const Source& file, const Vocabulary& words) : source(file), vocabulary(words) {}

  const Source& source;
  const Vocabulary& vocabulary;

  Scope inside(const Function& function) const;
  void declare(const Statement& statement);

  /// The function that it is in, or else the file.
  Span span() const { return body().span; }

  const Block& body() const { return body_ != nullptr ? *body_ : source.top; }

  bool has_variable(std::string_view name) const;
  bool are_alike(std::string_view one, std::string_view other) const;
  std::string type_of(Span operand) const;

  /// Its variables, and the fields and sizes of them that the function uses.
  std::vector<Term> terms() const;

  /// The fields that lead from a node of this type to another, each as `.next` or `->next`.
  std::vector<std::string> links_from(std::string_view type) const;

 private:
  void declare(const Declarator& declarator);
  std::string type_of_call(Span call) const;
  std::string item_of(std::string_view type) const;

  const Block* body_ = nullptr;
  std::vector<Term> variables_;
};

}  // namespace hotpotato::check::edits
