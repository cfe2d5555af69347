#include "check/edits/vocabulary.hpp"

#include <algorithm>

#include "check/edits/parser.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check::edits {
namespace {

constexpr std::string_view object_type = "object";
constexpr std::string_view size_words = "len length size qsize getSize get_size";
constexpr std::string_view number_makers =
    "abs atoi index indexOf int nextInt Number parseInt stoi";
constexpr std::string_view item_givers = "at back element front get peek poll remove top";

// Without declared types, a variable is known by its first value, or by having members or items.
std::string guessed_type(const Source& source, std::string_view name, Span value, Span uses) {
  if (value.size() <= 2 && source.is(value.end - 1, Token::Kind::number)) {
    return std::string(number_type);
  }
  for (std::size_t at = uses.begin; at < uses.end; ++at) {
    if (source.word(at) != name) continue;
    if (source.is(at + 1, ". [") || source.is(at - 2, "len")) return std::string(object_type);
  }
  return std::string(source.find(value, "% -") < value.end ? number_type : any_type);
}

void add_once(std::vector<Term>& terms, const Term& term) {
  if (std::ranges::count(terms, term.text, &Term::text) == 0) terms.push_back(term);
}

std::string without_arguments(std::string_view type) {
  if (!contains(type, "<")) return std::string(type);
  return std::string(type.substr(0, type.find('<'))).append(type.substr(type.rfind('>') + 1));
}

}  // namespace

bool may_be_number(std::string_view type) { return type == number_type || type == any_type; }

std::size_t Function::parameter_count() const {
  const std::size_t count = source->parts(body->parameters, ",").size();
  return count > 0 && source->is(body->parameters.begin, "self") ? count - 1 : count;
}

bool Function::is_called_by_name() const {
  const std::string_view name = body->name;
  const bool is_special = name.starts_with("__") || is_one_of(name, "main constructor");
  return !name.empty() && name != owner && !is_special;
}

Vocabulary::Vocabulary(std::span<const Source> sources) {
  for (const Source& source : sources) add_block(source, source.top, "");
}

void Vocabulary::add_block(const Source& source, const Block& block, std::string_view owner) {
  if (block.role == Block::Role::members) owner = block.name;
  if (!block.owner.empty()) owner = block.owner;
  if (block.role == Block::Role::function) {
    functions.push_back({&source, &block, owner});
    if (!source.has_types()) add_assigned_fields(source, block.span, owner);
  }
  for (const Statement& statement : block.statements) {
    for (const Block& inner : statement.blocks) add_block(source, inner, owner);
    if (block.role != Block::Role::members || owner.empty()) continue;
    for (const Declarator& field : statement.declarators) {
      fields.push_back({std::string(source.word(field.name)), field.type, true, owner});
    }
  }
}

void Vocabulary::add_assigned_fields(const Source& source, Span span, std::string_view owner) {
  for (std::size_t at = span.begin; at < span.end; ++at) {
    if (!source.is(at - 1, ".") || !source.is(at + 1, "= :")) continue;
    const std::string_view name = source.word(at);
    const std::string type = guessed_type(source, name, {at + 2, at + 3}, source.top.span);
    add_once(fields, {std::string(name), type, true, owner});
  }
}

std::vector<std::size_t> ends_of_operand(const Source& source, Span rest) {
  std::size_t at = rest.begin;
  const bool follows_value = source.ends_a_value(at - 1) && !source.tokens[at].starts_line;
  if (source.is(at - 1, ". -> ?. ::") || (follows_value && source.is(at, "( [ *"))) return {};
  if (source.is_c_or_cpp() && source.is(at, "*") && source.is_name(at + 1)) ++at;
  if (!source.is(at, "( [") && (!source.ends_a_value(at) || source.is(at, ") ]"))) return {};
  std::vector<std::size_t> ends;
  for (at = source.after(at); at <= rest.end; at = source.after(at)) {
    ends.push_back(at);
    if (source.is(at, ". -> ?. ::") && source.is(at + 1, Token::Kind::name)) {
      ++at;
    } else if (!source.is(at, "( [")) {
      break;
    }
  }
  return ends;
}

Scope Scope::inside(const Function& function) const {
  Scope scope(source, vocabulary);
  scope.body_ = function.body;
  for (Term outer : variables_) {
    if (source.is_python()) outer.is_assignable = false;  // That would make another variable.
    if (source.has_types() || source.has(scope.span(), outer.text)) {
      scope.variables_.push_back(outer);
    }
  }
  for (Term field : vocabulary.fields) {
    if (field.owner != function.owner || field.owner.empty()) continue;
    if (!source.has_types()) field.text.insert(0, source.is_python() ? "self." : "this.");
    add_once(scope.variables_, field);
  }
  for (const Span parameter : source.parts(function.body->parameters, ",")) {
    for (const Declarator& one : declarators_in(source, parameter)) scope.declare(one);
    if (!source.has_types() && !source.is(parameter.begin, "self")) {
      scope.declare(Declarator{parameter.begin, ""});
    }
  }
  return scope;
}

void Scope::declare(const Statement& statement) {
  if (source.word(statement.span.begin).starts_with("#define")) {
    const std::vector<Token> words =
        lex(source.word(statement.span.begin).substr(1), source.language);
    if (words.size() == 3 && words[2].kind == Token::Kind::number) {
      variables_.push_back({std::string(words[1].text), std::string(number_type), false});
    }
  }
  for (const Declarator& declarator : statement.declarators) declare(declarator);
}

void Scope::declare(const Declarator& declarator) {
  const std::string name(source.word(declarator.name));
  if (!source.is_name(declarator.name) || name == "_") return;
  const auto is_hidden = [&](const Term& term) { return term.text == name; };
  const auto known = std::ranges::find_if(variables_, is_hidden);
  if (source.is_python() && known != variables_.end() && known->is_assignable) return;
  std::erase_if(variables_, is_hidden);
  variables_.push_back({name, source.has_types()
                                  ? declarator.type
                                  : guessed_type(source, name, declarator.value, span())});
}

bool Scope::has_variable(std::string_view name) const {
  return std::ranges::count(variables_, name, &Term::text) > 0;
}

bool Scope::are_alike(std::string_view one, std::string_view other) const {
  if (one == unknown_type || other == unknown_type) return false;
  if (one == any_type || other == any_type) return true;
  // A struct of C often has two names.
  const auto is_struct = [&](std::string_view type) {
    return source.language == Language::c && !type.starts_with("char") && !type.starts_with("int");
  };
  return (is_struct(one) && is_struct(other)) || without_arguments(one) == without_arguments(other);
}

std::string Scope::item_of(std::string_view type) const {
  if (!source.has_types()) return std::string(any_type);
  if (type.ends_with('*')) return std::string(type.substr(0, type.size() - 1));
  if (!type.ends_with('>')) return std::string(unknown_type);
  type.remove_suffix(1);
  return std::string(type.substr(type.find('<') + 1));
}

std::string Scope::type_of_call(Span call) const {
  const std::size_t name = source.partner(call.end - 1) - 1;
  if (source.is(name, size_words) || source.is(name, number_makers)) {
    return std::string(number_type);
  }
  for (const Function& function : vocabulary.functions) {
    if (function.body->name == source.word(name)) return function.body->result;
  }
  const bool gives_item = source.is(name, item_givers) && name > call.begin + 1;
  return item_of(gives_item ? type_of({call.begin, name - 1}) : unknown_type);
}

std::string Scope::type_of(Span operand) const {
  const std::size_t last = operand.end - 1;
  const std::size_t open = source.partner(last);
  if (source.is(operand.begin, "*")) return item_of(type_of({operand.begin + 1, operand.end}));
  if (source.is(last, Token::Kind::number)) return std::string(number_type);
  if (source.is(last, ")") && open == operand.begin) {
    const bool is_sum = source.find({open + 1, last}, "+ - %") < last;
    return std::string(is_sum ? number_type : unknown_type);
  }
  if (source.is(last, ")")) return type_of_call(operand);
  if (source.is(last, "]") && open > operand.begin) return item_of(type_of({operand.begin, open}));
  for (const Term& term : operand.size() == 1 ? variables_ : vocabulary.fields) {
    if (term.text == source.word(last)) return term.type;
  }
  return std::string(operand.size() > 1 && source.is(last, size_words) ? number_type
                                                                       : unknown_type);
}

std::vector<Term> Scope::terms() const {
  std::vector<Term> terms = variables_;
  for (std::size_t at = 0; at < source.tokens.size(); ++at) {
    // The size that it lacks may be one that only another method uses.
    if (!span().has(at) && source.word(at + 2) != "length" && source.word(at) != "len") continue;
    const std::vector<std::size_t> ends = ends_of_operand(source, {at, source.tokens.size()});
    if (ends.empty() || !source.is_name(at)) continue;
    const Span operand{at, ends.back()};
    const std::size_t root = source.is(at, "len") ? at + 2 : at;
    if (!has_variable(source.word(root)) && !source.is(root, "self this")) continue;
    const bool is_size = source.has(operand, size_words) && type_of(operand) == number_type;
    const bool is_field = operand.size() == 3 && source.is(at + 1, ". ->");
    if (is_size || is_field) add_once(terms, {source.text(operand), type_of(operand), !is_size});
  }
  return terms;
}

std::vector<std::string> Scope::links_from(std::string_view type) const {
  std::vector<std::string> links;
  if (type == number_type) return links;
  for (const Term& field : vocabulary.fields) {
    const bool is_of_own_class = !field.owner.empty() && field.type.starts_with(field.owner);
    const bool is_named_so = contains_one_of(field.text, {"next", "prev", "link", "left", "right"});
    if ((is_of_own_class || is_named_so) && are_alike(field.type, type)) {
      links.push_back((source.is_c_or_cpp() ? "->" : ".") + field.text);
    }
  }
  return links;
}

}  // namespace hotpotato::check::edits
