#include "check/running/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

#include "check/running/descriptor.hpp"

namespace hotpotato::check {
namespace {

// The system's header may be older than its kernel, so what came after version 2 is spelled out.
struct Ruleset {
  std::uint64_t file_rights = 0;
  std::uint64_t network_rights = 0;  // No socket can be opened at all.
  std::uint64_t scopes = 0;
};
constexpr std::uint64_t right_to_truncate = 1U << 14U;
constexpr std::uint64_t scope_of_signals = 1U << 1U;

constexpr std::uint64_t rights_of_version_1 = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_to_a_device =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

Ruleset ruleset_of(int version) {
  Ruleset ruleset{rights_of_version_1};
  if (version >= 2) ruleset.file_rights |= LANDLOCK_ACCESS_FS_REFER;
  if (version >= landlock_with_truncation) ruleset.file_rights |= right_to_truncate;
  if (version >= landlock_with_signals) ruleset.scopes = scope_of_signals;
  return ruleset;
}

// A path that is not there is passed over.
void grant(const Descriptor& rules, const char* path, std::uint64_t rights) {
  const Descriptor file(::open(path, O_PATH | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || ::fstat(file.get(), &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
  const landlock_path_beneath_attr rule{rights, file.get()};
  ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

int landlock_version() {
  const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return static_cast<int>(std::max(version, 0L));
}

bool restrict_files(const Landlock& landlock, const std::filesystem::path& writable) {
  const Ruleset ruleset = ruleset_of(landlock.version);
  const Descriptor rules(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0)));
  if (rules.get() < 0) return false;
  grant(rules, writable.c_str(), ruleset.file_rights);
  for (const std::filesystem::path& path : landlock.readable) {
    grant(rules, path.c_str(), rights_to_read);
  }
  // A sanitizer needs this. The rest of /proc would show other programs' command lines.
  grant(rules, "/proc/self", rights_to_read);
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom",
                             "/dev/tty", "/proc/self/fd/0"}) {
    grant(rules, device, rights_to_a_device);
  }
  return ::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace hotpotato::check
