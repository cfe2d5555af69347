#include "check/edits/moves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/edits/printer.hpp"

namespace hotpotato::check::edits {
namespace {

class Mover {
 public:
  Mover(const Block& block, std::size_t index, const Scope& scope)
      : source_(scope.source),
        scope_(scope),
        self_(block.statements[index]),
        before_(index > 0 ? &block.statements[index - 1] : nullptr),
        after_(index + 1 < block.statements.size() ? &block.statements[index + 1] : nullptr),
        opening_(block.span.begin) {}

  std::vector<Edit> all_moves() {
    if (self_.kind == Kind::other || (self_.blocks.empty() && reads_input(source_, self_))) {
      return {};
    }
    const bool returns = source_.has(self_.span, "return throw");
    if (self_.kind != Kind::declaration && self_.kind != Kind::loop &&
        (!returns || after_ != nullptr) && !reads_input(source_, self_)) {
      add(Odds::likely, self_, {without(self_)});
    }
    swap_with_next();
    if (self_.kind == Kind::declaration) assign_what_it_hides();
    if (self_.blocks.empty() || self_.blocks.back().statements.empty()) return edits_;
    for (const Block& body : self_.blocks) move_out_of(body);
    move_into(self_.blocks.back());
    change_kind();
    return edits_;
  }

 private:
  using Kind = Statement::Kind;
  using Place = Change::Place;

  void add(Odds odds, const Statement& blamed, std::vector<Change> changes) {
    edits_.push_back({&source_, odds, source_.tokens[blamed.span.begin].line, std::move(changes)});
  }

  std::string copy(const Statement& statement) const { return copy_of(source_, statement); }

  static Change without(const Statement& statement) {
    return {Place::statement, statement.span.begin, ""};
  }

  Change put_after(const Statement& place, const Statement& moved) const {
    return {Place::after, place.span.begin, copy(moved)};
  }

  Change in_place_of_self(const std::string& text) const {
    return {Place::statement, self_.span.begin, text};
  }

  // A `break` must stay in its loop, and a declaration where its variable is used.
  bool can_move(const Statement* statement) const {
    if (statement == nullptr || statement->kind == Kind::declaration) return false;
    if (reads_input(source_, *statement)) return false;
    const bool is_block = source_.is(statement->span.begin, "{");
    return (statement->kind != Kind::other || is_block) &&
           (statement->kind == Kind::loop || !source_.has(statement->span, "break continue"));
  }

  bool uses_variable_of(const Statement& user, const Statement& declaration) const {
    return !source_.is_python() &&
           std::ranges::any_of(declaration.declarators, [&](const Declarator& one) {
             return source_.has(user.span, source_.word(one.name));
           });
  }

  void swap_with_next() {
    if (after_ == nullptr || after_->kind == Kind::other || is_jump(source_, *after_)) return;
    if (can_move(&self_)) {
      add(Odds::likely, self_, {without(self_), put_after(*after_, self_)});
    } else if (before_ != nullptr && before_->kind != Kind::other && can_move(after_) &&
               !uses_variable_of(*after_, self_)) {
      add(Odds::possible, self_, {without(*after_), put_after(*before_, *after_)});
    }
  }

  // As with `int size = 0;` in a constructor.
  void assign_what_it_hides() {
    const Declarator& variable = self_.declarators.front();
    const std::string_view name = source_.word(variable.name);
    if (variable.value.is_empty()) return;
    const std::string assignment = source_.text({variable.name, self_.span.end});
    if (source_.language == Language::javascript &&
        scope_.has_variable(fmt::format("this.{}", name))) {
      add(Odds::certain, self_,
          {{Place::after, self_.span.begin, fmt::format("this.{0} = {0}", name)}});
    } else if (scope_.has_variable(name) && source_.has_types()) {
      const Change change = before_ == nullptr || before_->kind == Kind::other
                                ? Change{Place::opening, opening_, assignment}
                                : Change{Place::after, before_->span.begin, assignment};
      add(Odds::certain, self_, {change});
    }
  }

  void move_out_of(const Block& body) {
    if (body.statements.empty()) return;
    const Statement& first = body.statements.front();
    const Statement& last = body.statements.back();
    const auto is_used = [&](const Statement& one) { return uses_variable_of(last, one); };
    if (can_move(&last) && !is_used(self_) && std::ranges::none_of(body.statements, is_used)) {
      add(Odds::likely, last, {without(last), put_after(self_, last)});
    }
    const bool may_lead = can_move(&first) || first.kind == Kind::declaration;
    if (!may_lead || &first == &last || &body != self_.blocks.data() || is_jump(source_, first) ||
        uses_variable_of(first, self_)) {
      return;
    }
    Statement rest = self_;
    rest.blocks[0].statements.erase(rest.blocks[0].statements.begin());
    add(Odds::likely, first, {in_place_of_self(copy(first) + '\n' + copy(rest))});
  }

  void move_into(const Block& body) {
    const Statement& last = body.statements.back();
    // A stray semicolon is the fault of the line that it is on.
    const bool is_stray = source_.is(last.span.begin, ";");
    if (can_move(after_) && !is_jump(source_, *after_) && !is_jump(source_, last) &&
        (last.kind != Kind::other || is_stray)) {
      add(Odds::likely, is_stray ? last : *after_, {without(*after_), put_after(last, *after_)});
    }
    if (can_move(before_)) {
      add(Odds::likely, *before_,
          {without(*before_), {Place::opening, body.span.begin, copy(*before_)}});
    } else if (before_ != nullptr && before_->declarators.size() == 1) {
      const Span assignment{before_->declarators[0].name, before_->span.end};
      if (!source_.is(assignment.begin + 1, "=")) return;
      add(Odds::possible, *before_, {{Place::opening, body.span.begin, source_.text(assignment)}});
    }
  }

  // Gives the statement another word in its heading.
  void change_word(std::size_t at, std::string_view word, Kind kind) {
    Statement other = self_;
    other.kind = kind;
    const auto offset = source_.word(at).data() - source_.word(self_.span.begin).data();
    std::string text = copy(other);
    text.replace(static_cast<std::size_t>(offset), source_.word(at).size(), word);
    add(Odds::likely, self_, {in_place_of_self(text)});
  }

  void change_kind() {
    const std::size_t first = self_.span.begin;
    if (self_.blocks.size() > 1) return;
    if (source_.is(first, "if")) change_word(first, "while", Kind::loop);
    if (source_.is(first, "while") && !source_.has(self_.span, "break continue return")) {
      change_word(first, "if", Kind::branch);
    }
    if (!source_.is(first, "for") || source_.is_python()) return;
    for (std::size_t at = first; at < self_.blocks[0].span.begin; ++at) {
      if (source_.is(at, "++ --")) change_word(at, source_.is(at, "++") ? "--" : "++", Kind::loop);
      if (source_.is(at, "in of")) change_word(at, source_.is(at, "in") ? "of" : "in", Kind::loop);
    }
  }

  const Source& source_;
  const Scope& scope_;
  const Statement& self_;
  const Statement* before_;
  const Statement* after_;
  std::size_t opening_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> moves_of(const Block& block, std::size_t index, const Scope& scope) {
  return Mover(block, index, scope).all_moves();
}

std::vector<Edit> loosened_constants(const Source& source, const Block& function) {
  std::vector<Edit> edits;
  const Span span = function.span;
  for (std::size_t at = span.begin; at < span.end && !source.has_types(); ++at) {
    if (!source.is(at, "const")) continue;
    std::size_t use = at + 2;
    const auto is_assigned = [&] {
      return source.word(use) == source.word(at + 1) && source.is(use + 1, "= += -= %= ++ --") &&
             !source.is(use - 1, "const let .");
    };
    while (use < span.end && !is_assigned()) ++use;
    if (use >= span.end) continue;
    // A declaration cannot be chosen by itself, so the edit has a copy of the whole function.
    const std::string body = copy_of(source, {Statement::Kind::other, span, {}, {}, {function}});
    const std::string loosened =
        with_each(body, source.text({at, at + 2}), fmt::format("let {}", source.word(at + 1)));
    const Change change{Change::Place::opening, span.begin, loosened + " return;"};
    edits.push_back({&source, Odds::certain, source.tokens[at].line, {change}});
  }
  return edits;
}

bool reads_input(const Source& source, const Statement& statement) {
  return source.has(statement.span, "cin input nextInt nextLine prompt question readLine scanf");
}

bool is_jump(const Source& source, const Statement& statement) {
  return source.is(statement.span.begin, "return break continue throw raise");
}

}  // namespace hotpotato::check::edits
