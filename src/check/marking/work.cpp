#include "check/marking/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

#include "check/marking/file_names.hpp"
#include "check/marking/fingerprint.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/imports.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/repairs.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check::marking {
namespace {

// To tell a section from a student.
constexpr std::size_t enough_programs = 5;

// A name that a disk takes, and that leads nowhere else.
bool is_fit_path(std::string_view path) {
  constexpr std::size_t longest_part = 255;
  constexpr std::size_t longest_whole = 1000;
  const auto is_fit_part = [](std::string_view part) {
    return !part.empty() && part != "." && part != ".." && part.size() <= longest_part;
  };
  return path.size() <= longest_whole && std::ranges::all_of(split(path, '/'), is_fit_part);
}

bool is_a_section(const Student& student, const std::vector<File>& files) {
  std::vector<std::string_view> paths;
  paths.reserve(files.size());
  for (const File& file : files) paths.emplace_back(file.path);
  const bool is_named_so = student.id == student.name && is_section_name(student.name);
  return is_named_so || are_several_students(paths);
}

// Fills a student's Work, within the limits of a submission.
class Gatherer {
 public:
  Gatherer(const Fetcher& fetcher, Work& work) : fetcher_(fetcher), work_(work) {}

  std::vector<File> fetch(const std::vector<Upload>& uploads) {
    std::vector<File> files;
    for (const Upload& upload : uploads) {
      if (!has_room_for(upload.size)) continue;
      Fetched<std::string> bytes = fetcher_.read(upload.entry);
      if (bytes.problem) {
        give_up(fmt::format("{} cannot be read. {}", printable(upload.path), *bytes.problem));
      } else {
        files.push_back({upload.path, std::move(bytes.value), upload.is_executable});
      }
    }
    return files;
  }

  // Each round puts the files of every zip in its place. A zip that cannot be opened stays.
  void add_unpacked(std::vector<File> files) {
    for (int depth = 0; !files.empty(); ++depth) {
      std::vector<File> inner_files;
      for (File& file : files) {
        if (!is_zip_name(file.path) || !unpack(file, depth, inner_files)) add(std::move(file));
      }
      files = std::move(inner_files);
    }
  }

  void drop_files_named_as_folders() {
    std::set<std::string> folders;
    for (const File& file : work_.files) {
      for (std::string_view path = file.path; contains(path, "/");) {
        path = path.substr(0, path.rfind('/'));
        folders.emplace(path);
      }
    }
    std::erase_if(work_.files, [&](const File& file) {
      if (!folders.contains(file.path)) return false;
      give_up(fmt::format("{} is both a file and a folder.", printable(file.path)));
      return true;
    });
  }

  void give_up(std::string problem) {
    if (!work_.problem) work_.problem = std::move(problem);
  }

 private:
  bool has_room_for(std::uint64_t size) {
    if (files_left_ == 0 || size > bytes_left_) {
      give_up(fmt::format("It has more than {} files or {} MiB. Take its code from the download.",
                          most_files_handed_in, most_bytes_handed_in / mebibyte));
      return false;
    }
    --files_left_;
    bytes_left_ -= size;
    return true;
  }

  bool unpack(const File& zip_file, int depth, std::vector<File>& inner_files) {
    if (depth == most_nested_zips) {
      give_up(fmt::format("Its zips are more than {} deep in one another.", most_nested_zips));
    }
    if (work_.problem) return false;
    Fetched<std::vector<File>> inside = fetcher_.unzip(zip_file.text);
    if (inside.problem) {
      give_up(fmt::format("{} cannot be opened. {}", printable(zip_file.path), *inside.problem));
      return false;
    }
    bytes_left_ += zip_file.text.size();
    const auto fits = [&](const File& file) {
      return has_room_for(file.text.size()) && is_fit(file);
    };
    if (!std::ranges::all_of(inside.value, fits)) return false;

    work_.repairs.push_back(fmt::format("{} was unpacked.", printable(zip_file.path)));
    remove_wrappers(inside.value);
    for (File& file : inside.value) {
      file.path.insert(0, folder_part(zip_file.path));
      inner_files.push_back(std::move(file));
    }
    return true;
  }

  bool is_fit(const File& file) {
    if (is_fit_path(file.path)) return true;
    give_up(fmt::format("No disk takes the name of its file {}.", printable(file.path, 60)));
    return false;
  }

  // Students often hand in the same file both loose and in a zip.
  void add(File file) {
    if (!is_fit(file)) return;
    const auto twin = std::ranges::find(work_.files, file.path, &File::path);
    if (twin == work_.files.end()) {
      work_.files.push_back(std::move(file));
    } else if (twin->text != file.text) {
      if (language_of(file.path)) {
        give_up(fmt::format("It has two different files named {}, and we cannot tell which counts.",
                            printable(file.path)));
      }
      file.path.insert(0, fmt::format("other-copy-{}/", ++other_copies_));
      work_.files.push_back(std::move(file));
    }
  }

  const Fetcher& fetcher_;
  Work& work_;
  std::size_t files_left_ = most_files_handed_in;
  std::uint64_t bytes_left_ = most_bytes_handed_in;
  int other_copies_ = 0;
};

}  // namespace

Work gather_work(const Student& student, const System& system, const Fetcher& fetcher) {
  Work work;
  Gatherer gatherer(fetcher, work);
  std::vector<File> files = gatherer.fetch(student.uploads);
  if (system.numbers_copies) remove_copy_numbers(files, work.repairs);
  gatherer.add_unpacked(std::move(files));
  remove_wrappers(work.files);
  restore_source_names(work.files, work.repairs);  // The saved files must match the report.
  gatherer.drop_files_named_as_folders();
  if (is_a_section(student, work.files)) {
    gatherer.give_up("It seems to hold the work of a whole section. Mark that zip by itself.");
  }
  if (work.files.empty()) gatherer.give_up("No file was handed in, apart from links and clutter.");
  return work;
}

Submission submission_of(Work work, Student& student) {
  take_fingerprints(work.files, student);
  student.repairs = std::move(work.repairs);
  if (work.problem) return {.others = std::move(work.files), .problem = std::move(work.problem)};
  Submission submission = make_submission(std::move(work.files));
  std::ranges::copy(submission.repairs, std::back_inserter(student.repairs));
  const bool names_the_game = std::ranges::any_of(submission.sources, is_on_topic);
  for (const File& source : submission.sources) {
    if (names_the_game && !is_on_topic(source)) continue;
    const bool is_program =
        !is_a_test(source.path) && !is_imported(source.stem(), submission.sources);
    if (is_program) student.programs.push_back(source.path);
    if (student.programs.size() == enough_programs) break;
  }
  return submission;
}

}  // namespace hotpotato::check::marking
