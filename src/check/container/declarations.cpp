#include "check/container/declarations.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "check/submission/tokens.hpp"
#include "check/words.hpp"

namespace hotpotato::check::container {
namespace {

// The names that follow the keyword, as parts of the source's text.
std::vector<std::string_view> names_after(std::string_view keyword, const File& source) {
  const std::vector<std::string_view> tokens = tokens_of(source.text);
  std::vector<std::string_view> names;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at - 1] == keyword) names.push_back(tokens[at]);
  }
  return names;
}

}  // namespace

std::optional<Line> line_of_class(const Class& type, std::span<const File> sources) {
  const auto source = std::ranges::find(sources, type.file, &File::path);
  if (source == sources.end()) return std::nullopt;
  for (const std::string_view keyword : {"class", "record", "function"}) {
    for (const std::string_view name : names_after(keyword, *source)) {
      if (name != type.name) continue;
      const std::string_view before(source->text.data(), &name.front() - source->text.data());
      const std::size_t lines_before = std::ranges::count(before, '\n');
      return Line{source->path, lines_before + 1};
    }
  }
  return std::nullopt;
}

std::optional<std::string> class_named_as_container(std::span<const File> sources) {
  for (const File& source : sources) {
    if (source.is_supplied) continue;
    for (const std::string_view name : names_after("class", source)) {
      const std::vector<std::string> words = words_of_name(name);
      const bool is_container =
          name.ends_with("LL") ||
          (!words.empty() && has_word(words.back(), {"queue", "deque", "list", "ring"}));
      if (is_container) return std::string(name);
    }
  }
  return std::nullopt;
}

}  // namespace hotpotato::check::container
