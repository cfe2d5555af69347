#include "check/submission/repairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "check/submission/imports.hpp"
#include "check/submission/paths.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// The file that a line includes or requires from among the student's own, as it is written there.
std::string_view included_path(std::string_view line, Language language) {
  const std::size_t open = line.find_first_of("\"'");
  if (open == std::string_view::npos || !is_import_line(line.substr(0, open))) return "";
  const std::size_t close = line.find(line[open], open + 1);
  if (close == std::string_view::npos) return "";
  const std::string_view path = line.substr(open + 1, close - open - 1);
  if (language == Language::javascript) return path.starts_with('.') ? path : "";
  const bool has_headers = language == Language::c || language == Language::cpp;
  return has_headers && trim(line).starts_with('#') ? path : "";
}

// Finds the student's files by their names in small letters.
class IncludeFinder {
 public:
  explicit IncludeFinder(const std::vector<File>& files) {
    for (const File& file : files) {
      paths_.insert(file.path);
      by_name_.emplace(lower_case(name_part(file.path)), file.path);
    }
  }

  // What to write in place of `written`, if that leads nowhere and only one file can be meant.
  std::optional<std::string> mended(const File& from, std::string written) const {
    const bool is_script = language_of(from.path) == Language::javascript;
    const std::filesystem::path folder = "/" + std::string(folder_part(from.path));
    const std::string target = (folder / written).lexically_normal().relative_path();
    for (const char* unwritten : {"", ".js", "/index.js"}) {
      if (paths_.contains(target + unwritten)) return std::nullopt;
    }
    std::ranges::replace(written, '\\', '/');
    std::string name = lower_case(name_part(written));
    if (is_script && !by_name_.contains(name)) name += ".js";
    if (by_name_.count(name) != 1) return std::nullopt;
    const std::filesystem::path meant = "/" + by_name_.find(name)->second;
    const std::string path = meant.lexically_relative(folder);
    return is_script && !path.starts_with("../") ? "./" + path : path;
  }

 private:
  std::set<std::string> paths_;
  std::multimap<std::string, std::string> by_name_;
};

}  // namespace

std::string_view without_dash_number(std::string_view stem) {
  const std::size_t dash = stem.rfind('-');
  const bool has_number = dash != std::string_view::npos && is_all_digits(stem.substr(dash + 1));
  return has_number && !name_part(stem.substr(0, dash)).empty() ? stem.substr(0, dash) : stem;
}

std::string_view without_bracket_number(std::string_view stem) {
  const std::size_t bracket = stem.rfind('(');
  if (bracket == std::string_view::npos || !stem.ends_with(')')) return stem;
  if (!is_all_digits(stem.substr(bracket + 1, stem.size() - bracket - 2))) return stem;
  std::string_view rest = stem.substr(0, bracket);
  if (rest.ends_with(' ')) rest.remove_suffix(1);
  return name_part(rest).empty() ? stem : rest;
}

void rename_file(File& file, const std::string& path, std::vector<std::string>& notes) {
  if (file.path == path) return;
  notes.push_back(fmt::format("{} was renamed {}.", printable(file.path), printable(path)));
  file.path = path;
}

void restore_source_names(std::vector<File>& files, std::vector<std::string>& notes) {
  std::vector<std::string> own_paths;
  for (const File& file : files) {
    const std::string_view stem = without_ending(file.path);
    const std::string_view bare = without_bracket_number(without_dash_number(stem));
    const bool is_copy =
        bare != stem && is_imported(name_part(bare), files) && !is_imported(name_part(stem), files);
    const std::string path =
        std::string(is_copy ? bare : stem) + lower_case(ending_part(file.path));
    own_paths.push_back(language_of(path) && !has_file(files, path) ? path : file.path);
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    // Of two copies, nothing here says which is the later.
    const bool has_rival = std::ranges::count(own_paths, own_paths[index]) > 1;
    if (!has_rival) rename_file(files[index], own_paths[index], notes);
  }
}

void mend_includes(std::vector<File>& files, std::vector<std::string>& notes) {
  const IncludeFinder finder(files);
  for (File& file : files) {
    const std::optional<Language> language = language_of(file.path);
    if (!language) continue;
    std::string text;
    std::size_t copied = 0;
    for (const std::string_view line : split(file.text, '\n')) {
      const std::string_view written = included_path(line, *language);
      if (written.empty()) continue;
      const std::optional<std::string> meant = finder.mended(file, std::string(written));
      if (!meant) continue;
      const std::size_t start = written.data() - file.text.data();
      text.append(file.text, copied, start - copied).append(*meant);
      copied = start + written.size();
      notes.push_back(fmt::format("{} asks for {}, which was taken to mean {}.",
                                  printable(file.path), printable(written), printable(*meant)));
    }
    file.text.replace(0, copied, text);
  }
}

}  // namespace hotpotato::check
