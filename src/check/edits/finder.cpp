#include "check/edits/finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/edits/moves.hpp"
#include "check/edits/rewrites.hpp"
#include "common/sorting.hpp"

namespace hotpotato::check::edits {
namespace {

// They keep the search to seconds, and a method within the 64 KiB that Java allows.
constexpr std::size_t most_edits_made = 30'000;
constexpr std::size_t most_to_compile = 900;  // Of those that add a statement, and of the others.
constexpr std::size_t most_to_interpret = 2000;
constexpr std::size_t most_characters = 60'000;

class Finder {
 public:
  Finder(std::span<const Source> sources, const Callable& callable)
      : vocabulary_(sources), is_program_(callable.kind == Callable::Kind::program) {
    for (const Source& source : sources) {
      if (source.file->path != callable.file) continue;
      if (!is_program_) {
        for (const Token& word : lex(callable.name, source.language)) reached_.insert(word.text);
      } else if (source.has_types()) {
        reached_.insert("main");
      } else {
        reach(source, source.top.span);
      }
    }
    reach_functions();
    for (const Source& source : sources) {
      const bool is_run = is_program_ && source.file->path == callable.file && !source.has_types();
      if (source.file->is_supplied) continue;
      if (is_run) visit_code(source.top, {source, vocabulary_});
      if (!is_run) visit_definitions(source.top, {source, vocabulary_}, true);
    }
  }

  Found found;

 private:
  void reach(const Source& source, Span span) {
    for (std::size_t at = span.begin; at < span.end; ++at) {
      if (!source.is(at - 1, "def function")) reached_.insert(source.word(at));
    }
  }

  bool is_reached(const Function& function) const {
    const std::string_view name = function.body->name;
    const bool is_implicit = name == "constructor" || name.starts_with("__");
    return name.empty() || reached_.contains(is_implicit ? function.owner : name);
  }

  void reach_functions() {
    for (std::size_t size = 0; size < reached_.size();) {
      size = reached_.size();
      for (const Function& function : vocabulary_.functions) {
        if (!is_reached(function)) continue;
        reach(*function.source, function.body->span);
        reached_.insert(function.owner);
      }
    }
  }

  void keep(std::vector<Edit> edits) { std::ranges::move(edits, std::back_inserter(found.edits)); }

  void rewrite(Span span, Part part, const Scope& scope) {
    const bool is_statement = part == Part::statement;
    const auto place = is_statement ? Change::Place::statement : Change::Place::expression;
    const std::string_view end = is_statement && !scope.source.is_python() ? ";" : "";
    for (Rewrite& one : rewrites_of(span, part, scope)) {
      found.edits.push_back(
          {&scope.source, one.odds, one.line, {{place, span.begin, one.text.append(end)}}});
    }
  }

  void visit_inner_blocks(const Statement& statement, const Scope& scope) {
    for (const Block& block : statement.blocks) {
      const auto function = std::ranges::find(vocabulary_.functions, &block, &Function::body);
      if (block.role == Block::Role::members) {
        visit_definitions(block, scope, false);
      } else if (block.role == Block::Role::function && is_reached(*function)) {
        const Scope inner = scope.inside(*function);
        for (const Span initializer : statement.expressions) {
          rewrite(initializer, Part::value, inner);
        }
        keep(loosened_constants(scope.source, block));
        visit_code(block, inner);
      }
    }
  }

  // A class, or the top of a file that is not run as the program.
  void visit_definitions(const Block& block, Scope scope, bool is_top) {
    const Source& source = scope.source;
    for (const Statement& statement : block.statements) {
      if (is_top) scope.declare(statement);
    }
    for (const Statement& statement : block.statements) {
      visit_inner_blocks(statement, scope);
      if (!statement.blocks.empty() || (source.has_types() && is_constant(source, statement))) {
        continue;
      }
      for (const Declarator& variable : statement.declarators) {
        if (!reached_.contains(source.word(variable.name))) continue;
        const bool is_static = source.has(statement.span, "static");
        if (is_top || is_static || source.is_python()) found.has_globals = true;
        if (source.is_c_or_cpp() && (is_top || is_static)) {
          change_global(statement, variable, scope);
        } else {
          rewrite(variable.value, Part::value, {source, vocabulary_});
        }
      }
    }
  }

  // The compiler may need its value.
  static bool is_constant(const Source& source, const Statement& statement) {
    const bool is_static = source.has(statement.span, "static");
    return source.has(statement.span, "constexpr") ||
           (is_static && source.has(statement.span, "final const"));
  }

  // In C, the first value of a global cannot depend on the edit, so the harness sets it.
  void change_global(const Statement& statement, const Declarator& variable, const Scope& scope) {
    const Source& source = scope.source;
    const bool is_plain =
        source.is(statement.span.begin, "int static") && variable.type == number_type;
    if (!is_plain || source.has(statement.span, "long short const ::")) return;
    for (const Rewrite& one : rewrites_of(variable.value, Part::value, {source, vocabulary_})) {
      const std::string text = fmt::format("&{}, {}", source.word(variable.name), one.text);
      found.edits.push_back(
          {&source, one.odds, one.line, {{Change::Place::global, statement.span.begin, text}}});
    }
  }

  void visit_code(const Block& block, Scope scope) { visit_code_in(block, scope); }

  // In Python, a variable outlives the block that set it.
  void visit_code_in(const Block& block, Scope& scope) {
    const Source& source = scope.source;
    if (&block != &source.top) keep(missing_statements(block, 0, scope));
    for (std::size_t index = 0; index < block.statements.size(); ++index) {
      if (found.edits.size() > most_edits_made) return;
      const Statement& statement = block.statements[index];
      keep(moves_of(block, index, scope));
      Scope inner = scope;
      if (statement.kind != Statement::Kind::declaration) inner.declare(statement);
      rewrite_statement(statement, inner);
      visit_inner_blocks(statement, inner);
      if (source.is_python() || statement.blocks.empty()) scope.declare(statement);
      for (const Block& body : statement.blocks) {
        if (body.role != Block::Role::body) continue;
        if (source.is_python()) visit_code_in(body, scope);
        if (!source.is_python()) visit_code(body, inner);
      }
      keep(missing_statements(block, index + 1, scope));
    }
  }

  void rewrite_statement(const Statement& statement, const Scope& scope) {
    const Source& source = scope.source;
    if (statement.kind == Statement::Kind::simple) {
      rewrite(source.without_end(statement.span), Part::statement, scope);
    } else if (!source.is(statement.span.begin, "static constexpr")) {
      for (const Span span : statement.expressions) {
        const bool is_value = statement.kind == Statement::Kind::declaration ||
                              source.is(span.begin - 1, "= += -= in of");
        rewrite(span, is_value ? Part::value : Part::condition, scope);
      }
    }
  }

  Vocabulary vocabulary_;
  bool is_program_;
  std::set<std::string_view> reached_;
};

// Each edit once, and no more than there is time for.
std::vector<Edit> likeliest_of(std::vector<Edit> edits) {
  sort_by(edits, [](const Edit& edit) { return std::pair(edit.adds_statement, edit.odds); });
  std::set<std::pair<const Source*, std::vector<Change>>> seen;
  std::vector<Edit> kept;
  for (const bool adds : {false, true}) {
    const std::size_t first = kept.size();
    std::size_t characters = 0;
    for (const Edit& edit : edits) {
      if (edit.adds_statement != adds || !seen.emplace(edit.source, edit.changes).second) continue;
      for (const Change& change : edit.changes) characters += change.text.size();
      const bool is_compiled = edit.source->has_types();
      if (kept.size() - first == (is_compiled ? most_to_compile : most_to_interpret)) break;
      if (is_compiled && characters > most_characters) break;
      kept.push_back(edit);
    }
  }
  return kept;
}

}  // namespace

Found find_edits(std::span<const Source> sources, const Callable& callable) {
  Found found = Finder(sources, callable).found;
  found.edits = likeliest_of(std::move(found.edits));
  return found;
}

}  // namespace hotpotato::check::edits
