#include "check/marking/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/submission.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

constexpr std::size_t longest_shown_path = 400;
constexpr std::size_t longest_comment = 2000;
constexpr std::size_t largest_receipt = mebibyte;
constexpr std::string_view clutter_reason = "a hidden file, or what a tool left behind";

// The entries inside one folder of the download, apart from that folder's own clutter.
struct Level {
  std::vector<std::size_t> entries;
  std::vector<std::string_view> paths;  // From that folder.
  std::set<std::string_view> tops;
};

Level level_at(std::span<const Entry> entries, std::string_view folder) {
  Level level;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::string_view whole = entries[index].path;
    if (!whole.starts_with(folder) || whole == folder) continue;
    const std::string_view path = whole.substr(folder.size());
    if (is_clutter(top_part(path))) continue;
    level.entries.push_back(index);
    level.paths.push_back(path);
    level.tops.insert(top_part(path));
  }
  return level;
}

Claims claims_by_name(const System& system, Paths paths) {
  return system.claim(paths, [](std::size_t /*index*/) { return std::string(); });
}

// The system that named at least half of what is there.
const System* system_of(Paths paths) {
  std::set<std::string_view> tops;
  for (const std::string_view path : paths) tops.insert(top_part(path));
  for (const System* system : {&moodle(), &blackboard(), &brightspace(), &canvas()}) {
    const Claims claims = claims_by_name(*system, paths);
    std::set<std::string_view> claimed;
    for (std::size_t index = 0; index < claims.size(); ++index) {
      if (claims[index]) claimed.insert(top_part(paths[index]));
    }
    if (!claimed.empty() && 2 * claimed.size() >= tops.size()) return system;
  }
  return nullptr;
}

// Each folder may be a section's own download. If so, this gives the level as if they were one.
std::optional<Level> join_sections(const Level& level) {
  Level joined = level;
  std::map<std::string_view, std::vector<std::string_view>> sections;
  for (std::string_view& path : joined.paths) {
    const std::string_view top = top_part(path);
    if (top == path) continue;
    path.remove_prefix(top.size());
    sections[top].push_back(path);
  }
  const auto is_section = [](const auto& folder) { return are_several_students(folder.second); };
  if (std::ranges::none_of(sections, is_section)) return std::nullopt;
  return joined;
}

// Looks through the folders that are wrapped round the class.
std::pair<const System*, Level> find_class(std::span<const Entry> entries, bool is_zip) {
  constexpr int most_wrappers = 8;
  std::string folder;
  for (int wrappers = 0; wrappers <= most_wrappers; ++wrappers) {
    Level level = level_at(entries, folder);
    if (const System* system = system_of(level.paths)) return {system, std::move(level)};
    if (const std::optional<Level> joined = join_sections(level)) {
      if (const System* system = system_of(joined->paths)) return {system, *joined};
    }
    if (is_zip && level.tops.size() > 1) return {&plain_class(), std::move(level)};
    if (level.tops.size() != 1 || !level.tops.begin()->ends_with('/')) break;
    folder += *level.tops.begin();
  }
  return {&plain_class(), level_at(entries, "")};
}

// Gathers what is left out. A folder of clutter is one line, however many files it has.
class LeftOutList {
 public:
  void add(std::string_view path, std::string_view reason, bool may_be_work = false) {
    if (!paths_.insert(path).second) return;
    list_.push_back({printable(path, longest_shown_path), std::string(reason), may_be_work});
  }

  void add_clutter(std::string_view path) {
    std::size_t end = path.find('/');
    while (end != std::string_view::npos && !is_clutter(path.substr(0, end + 1))) {
      end = path.find('/', end + 1);
    }
    add(end == std::string_view::npos ? path : path.substr(0, end + 1), clutter_reason);
  }

  std::vector<LeftOut> sorted() && {
    std::ranges::sort(list_, {}, [](const LeftOut& one) {  //
      return std::pair(!one.may_be_work, std::string_view(one.path));
    });
    return std::move(list_);
  }

 private:
  std::set<std::string_view> paths_;
  std::vector<LeftOut> list_;
};

struct ClaimedEntry {
  Claim claim;
  std::size_t entry;
};

Student student_of(std::vector<ClaimedEntry>& own, std::span<const Entry> entries,
                   LeftOutList& left_out) {
  std::ranges::sort(own, {}, [](const ClaimedEntry& one) {
    return std::tie(one.claim.attempt, one.claim.file_id, one.claim.path, one.entry);
  });
  const Claim& latest = own.back().claim;
  Student student{.name = to_nfc(printable(latest.student)), .id = printable(latest.id)};
  student.is_late = latest.is_late;
  std::set<std::string_view> attempts;
  for (const auto& [claim, index] : own) {
    const Entry& entry = entries[index];
    attempts.insert(claim.attempt);
    if (claim.attempt == latest.attempt && !claim.comment.empty()) {
      student.comment = printable(claim.comment, longest_comment);
    }
    if (is_clutter(claim.path)) {
      left_out.add_clutter(entry.path);
    } else if (entry.is_link) {
      left_out.add(entry.path, "a link");
    } else if (entry.path.ends_with('/')) {
      continue;  // A folder only shows that the student is there.
    } else if (claim.attempt != latest.attempt) {
      left_out.add(entry.path, "an earlier attempt");
    } else {
      student.uploads.push_back(
          {index, claim.path, entry.size, entry.is_executable, claim.file_id});
    }
  }
  student.attempts = attempts.size();
  return student;
}

// Without what Windows refuses in a name, and short enough for any disk.
std::string fit_for_a_disk(std::string_view text) {
  constexpr std::size_t most_name_bytes = 120;
  std::string name;
  while (!text.empty() && name.size() < most_name_bytes) {
    const std::string_view letter = take_character(text).bytes;
    const bool is_at_an_end = name.empty() || text.empty();
    const bool is_refused =
        contains_any(letter, R"(/\:*?"<>|)") || (is_at_an_end && contains_any(letter, ". -"));
    name += is_refused ? "_" : letter;
  }
  return name.empty() ? "_" : name;
}

void name_folders(std::vector<Student>& students) {
  std::set<std::string> taken;  // Some disks do not tell capitals from small letters.
  for (Student& student : students) {
    const bool says_id = student.name.ends_with(student.id) || student.name == to_nfc(student.id);
    const std::string name = fit_for_a_disk(student.name + (says_id ? "" : "_" + student.id));
    student.folder = name;
    for (int copy = 2; !taken.insert(fold_case(student.folder)).second; ++copy) {
      student.folder = fmt::format("{}_{}", name, copy);
    }
  }
}

bool is_too_large(std::span<const Entry> entries) {
  std::uint64_t room = most_download_bytes;
  for (const Entry& entry : entries) {
    if (entry.size > room) return true;
    room -= entry.size;
  }
  return entries.size() > most_entries;
}

}  // namespace

std::string too_large() {
  return fmt::format(
      "a download is limited to {} students, {} files and folders, and {} GiB unpacked; mark the "
      "class in parts",
      most_students, most_entries, most_download_bytes / mebibyte / 1024);
}

std::string not_unpacked(std::string_view path) {
  return fmt::format("{} is not a zip; unpack it, and give its folder", quote(path));
}

bool are_several_students(std::span<const std::string_view> paths) {
  const System* system = system_of(paths);
  if (system == nullptr) return false;
  std::set<std::string> names;
  std::set<std::string> ids;
  for (const std::optional<Claim>& claim : claims_by_name(*system, paths)) {
    if (!claim) continue;
    names.insert(claim->student);
    ids.insert(claim->id);
  }
  // One student may have hw_1_2_a.py and hw_2_1_b.py.
  return names.size() > 1 && ids.size() > 1;
}

bool is_about_the_class(std::string_view path) {
  const std::string name = lower_case(name_part(path));
  const bool is_code = language_of(name) || is_zip_name(name);
  return name == "index.html" || (without_ending(name) == "readme" && !is_code);
}

Download read_download(std::span<const Entry> entries, bool is_zip, const ReadText& read) {
  if (is_too_large(entries)) return {.problem = too_large()};
  const System* system = nullptr;
  Level level;
  std::tie(system, level) = find_class(entries, is_zip);

  LeftOutList left_out;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const bool is_outside = !std::ranges::binary_search(level.entries, index);
    if (is_outside && is_clutter(entries[index].path)) left_out.add_clutter(entries[index].path);
  }

  std::map<std::string, std::vector<ClaimedEntry>> entries_by_id;
  Claims claims = system->claim(level.paths, [&](std::size_t index) {
    const Entry& entry = entries[level.entries[index]];
    return entry.is_link || entry.size > largest_receipt ? "" : read(level.entries[index]);
  });
  for (std::size_t index = 0; index < claims.size(); ++index) {
    const std::string& path = entries[level.entries[index]].path;
    if (std::optional<Claim>& claim = claims[index]) {
      std::vector<ClaimedEntry>& own = entries_by_id[claim->id];
      own.push_back({std::move(*claim), level.entries[index]});
    } else if (!path.ends_with('/') || is_clutter(path)) {
      left_out.add(path, "its name does not say whose it is",
                   !is_about_the_class(path) && !is_clutter(path));
    }
  }
  if (entries_by_id.size() > most_students) return {.problem = too_large()};
  if (entries_by_id.empty()) {
    return {.problem = "the download holds no work; it needs a file or a folder for each student"};
  }

  std::vector<Student> students;
  students.reserve(entries_by_id.size());
  for (auto& [id, own] : entries_by_id) students.push_back(student_of(own, entries, left_out));
  std::ranges::sort(students, {}, [](const Student& student) {
    return std::pair(to_nfd(fold_case(student.name)), student.id);
  });
  name_folders(students);
  return {system, std::move(students), std::move(left_out).sorted()};
}

}  // namespace hotpotato::check::marking
