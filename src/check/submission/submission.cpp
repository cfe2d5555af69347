#include "check/submission/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/submission/notebook.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/repairs.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/encoding.hpp"

namespace hotpotato::check {
namespace {

using FilesByLanguage = std::map<Language, std::vector<File>>;

// Compilers and their messages cannot carry these in a file's name.
std::string fit_for_tools(std::string_view path) {
  std::string fit;
  while (!path.empty()) {
    const Character character = take_character(path);
    const bool is_fit =
        character.is_valid && !is_control(character.code) && !contains_any(character.bytes, "\"\\");
    fit += is_fit ? character.bytes : "_";
  }
  return fit;
}

bool has_ending(const File& file, std::string_view ending) {
  return lower_case(file.path).ends_with(ending);
}

// A header belongs to whichever of C and C++ has sources.
void settle_headers(FilesByLanguage& sources) {
  if (!sources.contains(Language::c) || !sources.contains(Language::cpp)) return;
  const auto is_header = [](const File& file) { return has_ending(file, ".h"); };
  if (!std::ranges::all_of(sources[Language::cpp], is_header)) return;
  for (File& header : sources[Language::cpp]) sources[Language::c].push_back(std::move(header));
  sources.erase(Language::cpp);
}

Language main_language(const FilesByLanguage& sources, const std::string& named_file) {
  const auto weight = [&](const FilesByLanguage::value_type& entry) {
    return std::tuple(std::ranges::count(entry.second, named_file, &File::path),
                      std::ranges::any_of(entry.second, is_on_topic), entry.second.size());
  };
  return std::ranges::max_element(sources, {}, weight)->first;
}

std::optional<std::string> rival_languages(const FilesByLanguage& sources,
                                           const std::vector<File>& others) {
  // A Java project may come with pages of documentation, whose scripts name its classes.
  const bool has_pages =
      std::ranges::any_of(others, [](const File& file) { return has_ending(file, ".html"); });
  std::vector<std::string> rivals;
  for (const auto& [language, files] : sources) {
    const auto found = std::ranges::find_if(files, is_on_topic);
    const bool is_part_of_pages = language == Language::javascript && has_pages;
    if (found != files.end() && !is_part_of_pages) rivals.push_back(found->path);
  }
  if (rivals.size() < 2) return std::nullopt;
  return fmt::format("It has solutions in several languages: {}. Check one file at a time.",
                     printable(listed(rivals), 600));
}

// Other encodings are left alone: the code is ASCII in all of them, and only its texts differ.
void make_source_plain(File& source, Submission& submission) {
  const bool is_utf16 = source.text.starts_with("\xFF\xFE") || source.text.starts_with("\xFE\xFF");
  if (is_utf16) {
    roster::DecodedText decoded = roster::try_decode_text(source.text);
    if (!decoded.bad_line) source.text = std::move(decoded.text);
  }
  if (contains(source.text, std::string_view("\0", 1)) &&
      submission.may_hold_solution(source.path)) {
    submission.problem =
        fmt::format("{} is not plain text. Save it as UTF-8.", printable(source.path));
  }
  if (!is_notebook(source.path)) return;
  const std::optional<std::string> python = python_of_notebook(source.text);
  if (!python) {
    submission.problem =
        fmt::format("{} is not a whole notebook. Save it again.", printable(source.path));
  }
  source.text = python.value_or("");
}

}  // namespace

std::string_view File::name() const { return name_part(path); }

std::string_view File::stem() const { return without_ending(name()); }

std::optional<Language> language_of(std::string_view path) {
  using enum Language;
  static const std::map<std::string, Language> by_ending{
      {".py", python},      {".ipynb", python}, {".js", javascript}, {".mjs", javascript},
      {".cjs", javascript}, {".java", java},    {".c", c},           {".cpp", cpp},
      {".cc", cpp},         {".cxx", cpp},      {".hpp", cpp},       {".h", cpp}};
  const auto found = by_ending.find(lower_case(ending_part(path)));
  if (found == by_ending.end()) return std::nullopt;
  return found->second;
}

bool is_clutter(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return part.starts_with('.') || part == "__pycache__" || part == "__MACOSX" ||
           part == "CMakeFiles" || part == "node_modules" || part == "site-packages" ||
           part == "venv";
  });
}

bool is_a_test(std::string_view path) {
  const auto is_test = [](const std::string& word) {
    return word == "test" || word == "tests" || word == "tester" || word == "unittest";
  };
  return std::ranges::any_of(words_of_name(path), is_test);
}

bool is_on_topic(const File& source) {
  return contains_one_of(lower_case(source.text), {"potato", "joseph"});
}

bool has_file(std::span<const File> files, std::string_view path) {
  return std::ranges::find(files, path, &File::path) != files.end();
}

bool Submission::may_hold_solution(std::string_view path) const {
  if (!named_file.empty()) return path == named_file;
  const auto source = std::ranges::find(sources, path, &File::path);
  return source == sources.end() || !source->is_supplied;
}

void add_supplied(Submission& submission, std::span<const File> supplied) {
  for (File file : supplied) {
    const bool is_source = language_of(file.path) == submission.language ||
                           (submission.language == Language::c && has_ending(file, ".h"));
    std::vector<File>& files = is_source ? submission.sources : submission.others;
    const auto copy = std::ranges::find(files, file.name(), &File::name);
    if (is_source) make_source_plain(file, submission);
    file.is_supplied = true;
    if (copy == files.end()) {
      files.push_back(std::move(file));
    } else if (words_of(copy->text) == words_of(file.text)) {
      copy->is_supplied = true;  // One that the student has filled in is theirs.
    }
  }
  mend_includes(submission.sources, submission.repairs);
}

Submission make_submission(std::vector<File> files, std::string_view named_file) {
  Submission submission{.named_file = fit_for_tools(named_file)};
  FilesByLanguage sources;
  for (File& file : files) {
    if (file.path != named_file && is_clutter(file.path)) continue;
    file.path = fit_for_tools(file.path);
    const std::optional<Language> language = language_of(file.path);
    (language ? sources[*language] : submission.others).push_back(std::move(file));
  }
  if (sources.empty()) return submission;

  settle_headers(sources);
  submission.problem = rival_languages(sources, submission.others);
  submission.language = main_language(sources, submission.named_file);
  submission.sources = std::move(sources.extract(submission.language).mapped());
  std::ranges::sort(submission.sources, {}, &File::path);
  for (File& source : submission.sources) make_source_plain(source, submission);
  if (named_file.empty()) restore_source_names(submission.sources, submission.repairs);
  mend_includes(submission.sources, submission.repairs);
  for (auto& [language, unused] : sources) {
    std::ranges::move(unused, std::back_inserter(submission.others));
  }
  return submission;
}

}  // namespace hotpotato::check
