#include <algorithm>
#include <optional>

#include "check/edits/parser.hpp"
#include "check/edits/vocabulary.hpp"

namespace hotpotato::check::edits {
namespace {

using Kind = Statement::Kind;
using Role = Block::Role;

class BracedParser {
 public:
  explicit BracedParser(const Source& source) : source_(source) {}

  Block block_of(Span inside, Role role) {
    Block block{role, inside, {}};
    ++depth_;
    while (!inside.is_empty()) {
      block.statements.push_back(statement_at(inside, role));
      inside.begin = block.statements.back().span.end;
    }
    --depth_;
    return block;
  }

 private:
  Span inside_of(std::size_t open) const { return {open + 1, source_.partner(open)}; }

  Block braced_block(std::size_t open, Role role) {
    Block block = block_of(inside_of(open), role);
    block.span = {open, source_.after(open)};
    return block;
  }

  // The first statement of `rest`, which is not empty.
  Statement statement_at(Span rest, Role role) {
    const std::size_t at = rest.begin;
    if (depth_ > deepest_block) return {Kind::other, rest};
    if (source_.is(at, Token::Kind::directive) || source_.is(at, ";")) return label(at, at);
    if (source_.is(at, "@") && !source_.is(at + 1, "interface")) {
      return label(
          at, source_.is(at + 2, "(") ? source_.partner(at + 2) : std::min(at + 1, rest.end - 1));
    }
    if (role == Role::members) {
      return source_.is(at + 1, ":") ? label(at, at + 1) : plain_statement(rest, role);
    }
    if (source_.is(at, "case default")) return case_label(rest);
    Statement statement{Kind::other, {at, at}};
    if (source_.is(at, "if")) {
      read_branches(statement, rest.end);
    } else if (source_.is(at, "while for do")) {
      read_loop(statement, rest.end);
    } else if (source_.is(at, "{ try catch finally switch synchronized")) {
      statement.span.end = source_.find(rest, "{");
      read_body(statement, rest.end);
    } else {
      return plain_statement(rest, role);
    }
    statement.span.end = std::min(statement.span.end, rest.end);
    return statement;
  }

  static Statement label(std::size_t first, std::size_t last) {
    return {Kind::other, {first, last + 1}};
  }

  Statement case_label(Span rest) {
    Statement statement = label(rest.begin, std::min(source_.find(rest, ": ->"), rest.end - 1));
    if (source_.is(statement.span.end - 1, "->")) read_body(statement, rest.end);
    return statement;
  }

  // These four add what follows to a statement.

  void read_body(Statement& statement, std::size_t end) {
    const std::size_t at = statement.span.end;
    if (at >= end) return;
    if (source_.is(at, "{")) {
      statement.blocks.push_back(braced_block(at, Role::body));
    } else {
      ++depth_;
      const Statement only = statement_at({at, end}, Role::body);
      --depth_;
      statement.blocks.push_back({Role::body, only.span, {only}});
    }
    statement.span.end = statement.blocks.back().span.end;
  }

  void read_heading(Statement& statement, std::size_t end) {
    const std::size_t open = source_.find({statement.span.end, end}, "(");
    const bool is_for = source_.is(statement.span.end, "for");
    statement.span.end = source_.after(open);
    if (open == end) return;
    const Span heading = inside_of(open);
    if (!is_for) {
      statement.expressions.push_back(heading);
      return;
    }
    const std::vector<Span> parts = source_.parts(heading, ";");
    if (source_.find(heading, ";") == heading.end) {
      const std::size_t sign = source_.find(heading, ": of in");
      statement.declarators = declarators_in(source_, {heading.begin, sign});
      if (!source_.has_types()) statement.expressions.push_back({sign + 1, heading.end});
      return;
    }
    statement.declarators = declarators_in(source_, parts[0]);
    for (std::size_t index = 0; index < parts.size(); ++index) {
      for (const Span part : source_.parts(parts[index], ",")) {
        const std::size_t sign = source_.find(part, "= += -=");
        statement.expressions.push_back(index == 1 ? part : Span{sign + 1, part.end});
      }
    }
  }

  void read_branches(Statement& statement, std::size_t end) {
    statement.kind = Kind::branch;
    while (true) {
      const bool is_last = !source_.is(statement.span.end, "if");
      if (!is_last) read_heading(statement, end);
      read_body(statement, end);
      if (is_last || statement.span.end >= end || !source_.is(statement.span.end, "else")) return;
      ++statement.span.end;
    }
  }

  void read_loop(Statement& statement, std::size_t end) {
    statement.kind = Kind::loop;
    if (!source_.is(statement.span.begin, "do")) {
      read_heading(statement, end);
      read_body(statement, end);
      return;
    }
    ++statement.span.end;
    read_body(statement, end);
    read_heading(statement, end);
    if (source_.is(statement.span.end, ";")) ++statement.span.end;
  }

  // JavaScript needs no semicolon at the end of a line.
  bool starts_a_statement(std::size_t at) const {
    if (source_.has_types() || !source_.tokens[at].starts_line) return false;
    return (source_.ends_a_value(at - 1) || source_.is(at - 1, "} ++ -- return break continue")) &&
           (source_.is(at, Token::Kind::name) || source_.is(at, "++ --"));
  }

  // A declaration, an expression, a function or a class.
  Statement plain_statement(Span rest, Role role) {
    Statement statement{Kind::other, {rest.begin, rest.begin}};
    std::size_t& at = statement.span.end;
    while (at < rest.end && !source_.is(at, ";")) {
      if (at > rest.begin && starts_a_statement(at)) break;
      const Span heading = statement.span;
      add_blocks_at(at, heading.begin, role, statement);
      at = std::min(source_.after(at), rest.end);
      const bool has_closed = !statement.blocks.empty() && statement.blocks.back().span.end == at;
      const bool goes_on = source_.find(heading, "=") < heading.end ||
                           (source_.is_c_or_cpp() && source_.is(at + 1, "; ,"));
      if (has_closed && !goes_on) break;
    }
    if (at < rest.end && source_.is(at, ";")) ++at;
    classify(statement, role);
    return statement;
  }

  void classify(Statement& statement, Role role) const {
    const Span span = source_.without_end(statement.span);
    if (!statement.blocks.empty()) {
      if (statement.blocks[0].role == Role::function) add_initializers(statement);
      return;
    }
    statement.declarators = declarators_in(source_, span);
    const bool is_heading =
        role == Role::members && source_.find(span, "(") < source_.find(span, "=");
    if (is_heading) {
      statement.declarators.clear();
    } else if (role == Role::members && !source_.has_types() && source_.is(span.begin + 1, "=")) {
      statement.declarators = {{span.begin, "", {span.begin + 2, span.end}}};
    }
    for (const Declarator& one : statement.declarators) statement.expressions.push_back(one.value);
    const bool is_fixed = source_.is(span.begin, "import export using typedef") ||
                          source_.is(span.begin, Token::Kind::text) ||
                          (source_.is(span.begin, "super this") && source_.is(span.begin + 1, "("));
    if (!statement.declarators.empty()) {
      statement.kind = Kind::declaration;
    } else if (role != Role::members && !is_fixed) {
      statement.kind = Kind::simple;
    }
  }

  // As in `Ring() : front(0), rear(0) {}`.
  void add_initializers(Statement& statement) const {
    const Block& body = statement.blocks[0];
    if (!source_.is(body.parameters.end + 1, ":")) return;
    for (const Span part : source_.parts({body.parameters.end + 2, body.span.begin}, ",")) {
      const Span inside = inside_of(part.begin + 1);
      statement.expressions.push_back({inside.begin, source_.find(inside, ",")});
    }
  }

  // In JavaScript, a function may stand inside any brackets.
  void add_blocks_at(std::size_t at, std::size_t start, Role role, Statement& statement) {
    std::optional<Block> block;
    if (source_.is(at, "{")) block = class_at({start, at});
    if (source_.is(at, "{") && !block) {
      block = source_.has_types() ? typed_function_at({start, at}, role) : script_function_at(at);
    }
    if (block) {
      statement.blocks.push_back(*block);
    } else if (!source_.has_types()) {
      for (std::size_t inner = at + 1; inner < source_.partner(at); inner = source_.after(inner)) {
        add_blocks_at(inner, at + 1, role, statement);
      }
    }
  }

  // These three are told what stands before a brace.

  std::optional<Block> class_at(Span heading) {
    const std::size_t word = source_.find(heading, "class struct interface namespace");
    if (word == heading.end || source_.find({word, heading.end}, "( = {") < heading.end) return {};
    Block block = braced_block(heading.end, Role::members);
    const std::size_t name = source_.is_name(word + 1) ? word + 1 : block.span.end;
    if (!source_.is(word, "namespace")) block.name = source_.word(name);
    return block;
  }

  std::optional<Block> typed_function_at(Span heading, Role role) {
    const std::size_t open = source_.find(heading, "(");
    const bool is_value = source_.find(heading, "=") < open && !source_.has(heading, "operator");
    const bool is_initializer =
        source_.find({open, heading.end}, ":") < heading.end && source_.is_name(heading.end - 1);
    if (role != Role::members || open == heading.end || is_value || is_initializer) return {};

    Block block = braced_block(heading.end, Role::function);
    block.name = source_.word(open - 1);
    block.parameters = inside_of(open);
    if (source_.is(open - 2, "::")) {
      block.owner =
          source_.word(source_.is(open - 3, ">") ? source_.partner(open - 3) - 1 : open - 3);
    }
    const std::vector<Declarator> function = declarators_in(source_, {heading.begin, open});
    block.result = function.empty() ? unknown_type : function[0].type;
    return block;
  }

  std::optional<Block> script_function_at(std::size_t brace) {
    if (!source_.is(brace - 1, ") =>")) return {};
    const std::size_t last = source_.is(brace - 1, "=>") ? brace - 2 : brace - 1;
    const std::size_t first = source_.partner(last);
    Block block = braced_block(brace, Role::function);
    block.parameters = first == last ? Span{first, last + 1} : inside_of(first);
    std::size_t name = first - 1;
    while (source_.is(name, "function async = :")) --name;
    if (source_.is_name(name)) block.name = source_.word(name);
    return block;
  }

  const Source& source_;
  int depth_ = 0;
};

}  // namespace

Block parse_braced(const Source& source) {
  const Role role = source.has_types() ? Role::members : Role::body;
  return BracedParser(source).block_of({0, source.tokens.size()}, role);
}

}  // namespace hotpotato::check::edits
