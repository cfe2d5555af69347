#include "check/submission/imports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "check/submission/tokens.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

bool can_start(const File& source, const Submission& submission) {
  if (!submission.may_hold_solution(source.path)) return false;
  if (submission.language != Language::python && submission.language != Language::javascript) {
    return defines_main(source.text);
  }
  const auto uses_it = [&](const File& other) {
    return &other != &source && !is_a_test(other.path) && imports(other, source.stem());
  };
  return !submission.named_file.empty() || std::ranges::none_of(submission.sources, uses_it);
}

std::tuple<bool, bool, bool> rank_as_main(const File* source) {
  return {!is_a_test(source->path), is_on_topic(*source), plain_name(source->stem()) == "main"};
}

}  // namespace

bool is_import_line(std::string_view line) {
  return has_word(line, {"import", "from", "require", "include"});
}

bool imports(const File& source, std::string_view stem) {
  const std::optional<Language> language = language_of(source.path);
  if (!language) return false;
  if (language == Language::java) {  // It needs no import within a folder.
    return has_name(source.text, stem) && !has_name(source.text, fmt::format("class {}", stem));
  }
  // Windows and macOS ignore capitals in the names of files.
  const std::string text = lower_case(source.text);
  const std::string name = lower_case(stem);
  return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
    if (line.starts_with("from ") && !line.starts_with("from . ")) {
      return has_name(line.substr(0, line.find(" import")), name);
    }
    return has_name(line, name) && !contains(line, "<") && is_import_line(line);
  });
}

bool is_imported(std::string_view stem, std::span<const File> files) {
  return std::ranges::any_of(files, [&](const File& file) { return imports(file, stem); });
}

std::vector<std::string> files_used_by(const std::string& path, std::span<const File> sources) {
  std::vector<std::string> used{path};
  for (std::size_t next = 0; next < used.size(); ++next) {
    const auto user = std::ranges::find(sources, used[next], &File::path);
    if (user == sources.end()) continue;
    for (const File& source : sources) {
      const bool is_new = std::ranges::count(used, source.path) == 0;
      if (is_new && imports(*user, source.stem())) used.emplace_back(source.path);
    }
  }
  return used;
}

std::vector<const File*> main_files_of(const Submission& submission) {
  std::vector<const File*> starts;
  for (const File& source : submission.sources) {
    if (can_start(source, submission)) starts.push_back(&source);
  }
  if (starts.empty()) return {};
  const auto best = rank_as_main(std::ranges::max(starts, {}, rank_as_main));
  std::erase_if(starts, [&](const File* source) { return rank_as_main(source) < best; });
  return starts;
}

}  // namespace hotpotato::check
