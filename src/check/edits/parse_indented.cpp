#include <algorithm>

#include "check/edits/parser.hpp"

namespace hotpotato::check::edits {
namespace {

class IndentedParser {
 public:
  explicit IndentedParser(const Source& source) : source_(source) {}

  Block block_of(Span span, Block::Role role, int depth) const {
    Block block{role, span, {}};
    while (!span.is_empty()) {
      block.statements.push_back(statement_at(span, depth));
      span.begin = block.statements.back().span.end;
    }
    return block;
  }

 private:
  // A line goes on for as long as a bracket is open.
  std::size_t end_of_line(Span rest) const {
    std::size_t at = source_.after(rest.begin);
    while (at < rest.end && !source_.tokens[at].starts_line) at = source_.after(at);
    return std::min(at, rest.end);
  }

  // The end of a line and of all that is indented under it.
  std::size_t end_of_clause(Span rest) const {
    const std::size_t column = source_.tokens[rest.begin].column;
    std::size_t at = end_of_line(rest);
    while (at < rest.end && source_.tokens[at].column > column) at = end_of_line({at, rest.end});
    return at;
  }

  Statement statement_at(Span rest, int depth) const {
    const Span line{rest.begin, end_of_line(rest)};
    const bool is_compound =
        source_.is(line.end - 1, ":") || source_.is(line.begin, "if while for def class try with");
    if (!is_compound) return simple_statement(line);

    Statement statement{Statement::Kind::other, {rest.begin, rest.begin}};
    if (source_.is(rest.begin, "if")) statement.kind = Statement::Kind::branch;
    if (source_.is(rest.begin, "while for")) statement.kind = Statement::Kind::loop;
    do {
      const Span clause{rest.begin, end_of_clause(rest)};
      if (depth < deepest_block) add_clause(clause, depth, statement);
      rest.begin = clause.end;
    } while (!rest.is_empty() && source_.is(rest.begin, "elif else except finally"));
    statement.span.end = rest.begin;
    return statement;
  }

  void add_clause(Span clause, int depth, Statement& statement) const {
    const std::size_t first = clause.begin;
    const std::size_t colon = source_.find(clause, ":");
    if (colon + 1 >= clause.end) return;
    Block block = block_of({colon + 1, clause.end}, Block::Role::body, depth + 1);
    if (source_.is(first, "def class")) {
      block.role = source_.is(first, "def") ? Block::Role::function : Block::Role::members;
      block.name = source_.word(first + 1);
      block.parameters = {first + 3, source_.partner(first + 2)};
    } else if (source_.is(first, "for")) {
      const std::size_t sign = source_.find({first, colon}, "in");
      add_targets({first + 1, sign}, {}, statement);
      statement.expressions.push_back({sign + 1, colon});
    } else if (source_.is(first, "if elif while") && !source_.is(first + 1, "__name__")) {
      statement.expressions.push_back({first + 1, colon});
    }
    statement.blocks.push_back(block);
  }

  Statement simple_statement(Span line) const {
    const Span span{line.begin, source_.find(line, ";")};
    Statement statement{Statement::Kind::simple, {line.begin, std::min(span.end + 1, line.end)}};
    const bool is_fixed = source_.is(span.begin, "import from global nonlocal @ ;") ||
                          source_.is(span.begin, Token::Kind::text) ||
                          source_.is(span.begin, Token::Kind::directive);
    const std::size_t sign = source_.find(span, "=");
    if (is_fixed || (sign == span.end && source_.find(span, ":") < span.end)) {
      statement.kind = Statement::Kind::other;
    } else if (sign < span.end) {
      const Span value{source_.parts(span, "=").back()};
      add_targets({span.begin, source_.find(span, ": =")}, value, statement);
      statement.expressions.push_back(value);
    }
    return statement;
  }

  void add_targets(Span targets, Span value, Statement& statement) const {
    for (const Span target : source_.parts(targets, ",")) {
      if (target.size() != 1) continue;
      statement.declarators.push_back({target.begin, "", targets.size() == 1 ? value : Span{}});
    }
  }

  const Source& source_;
};

}  // namespace

Block parse_indented(const Source& source) {
  return IndentedParser(source).block_of({0, source.tokens.size()}, Block::Role::body, 0);
}

}  // namespace hotpotato::check::edits
