#include "check/languages/cpp_functions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include "check/submission/tokens.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

using Tokens = std::span<const std::string_view>;

bool has_token(Tokens tokens, std::string_view wanted) {
  return std::ranges::count(tokens, wanted) > 0;
}

std::string spaced(Tokens tokens) { return fmt::to_string(fmt::join(tokens, " ")); }

CppParameter parameter_of(Tokens tokens) {
  const Tokens declared(tokens.begin(), std::ranges::find(tokens, "="));
  const Tokens named(declared.begin(), std::ranges::find(declared, "["));
  const bool has_a_name = !named.empty() && is_in_identifier(named.back()[0]);
  return {std::string(has_a_name ? named.back() : "_"), spaced(declared),
          declared.size() < tokens.size()};
}

std::vector<CppParameter> parameters_in(Tokens list) {
  std::vector<CppParameter> parameters;
  auto start = list.begin();
  int depth = 0;
  for (auto token = list.begin(); token != list.end(); ++token) {
    if (*token == "<") ++depth;
    if (*token == ">") --depth;
    if (*token != "," || depth != 0) continue;
    parameters.push_back(parameter_of({start, token}));
    start = token + 1;
  }
  if (!list.empty() && spaced(list) != "void") {
    parameters.push_back(parameter_of({start, list.end()}));
  }
  return parameters;
}

// Follows the braces of one translation unit.
class HeadingReader {
 public:
  void read(std::string_view code, std::string_view file) {
    for (const std::string_view token : tokens_of(code)) {
      if (token == "{") open_brace(file);
      if (token == "}" && !scopes_.empty()) scopes_.pop_back();
      const bool is_label = token == ":" && head_.size() == 1;  // As in `public:`.
      head_.push_back(token);
      if (token == "{" || token == "}" || token == ";" || is_label) head_.clear();
    }
  }

  std::vector<CppFunction> functions;

 private:
  // A namespace's or a class's name, which may be empty; nothing for any other body.
  using Scope = std::optional<std::string>;

  void open_brace(std::string_view file) {
    const bool is_nested = !std::ranges::all_of(scopes_, &Scope::has_value);
    if (!is_nested && has_token(head_, "(")) add_function(file);
    scopes_.push_back(is_nested ? std::nullopt : scope_of_head());
  }

  Scope scope_of_head() {
    if (has_token(head_, "(") || has_token(head_, "enum")) return std::nullopt;
    if (spaced(head_) == "extern") return "";
    const auto end = std::ranges::find(head_, ":");
    for (auto word = end; word != head_.begin() && word[-1] != "=";) {
      --word;
      if (*word == "namespace") return fmt::to_string(fmt::join(word + 1, end, ""));
      if (*word != "class" && *word != "struct") continue;
      if (word + 1 == end) return std::nullopt;
      is_template_class_[word[1]] = has_token(head_, "template");
      return std::string(word[1]);
    }
    return std::nullopt;
  }

  void add_function(std::string_view file) {
    const auto open = std::ranges::find(head_, "(");
    const auto close = std::ranges::find(head_, ")");
    if (open == head_.begin() || open >= close || close == head_.end()) return;
    const Tokens before(head_.begin(), open - 1);
    const bool is_special =
        has_token(before, "operator") || has_token(before, "~") || has_token(before, "=");
    if (is_special || !is_in_identifier(open[-1][0]) || open[-1] == "operator") return;

    std::vector<std::string_view> path;
    for (const Scope& scope : scopes_) {
      if (!scope->empty()) path.emplace_back(*scope);
    }
    // As in Game::play or Game<T>::play.
    if (before.size() > 1 && before.back() == "::") {
      auto qualifier = before.end() - 2;
      if (*qualifier == ">") {
        while (qualifier != before.begin() && qualifier[1] != "<") --qualifier;
      }
      path.push_back(*qualifier);
    }
    const auto owner = is_template_class_.find(path.empty() ? "" : path.back());
    const bool is_member = owner != is_template_class_.end();
    functions.push_back(
        {.file = std::string(file),
         .owner = fmt::to_string(fmt::join(path, "::")),
         .name = std::string(open[-1]),
         .result = spaced(before),
         .parameters = parameters_in({open + 1, close}),
         .is_member = is_member,
         .is_constructor = is_member && owner->first == open[-1],
         .is_template = has_token(before, "template") || has_token({open, close}, "auto"),
         .has_template_owner = is_member && owner->second});
  }

  std::vector<std::string_view> head_;  // What stands before the next brace.
  std::vector<Scope> scopes_;
  std::map<std::string_view, bool> is_template_class_;
};

}  // namespace

std::vector<CppFunction> cpp_functions(std::string_view preprocessed) {
  // Each piece begins with a line such as `# 12 "game.h" 2`, in which a 3 marks the system's code.
  HeadingReader reader;
  while (!preprocessed.empty()) {
    const std::string_view mark = take_line(preprocessed);
    const std::size_t end = preprocessed.starts_with("# ") ? 0 : preprocessed.find("\n# ");
    const std::string_view code = preprocessed.substr(0, end);
    preprocessed.remove_prefix(code.size());
    if (preprocessed.starts_with('\n')) preprocessed.remove_prefix(1);
    const std::size_t first_quote = mark.find('"');
    const std::size_t last_quote = mark.rfind('"');
    if (first_quote == last_quote || contains(mark.substr(last_quote), " 3")) continue;
    reader.read(code, mark.substr(first_quote + 1, last_quote - first_quote - 1));
  }
  return reader.functions;
}

}  // namespace hotpotato::check
