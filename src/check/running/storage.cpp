#include "check/running/storage.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <map>
#include <utility>

#include "common/sizes.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// Even an empty file costs something.
constexpr std::uint64_t least_file_size = kibibyte;

std::uint64_t room_taken(const struct stat& file) {
  return least_file_size + static_cast<std::uint64_t>(file.st_blocks) * S_BLKSIZE;
}

std::uint64_t bytes_in_folder(const fs::path& folder) {
  std::uint64_t bytes = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                              gone);
       entry != end(entry); entry.increment(gone)) {
    struct stat file{};
    if (::lstat(entry->path().c_str(), &file) == 0) bytes += room_taken(file);
  }
  return bytes;
}

// By device and file, since processes share them. A whole device is its file 0.
using Sizes = std::map<std::pair<dev_t, ino_t>, std::uint64_t>;

void add_private_mount(pid_t member, const char* folder, Sizes& sizes) {
  const std::string path = fmt::format("/proc/{}/root{}", member, folder);
  struct stat ours{};
  struct stat its{};
  struct statvfs disk{};
  if (::stat(path.c_str(), &its) != 0 || ::statvfs(path.c_str(), &disk) != 0) return;
  if (::stat(folder, &ours) == 0 && ours.st_dev == its.st_dev) return;
  const std::uint64_t files = disk.f_files - disk.f_ffree;
  const std::uint64_t blocks = disk.f_blocks - disk.f_bfree;
  sizes[{its.st_dev, 0}] = files * least_file_size + blocks * disk.f_frsize;
}

void add_nameless_files(pid_t member, Sizes& sizes) {
  std::error_code gone;
  for (fs::directory_iterator entry(fmt::format("/proc/{}/fd", member), gone); entry != end(entry);
       entry.increment(gone)) {
    struct stat file{};
    if (::stat(entry->path().c_str(), &file) != 0 || file.st_nlink > 0) continue;
    if (!sizes.contains({file.st_dev, 0})) sizes[{file.st_dev, file.st_ino}] = room_taken(file);
  }
}

}  // namespace

std::uint64_t bytes_in_files(const Family& family, const fs::path& scratch) {
  Sizes sizes;
  for (const pid_t member : family.members) {
    add_private_mount(member, "/tmp", sizes);
    add_private_mount(member, "/dev", sizes);  // Bubblewrap's /dev/shm is a plain folder in it.
    add_nameless_files(member, sizes);
  }
  std::uint64_t bytes = bytes_in_folder(scratch);
  for (const auto& [file, size] : sizes) bytes += size;
  return bytes;
}

}  // namespace hotpotato::check
