#include "check/running/supervisor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "check/running/tools.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// Empty if it cannot be read.
std::string path_in_memory(const seccomp_notif& call, std::uint64_t address) {
  const std::string name = fmt::format("/proc/{}/mem", call.pid);
  const Descriptor memory(::open(name.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, PATH_MAX + 1> path{};
  if (::pread(memory.get(), path.data(), PATH_MAX, static_cast<off_t>(address)) < 0) return "";
  return path.data();
}

// Our path to what the caller has open.
fs::path callers_file(const seccomp_notif& call, int descriptor) {
  if (descriptor == AT_FDCWD) return fmt::format("/proc/{}/cwd", call.pid);
  return fmt::format("/proc/{}/fd/{}", call.pid, descriptor);
}

// Returns a value of errno, or 0. The file is held open, so that it cannot be swapped for another
// once we have seen where it is.
int change_mode(const fs::path& path, std::uint64_t mode, const fs::path& writable) {
  const Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC));
  if (file.get() < 0) return errno;
  const std::string held = fmt::format("/proc/self/fd/{}", file.get());
  std::error_code unreadable;
  if (!is_within(fs::read_symlink(held, unreadable), writable)) return EPERM;
  return ::chmod(held.c_str(), mode & ACCESSPERMS) == 0 ? 0 : errno;
}

// Nothing if the call is about something else.
std::optional<int> change_mode_for(const seccomp_notif& call, const fs::path& writable) {
  const auto& arguments = call.data.args;
  const int descriptor = static_cast<int>(arguments[0]);
  if (call.data.nr == SCMP_SYS(fchmod)) {
    return change_mode(callers_file(call, descriptor), arguments[1], writable);
  }
  const bool has_folder = call.data.nr == SCMP_SYS(fchmodat);
  if (!has_folder && call.data.nr != SCMP_SYS(chmod)) return std::nullopt;
  const fs::path folder = callers_file(call, has_folder ? descriptor : AT_FDCWD);
  const std::string path = path_in_memory(call, arguments[has_folder ? 1 : 0]);
  if (path.empty()) return ENOENT;
  return change_mode(folder / path, arguments[has_folder ? 2 : 1], writable);
}

// As kill(2) has it: 0 is the caller's group, -1 is everybody, and -N is the group that N leads.
bool is_in_session(pid_t target, pid_t session) {
  if (target == 0) return true;
  if (target == -1 || target == INT_MIN) return false;
  return ::getsid(std::abs(target)) == session;
}

}  // namespace

void supervise_call(const Descriptor& listener, pid_t session, const fs::path& writable) {
  seccomp_notif call{};
  if (::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return;  // The caller died.
  seccomp_notif_resp answer{};
  answer.id = call.id;
  if (const std::optional<int> error = change_mode_for(call, writable)) {
    answer.error = -*error;
  } else if (is_in_session(static_cast<pid_t>(call.data.args[0]), session)) {
    answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  } else {
    answer.error = -ESRCH;
  }
  ::ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace hotpotato::check
