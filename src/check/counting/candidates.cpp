#include "check/counting/candidates.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

std::string own_name(const Callable& callable) {
  return callable.name.substr(callable.name.find_last_of(".:") + 1);
}

std::string name_with_file(const Callable& callable) { return callable.file + ":" + callable.name; }

bool has_call(std::string_view line, const std::string& name) {
  return has_name(line, name) && contains_any(line.substr(line.find(name)), "(");
}

// Whether a line that calls `name`, or a heading that it stands under, passes the test. Headings
// are found by indentation, which serves for every language.
bool is_called_under(const std::string& name, std::span<const File> sources,
                     const std::function<bool(std::string_view)>& test) {
  for (const File& source : sources) {
    std::vector<std::string_view> headings;
    const auto depth_of = [](std::string_view line) { return line.find_first_not_of(" \t"); };
    for (const std::string_view line : split(source.text, '\n')) {
      const std::string_view code = trim(line);
      if (code.size() < 2 || contains_any(code.substr(0, 1), "#/*")) continue;
      while (!headings.empty() && depth_of(headings.back()) >= depth_of(line)) headings.pop_back();
      headings.push_back(line);
      if (has_call(line, name) && std::ranges::any_of(headings, test)) return true;
    }
  }
  return false;
}

}  // namespace

int rank_of(const Callable& callable, const std::optional<std::string>& wanted) {
  if (wanted) {
    const bool is_meant = *wanted == callable.name || *wanted == own_name(callable) ||
                          *wanted == name_with_file(callable);
    return is_meant ? 1 : 0;
  }
  if (callable.kind != Callable::Kind::function || is_a_test(own_name(callable))) return 0;
  const std::string name = plain_name(own_name(callable));
  if (contains_one_of(name, {"hotpotato", "joseph", "findthewinner", "lastremaining"})) return 2;
  return name == "play" ? 1 : 0;
}

bool is_called_in_a_loop(const Callable& callable, std::span<const File> sources) {
  return is_called_under(own_name(callable), sources, [](std::string_view heading) {
    const std::vector<std::string> words = words_of(heading);
    return !words.empty() && (words[0] == "for" || words[0] == "while" || words[0] == "do");
  });
}

bool is_called_by(const Callable& callable, const Callable& caller, std::span<const File> sources) {
  const std::string name = own_name(caller);
  if (name == own_name(callable)) return false;
  return is_called_under(own_name(callable), sources,
                         [&](std::string_view heading) { return has_call(heading, name); });
}

bool have_same_parameters(const Callable& one, const Callable& other) {
  return one.kind == Callable::Kind::function && other.kind == Callable::Kind::function &&
         std::ranges::equal(one.parameters, other.parameters, {}, &Parameter::name,
                            &Parameter::name);
}

std::string list_of_callables(std::span<const Callable> callables) {
  const auto is_elsewhere = [&](const Callable& one) { return one.file != callables.front().file; };
  const bool needs_files = std::ranges::any_of(callables, is_elsewhere);
  std::vector<std::string> names;
  for (const Callable& one : callables) {
    const bool is_function = one.kind != Callable::Kind::program;
    names.push_back(needs_files && is_function ? name_with_file(one) : one.name);
  }
  return printable(listed(names), 600);
}

}  // namespace hotpotato::check
