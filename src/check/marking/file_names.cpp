#include "check/marking/file_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "check/submission/imports.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/repairs.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check::marking {
namespace {

bool is_source_file(const File& file) { return language_of(file.path).has_value(); }

// The outermost folder of the code, if all of it is in one.
std::string folder_round_code(const std::vector<File>& files) {
  const bool has_code = std::ranges::any_of(files, is_source_file);
  std::set<std::string_view> tops;
  for (const File& file : files) {
    if (!has_code || is_source_file(file)) tops.insert(top_part(file.path));
  }
  return std::string(tops.size() == 1 && tops.begin()->ends_with('/') ? *tops.begin() : "");
}

// Python finds `from potato.ring import Ring` only from outside the folder potato.
bool is_python_package(const std::vector<File>& files, std::string_view folder) {
  const std::string name(folder.substr(0, folder.size() - 1));
  const bool has_namesake = has_file(files, fmt::format("{0}/{0}.py", name));
  return std::ranges::any_of(files, [&](const File& file) {
    if (language_of(file.path) != Language::python) return false;
    return contains(file.text, "from " + name + ".") ||
           contains(file.text, "import " + name + ".") || contains(file.text, "from .") ||
           (!has_namesake && contains(file.text, "from " + name + " import"));
  });
}

}  // namespace

void remove_copy_numbers(std::vector<File>& files, std::vector<std::string>& notes) {
  std::vector<std::string> own_paths;
  for (const File& file : files) {
    // The number comes before the first dot, as in hw3-1.v2.py.
    const std::string_view path = file.path;
    const std::string_view stem = path.substr(0, path.find('.', folder_part(path).size()));
    const std::string_view bare =
        is_imported(name_part(stem), files) ? stem : without_dash_number(stem);
    own_paths.push_back(fmt::format("{}{}", bare, path.substr(stem.size())));
  }

  for (std::size_t index = 0; index < files.size(); ++index) {
    const bool has_rival = std::ranges::count(own_paths, own_paths[index]) > 1;
    if (!has_rival) rename_file(files[index], own_paths[index], notes);
  }
}

void remove_wrappers(std::vector<File>& files) {
  for (;;) {
    const std::string folder = folder_round_code(files);
    if (folder.empty() || is_python_package(files, folder)) return;
    const auto unwrapped = [&](const File& file) {
      return file.path.substr(file.path.starts_with(folder) ? folder.size() : 0);
    };
    std::set<std::string> paths;
    for (const File& file : files) paths.insert(unwrapped(file));
    if (paths.size() < files.size()) return;
    for (File& file : files) file.path = unwrapped(file);
  }
}

}  // namespace hotpotato::check::marking
