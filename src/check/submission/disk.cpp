#include "check/submission/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

#include "check/report/report.hpp"
#include "check/running/tools.hpp"
#include "check/submission/imports.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/repairs.hpp"
#include "check/submission/zip.hpp"
#include "check/words.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// Reads files of one folder, within the limits.
class FolderReader {
 public:
  explicit FolderReader(fs::path folder) : folder_(std::move(folder)) {}

  void add(const fs::path& file) {
    bytes_ += fs::file_size(file);
    if (files.size() == most_files_handed_in || bytes_ > most_bytes_handed_in) {
      throw CannotCheck(fmt::format(
          "It has more than {} files or {} MiB. Check a folder that holds only the solution.",
          most_files_handed_in, most_bytes_handed_in / mebibyte));
    }
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) throw fs::filesystem_error("", file, {errno, std::generic_category()});
    std::ostringstream text;
    text << stream.rdbuf();
    const bool is_program =
        (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    files.push_back({file.lexically_relative(folder_), text.str(), is_program});
  }

  std::vector<File> files;

 private:
  fs::path folder_;
  std::size_t bytes_ = 0;
};

bool is_left_on_disk(const fs::directory_entry& entry) {
  const std::string name = entry.path().filename();
  return is_clutter(name) || entry.is_symlink() ||
         (entry.is_directory() && fs::exists(entry.path() / "pyvenv.cfg"));
}

std::vector<File> files_in(const fs::path& folder) {
  FolderReader reader(folder);
  for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
    if (is_left_on_disk(*entry)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      reader.add(entry->path());
    }
  }
  return std::move(reader.files);
}

void refuse_a_strangers_helper(const fs::path& file, const fs::path& helper,
                               const std::vector<fs::path>& neighbours) {
  const auto copies_of = [&](const fs::path& one) {
    return std::ranges::count_if(neighbours, [&](const fs::path& other) {
      return without_bracket_number(other.stem().native()) ==
                 without_bracket_number(one.stem().native()) &&
             other.extension() == one.extension();
    });
  };
  if (copies_of(file) == 1 && copies_of(helper) == 1) return;
  throw CannotCheck(fmt::format(
      "It needs {}, but this folder has numbered copies, so that file may be somebody else's. Put "
      "the files of one solution in a folder of their own.",
      printable(helper.filename().native())));
}

bool can_serve(const fs::path& helper, const fs::path& file) {
  const auto language = language_of(file.native());
  const bool is_c_header = language == Language::c && helper.extension() == ".h";
  return language && helper.extension() != ".ipynb" &&
         (language_of(helper.native()) == language || is_c_header);
}

Submission read_with_helpers(const fs::path& file, const std::set<fs::path>& others) {
  FolderReader reader(file.parent_path());
  reader.add(file);
  if (is_zip_name(file.native())) {
    return make_submission(unzip(reader.files.front().text));
  }

  std::vector<fs::path> neighbours{file};
  std::set<fs::path> unused;
  for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path())) {
    const fs::path& path = entry.path();
    if (!can_serve(path, file) || path == file || is_left_on_disk(entry) ||
        !entry.is_regular_file()) {
      continue;
    }
    neighbours.push_back(path);
    if (!others.contains(path)) unused.insert(path);
  }
  // Each helper may need more.
  while (true) {
    Submission submission = make_submission(reader.files, file.filename().native());
    const auto needed = std::ranges::find_if(unused, [&](const fs::path& helper) {
      return is_imported(helper.stem().native(), submission.sources);
    });
    if (needed == unused.end()) return submission;
    refuse_a_strangers_helper(file, *needed, neighbours);
    reader.add(*needed);
    unused.erase(needed);
  }
}

}  // namespace

Submission read_submission(const fs::path& path, const std::set<fs::path>& others) {
  try {
    const fs::path real = fs::canonical(path);
    return fs::is_directory(real) ? make_submission(files_in(real))
                                  : read_with_helpers(real, others);
  } catch (const fs::filesystem_error& error) {
    throw CannotCheck(fmt::format("{} cannot be read: {}.", printable(error.path1().native()),
                                  error.code().message()));
  }
}

std::vector<File> read_supplied(const std::vector<std::string>& paths) {
  std::vector<File> files;
  for (const std::string& path : paths) {
    try {
      const fs::path real = fs::canonical(path);
      FolderReader reader(real.parent_path());
      if (fs::is_directory(real)) {
        reader.files = files_in(real);
      } else {
        reader.add(real);
      }
      std::ranges::move(reader.files, std::back_inserter(files));
    } catch (const fs::filesystem_error& error) {
      throw BadInput("--with {} cannot be read: {}", quote(path), error.code().message());
    } catch (const CannotCheck&) {
      throw BadInput("--with {} is too large; give only the files that the solutions need",
                     quote(path));
    }
  }
  return files;
}

Submission read_for_command(const std::vector<std::string>& words) {
  const fs::path here = fs::current_path();
  try {
    if (!holds_home(here)) return read_submission(here, {});
  } catch (const CannotCheck&) {  // NOLINT(bugprone-empty-catch): the named files may be enough.
  }
  std::set<fs::path> named;
  for (const std::string& word : words) {
    const fs::path name = fs::path(word).lexically_normal();
    const bool is_inside = name.is_relative() && *name.begin() != "..";
    std::error_code missing;
    if (is_inside && fs::is_regular_file(name, missing)) named.insert(here / name);
  }
  FolderReader reader(here);
  for (const fs::path& file : named) reader.add(file);
  return make_submission(std::move(reader.files));
}

}  // namespace hotpotato::check
