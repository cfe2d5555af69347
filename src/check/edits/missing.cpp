#include <fmt/format.h>

#include <algorithm>

#include "check/edits/moves.hpp"
#include "common/text.hpp"

namespace hotpotato::check::edits {
namespace {

// What may be missing from a line of players. The library's own words are enough, since those of
// the student's classes are found in them.
constexpr auto missing_calls = std::to_array<Rule>({
    {Odds::likely, python, "$list", "{0}.pop(0) {0}.pop() {0}.popleft() {0}.get()"},
    {Odds::likely, python, "$list $item", "{0}.append({1}) {0}.remove({1}) {0}.put({1})"},
    {Odds::likely, python, "$list $number", "{0}.pop({1})"},
    {Odds::likely, javascript, "$list", "{0}.shift()"},
    {Odds::likely, javascript, "$list $item", "{0}.push({1})"},
    {Odds::likely, javascript, "$list $number", "{0}.splice({1},1)"},
    {Odds::likely, java, "$list", "{0}.remove() {0}.remove(0)"},
    {Odds::likely, java, "$list $item", "{0}.add({1})"},
    {Odds::likely, java, "$list $number", "{0}.remove({1})"},
    {Odds::likely, cpp, "$list", "{0}.pop() {0}.pop_front() {0}.erase({0}.begin())"},
    {Odds::likely, cpp, "$list", "{0}.push({0}.front()) {0}.push_back({0}.front())"},
    {Odds::likely, cpp, "$list $item", "{0}.push({1}) {0}.push_back({1})"},
    {Odds::likely, cpp, "$list $number", "{0}.erase({0}.begin()+{1})"},
});

class Gap {
 public:
  Gap(const Block& block, std::size_t count, const Scope& scope)
      : source_(scope.source), scope_(scope), terms_(scope.terms()) {
    const std::vector<Statement>& statements = block.statements;
    is_at_end_ = count == statements.size() || is_jump(source_, statements[count]);
    ends_function_ = count == statements.size() && block.role == Block::Role::function;
    if (count == 0) {
      place_ = {Change::Place::opening, block.span.begin, ""};
      line_ = source_.tokens[block.span.begin - 1].line;
      near_ = block.span;
    } else {
      near_ = statements[count - 1].span;
      place_ = {Change::Place::after, near_.begin, ""};
      line_ = source_.tokens[near_.end - 1].line;
      follows_loop_ = statements[count - 1].kind == Statement::Kind::loop;
    }
    if (is_at_end_) near_ = block.span;
  }

  std::vector<Edit> all_statements() {
    std::ranges::copy_if(terms_, std::back_inserter(nodes_),
                         [&](const Term& term) { return is_node(term); });
    for (const Term& node : nodes_) add_linking(node);
    for (const Term& term : terms_) {
      if (ends_function_ && !source_.has_types()) add_returns(term);
      if (may_be_number(term.type) && term.is_assignable) add_counting(term);
      const bool may_be_list = source_.has_types() || !is_node(term);
      if (term.type != number_type && may_be_list && is_near(term)) add_calls(term);
    }
    if (is_at_end_ || follows_loop_) add_repeats(scope_.body());
    return edits_;
  }

 private:
  // Most statements that are missing belong at the end of a block, or after a loop. One that does
  // as well inside the loop would be run needlessly often there.
  void add(Odds odds, const std::string& statement) {
    if (follows_loop_ && odds == Odds::likely) {
      odds = Odds::certain;
    } else if (!is_at_end_) {
      odds = odds == Odds::likely ? Odds::possible : Odds::remote;
    }
    Change change = place_;
    change.text = source_.is_python() ? statement : statement + ';';
    edits_.push_back({&source_, odds, line_, {change}, true});
  }

  bool is_near(const Term& term) const {
    const std::size_t last_name = term.text.find_last_of(".>") + 1;
    return source_.has(near_, std::string_view(term.text).substr(last_name));
  }

  bool has_link(const Term& term) const {
    const auto is_written = [&](const std::string& link) {
      return source_.has_types() || term.text.ends_with(link) ||
             contains(source_.file->text, term.text + link);
    };
    return std::ranges::any_of(scope_.links_from(term.type), is_written);
  }

  // Without declared types, a node is what has a link, or is assigned to or from one that has.
  bool is_node(const Term& term) const {
    const auto is_assigned_with = [&](const Term& other) {
      const std::string& code = source_.file->text;
      return has_link(other) && (contains(code, other.text + " = " + term.text) ||
                                 contains(code, term.text + " = " + other.text));
    };
    return term.is_assignable && (has_link(term) || std::ranges::any_of(terms_, is_assigned_with));
  }

  // A statement that the function has elsewhere may be needed here too.
  void add_repeats(const Block& block) {
    for (const Statement& statement : block.statements) {
      for (const Block& inner : statement.blocks) {
        if (inner.role == Block::Role::body) add_repeats(inner);
      }
      if (statement.kind != Statement::Kind::simple || is_jump(source_, statement)) continue;
      const bool prints = source_.is(statement.span.begin, "console cout print printf std System");
      if (prints || reads_input(source_, statement) || !is_in_scope(statement.span)) continue;
      add(Odds::likely, source_.text(source_.without_end(statement.span)));
    }
  }

  bool is_in_scope(Span span) const {
    for (std::size_t at = span.begin; at < span.end && source_.has_types(); ++at) {
      const bool is_variable = source_.is_name(at) && !source_.is(at, "this") &&
                               !source_.is(at - 1, ". ->") && !source_.is(at + 1, "(");
      if (is_variable && !scope_.has_variable(source_.word(at))) return false;
    }
    return true;
  }

  void add_returns(const Term& term) {
    for (const std::string_view ending : {"", "[0]", " + 1"}) {
      add(Odds::likely, fmt::format("return {}{}", term.text, ending));
    }
  }

  void add_counting(const Term& term) {
    const Odds odds = term.type == number_type ? Odds::likely : Odds::unlikely;
    for (const std::string_view change : {"= 0", "+= 1", "-= 1", "= 1"}) {
      add(odds, fmt::format("{} {}", term.text, change));
    }
    for (const Term& size : terms_) {
      if (size.type != number_type || &size == &term || !is_near(term)) continue;
      add(Odds::unlikely, fmt::format("{0} = {0} % {1}", term.text, size.text));
      add(Odds::unlikely, fmt::format("{0} = ({0} + 1) % {1}", term.text, size.text));
    }
  }

  // Such as `tail = node`, `tail.next = head` and `node = node.next`.
  void add_linking(const Term& node) {
    std::vector<std::string> steps = scope_.links_from(node.type);
    steps.emplace_back();
    for (const Term& other : nodes_) {
      if (!scope_.are_alike(node.type, other.type)) continue;
      for (const std::string& step : steps) {
        const Odds odds = is_near(node) ? Odds::likely : Odds::unlikely;
        if (&other != &node || !step.empty()) {
          add(odds, fmt::format("{} = {}{}", node.text, other.text, step));
        }
        if (!node.text.ends_with(step)) {
          add(odds, fmt::format("{}{} = {}", node.text, step, other.text));
        }
      }
    }
  }

  // Returns whether the list is known to be of one of the student's classes.
  bool add_own_calls(const Term& list) {
    bool is_own = false;
    for (const Function& function : scope_.vocabulary.functions) {
      const std::string_view name = function.body->name;
      const std::size_t count = function.parameter_count();
      if (!function.is_called_by_name()) continue;
      if (source_.language == Language::c && scope_.are_alike(list.type, "struct")) {
        const std::string_view address = list.type.ends_with('*') ? "" : "&";
        add_call(fmt::format("{}({}{{0}}{})", name, address, count == 2 ? ",{1}" : ""), list,
                 "$item");
      } else if (!function.owner.empty() && count <= 1 &&
                 (!source_.has_types() || list.type.starts_with(function.owner))) {
        is_own = source_.has_types();
        add_call(fmt::format("{{0}}.{}({})", name, count == 1 ? "{1}" : ""), list, "$item");
      }
    }
    return is_own;
  }

  void add_calls(const Term& list) {
    if (add_own_calls(list) || (source_.has_types() && !list.type.ends_with('>'))) return;
    for (const Rule& rule : missing_calls) {
      if (!rule.is_for(source_.language)) continue;
      for (const std::string_view call : split(rule.to, ' ')) add_call(call, list, rule.from);
    }
  }

  void add_call(std::string_view pattern, const Term& list, std::string_view holes) {
    const std::string call = with_each(std::string(pattern), "{0}", list.text);
    if (!contains(call, "{1}")) {
      add(Odds::likely, call);
      if (ends_function_ && !source_.has_types()) add(Odds::likely, "return " + call);
      return;
    }
    for (const Term& argument : terms_) {
      const bool fits =
          holes.ends_with("$number") ? may_be_number(argument.type) : is_near(argument);
      if (!fits || &argument == &list || !argument.is_assignable) continue;
      add(Odds::likely, with_each(call, "{1}", argument.text));
    }
  }

  const Source& source_;
  const Scope& scope_;
  std::vector<Term> terms_;
  std::vector<Term> nodes_;
  Change place_{};
  std::size_t line_ = 0;
  Span near_;  // A missing statement is about what these tokens are about.
  bool is_at_end_ = false;
  bool follows_loop_ = false;
  bool ends_function_ = false;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> missing_statements(const Block& block, std::size_t count, const Scope& scope) {
  if (block.statements.empty() && block.role != Block::Role::body) return {};
  if (!block.statements.empty()) {
    const Statement& neighbour = block.statements[std::max<std::size_t>(count, 1) - 1];
    const bool is_unreached = count > 0 && is_jump(scope.source, neighbour);
    if (neighbour.kind == Statement::Kind::other || is_unreached) return {};
  }
  return Gap(block, count, scope).all_statements();
}

}  // namespace hotpotato::check::edits
