#include "check/edits/printer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "check/edits/vocabulary.hpp"
#include "common/text.hpp"

namespace hotpotato::check::edits {
namespace {

// What each language's harness provides. Python's counts steps by itself.
struct Hooks {
  std::string_view edit;
  std::string_view step;
};

Hooks hooks_of(Language language) {
  if (language == Language::python) return {"hotpotato_edit", ""};
  if (language == Language::javascript) return {"hotpotatoEdit", "hotpotatoStep();"};
  if (language == Language::java) {
    return {"hotpotatocheck.Edits.chosen", "hotpotatocheck.Edits.step();"};
  }
  return {"hotpotato_edit", "hotpotato_step();"};
}

class Printer {
 public:
  Printer(const Source& source, std::span<const Edit> edits)
      : source_(source), hooks_(hooks_of(source.language)) {
    for (std::size_t index = 0; index < edits.size(); ++index) {
      if (edits[index].source != &source) continue;
      for (const Change& change : edits[index].changes) {
        choices_[{change.place, change.token}].emplace(index + 1, change.text);
      }
    }
  }

  std::vector<Piece> pieces;

  void print_file() { print_statements(source_.top); }

  void print_statement(const Statement& statement, Block::Role role) {
    const Choices& instead = choices_at(Change::Place::statement, statement.span.begin);
    choose(instead, [&] { print_parts(statement, role); });
    offer(choices_at(Change::Place::after, statement.span.begin));
    for (const auto& [edit, text] : choices_at(Change::Place::global, statement.span.begin)) {
      line(fmt::format("HOTPOTATO_SET({}, {})", edit, text), edit);
    }
  }

 private:
  using Choices = std::map<std::size_t, std::string>;

  const Choices& choices_at(Change::Place place, std::size_t token) {
    return choices_[{place, token}];
  }

  void line(std::string_view text, std::size_t edit = 0) {
    pieces.push_back({std::string(indent_, ' ').append(text) + '\n', edit, part_});
  }

  // Goes on with the last line.
  void append(std::string_view text) {
    pieces.back().text.insert(pieces.back().text.size() - 1, text);
  }

  std::string python_guard(const Choices& choices) const {
    return fmt::format("{} not in {{{}}}", hooks_.edit,
                       fmt::join(choices | std::views::keys, ", "));
  }

  std::string if_chosen(std::size_t edit, const std::string& statement) const {
    if (!source_.is_python()) {
      return fmt::format("if ({} == {}) {{ {} }}", hooks_.edit, edit, statement);
    }
    const std::string margin = '\n' + std::string(indent_ + 1, ' ');
    return fmt::format("if {} == {}:{}{}", hooks_.edit, edit, margin,
                       fmt::join(split(statement.empty() ? "pass" : statement, '\n'), margin));
  }

  template <typename Print>
  void choose(const Choices& choices, Print print_original) {
    if (choices.empty()) {
      print_original();
    } else if (source_.is_python()) {
      line(fmt::format("if {}:", python_guard(choices)));
      ++indent_;
      print_original();
      --indent_;
      line("else:");
      ++indent_;
      line("pass");
      for (const auto& [edit, text] : choices) line(if_chosen(edit, text), edit);
      --indent_;
    } else {
      for (const auto& [edit, text] : choices) line(if_chosen(edit, text) + " else", edit);
      line("{");
      print_original();
      line("}");
    }
  }

  // Statements that only an edit has.
  void offer(const Choices& choices) {
    if (!choices.empty()) choose(choices, [&] { line(source_.is_python() ? "pass" : ""); });
  }

  void print_expression(Span span, const Choices& choices) {
    const std::string original = source_.text(span);
    append(source_.is_python() ? fmt::format(" (({}) if {} else", original, python_guard(choices))
                               : " (");
    for (const auto& [edit, text] : choices) {
      line(source_.is_python() ? fmt::format("({}) if {} == {} else", text, hooks_.edit, edit)
                               : fmt::format("{} == {} ? ({}) :", hooks_.edit, edit, text),
           edit);
    }
    line(source_.is_python() ? "None)" : fmt::format("({}))", original));
  }

  // The statement's own tokens, with its expressions and blocks among them.
  void print_parts(const Statement& statement, Block::Role role) {
    Span unwritten{statement.span.begin, statement.span.begin};
    const auto write_up_to = [&](std::size_t end) {
      append(source_.text({unwritten.begin, end}));
      unwritten.begin = end;
    };
    line("");
    auto block = statement.blocks.begin();
    for (std::size_t& at = unwritten.end; at < statement.span.end; ++at) {
      const auto expression = std::ranges::find(statement.expressions, at, &Span::begin);
      const Choices& choices = choices_at(Change::Place::expression, at);
      if (block != statement.blocks.end() && block->span.begin == at) {
        write_up_to(at);
        print_block(*block, statement.kind == Statement::Kind::loop);
        unwritten.begin = block++->span.end;
        at = unwritten.begin - 1;
        if (unwritten.begin < statement.span.end) line("");
      } else if (expression != statement.expressions.end() && !choices.empty()) {
        write_up_to(at);
        print_expression(*expression, choices);
        unwritten.begin = expression->end;
      } else if (const auto eased = eased_for_java(statement, role, at)) {
        write_up_to(at);
        append(*eased);
        ++unwritten.begin;
      }
    }
    write_up_to(statement.span.end);
  }

  // Java must see that every variable is set, and a final one just once, whichever edit is chosen.
  std::optional<std::string> eased_for_java(const Statement& statement, Block::Role role,
                                            std::size_t at) const {
    if (source_.language != Language::java || statement.kind != Statement::Kind::declaration) {
      return {};
    }
    if (source_.is(at, "final") && !source_.has(statement.span, "static")) return " ";
    const auto variable = std::ranges::find(statement.declarators, at, &Declarator::name);
    if (role == Block::Role::members || variable == statement.declarators.end() ||
        !source_.is(at + 1, ", ;")) {
      return {};
    }
    std::string_view value = variable->type == "boolean" ? "false" : "null";
    if (source_.has(statement.span, "int long short byte char float double") &&
        !variable->type.ends_with('*') && !variable->type.ends_with('>')) {
      value = "0";
    }
    return fmt::format(" {} = {}", source_.word(at), value);
  }

  void print_block(const Block& block, bool is_loop) {
    const std::size_t outer_part = part_;
    const bool is_function = block.role == Block::Role::function;
    if (is_function) part_ = block.span.begin;
    if (!source_.is_python()) append(" {");
    // A constructor's call of another must come first.
    const bool has_own_start =
        source_.is(block.span.begin + 1, "super this") && source_.is(block.span.begin + 2, "(");
    if (is_loop || (is_function && !has_own_start)) append(hooks_.step);
    ++indent_;
    offer(choices_at(Change::Place::opening, block.span.begin));
    print_statements(block);
    --indent_;
    if (!source_.is_python()) line("}");
    part_ = outer_part;
  }

  void print_statements(const Block& block) {
    for (const Statement& statement : block.statements) print_statement(statement, block.role);
  }

  const Source& source_;
  Hooks hooks_;
  std::map<std::pair<Change::Place, std::size_t>, Choices> choices_;
  std::size_t indent_ = 0;
  std::size_t part_ = 0;
};

}  // namespace

std::vector<Piece> print_with_edits(const Source& source, std::span<const Edit> edits) {
  Printer printer(source, edits);
  printer.print_file();
  return std::move(printer.pieces);
}

std::string copy_of(const Source& source, const Statement& statement) {
  Printer printer(source, {});
  printer.print_statement(statement, Block::Role::body);
  std::string text;
  for (const Piece& piece : printer.pieces) text += piece.text;
  text.pop_back();
  return text;
}

}  // namespace hotpotato::check::edits
