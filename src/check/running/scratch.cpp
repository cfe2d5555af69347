#include "check/running/scratch.hpp"

#include <fmt/format.h>
#include <sys/statvfs.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string>
#include <system_error>

#include "check/report/report.hpp"
#include "check/running/tools.hpp"
#include "common/sizes.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {

namespace fs = std::filesystem;

namespace {

// With less, a compiler may fail in ways that look like the student's fault.
constexpr std::size_t least_room = 4 * mebibyte;

std::string temporary_folder() {
  const std::string chosen = environment_variable("TMPDIR");
  return chosen.empty() ? "/tmp" : chosen;
}

[[noreturn]] void refuse_folder_because(std::string_view cause) {
  throw CannotCheck(
      fmt::format("The temporary folder {} cannot be used: {}. Set TMPDIR to another folder.",
                  quote(temporary_folder()), cause));
}

}  // namespace

void refuse_temporary_folder(int error) {
  refuse_folder_because(std::generic_category().message(error));
}

Scratch::Scratch() {
  std::error_code error;
  const fs::path parent = fs::canonical(temporary_folder(), error);
  if (error) refuse_temporary_folder(error.value());
  const fs::space_info space = fs::space(parent, error);
  const bool tells_its_size = space.capacity > 0;
  if (tells_its_size && space.available < least_room) refuse_temporary_folder(ENOSPC);
  std::string name = parent / "hotpotato-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) refuse_temporary_folder(errno);
  root_ = name;
  fs::create_directory(work());
}

Scratch::~Scratch() {
  // A submission may have locked folders of its own.
  std::error_code ignored;
  fs::permissions(root_, fs::perms::owner_all, ignored);
  for (fs::recursive_directory_iterator entry(root_, ignored); entry != end(entry);
       entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) {
      fs::permissions(entry->path(), fs::perms::owner_all, ignored);
    }
  }
  fs::remove_all(root_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view text) const {
  fs::path path = root_ / name;
  // A submission that has already run may have left a link to a file of the user's.
  fs::path way = root_;
  for (const fs::path& step : path.lexically_relative(root_)) {
    way /= step;
    if (fs::is_symlink(way)) fs::remove(way);
  }
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (file << text << std::flush) return path;
  if (errno == ENOSPC || errno == EDQUOT) refuse_temporary_folder(errno);
  throw std::system_error(errno, std::generic_category(), "cannot write in a scratch folder");
}

void Scratch::need_to_run_programs() const {
  struct statvfs disk{};
  if (::statvfs(root_.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    refuse_folder_because("it is mounted noexec, so a compiled program cannot run there");
  }
}

}  // namespace hotpotato::check
