#include "check/running/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "check/report/report.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// Not all of /usr or /etc: work is often kept in /usr/src, and /etc has secrets.
std::vector<fs::path> system_paths() {
  std::vector<fs::path> paths{"/bin",
                              "/lib",
                              "/lib64",
                              "/usr/bin",
                              "/usr/include",
                              "/usr/lib",
                              "/usr/lib64",
                              "/usr/libexec",
                              "/usr/local",
                              "/usr/share",
                              "/etc/alternatives",
                              "/etc/ld.so.cache"};
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    if (entry.path().filename().native().starts_with("java")) paths.push_back(entry.path());
  }
  return paths;
}

// The system's programs and `shown`, each once.
std::vector<fs::path> readable_paths(std::vector<fs::path> shown) {
  static const std::vector<fs::path> system = system_paths();
  std::vector<fs::path> readable = system;
  std::ranges::sort(shown);  // A folder comes before what it holds.
  for (const fs::path& path : shown) {
    const auto holds_it = [&](const fs::path& folder) { return is_within(path, folder); };
    if (std::ranges::none_of(readable, holds_it)) readable.push_back(path);
  }
  return readable;
}

// Bubblewrap's words for a world that holds only these paths, read-only.
std::vector<std::string> bubblewrap_words(const fs::path& bubblewrap,
                                          const std::vector<fs::path>& readable) {
  std::vector<std::string> words{bubblewrap, "--unshare-all", "--die-with-parent"};
  words.insert(words.end(), {"--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"});
  words.insert(words.end(), {"--tmpfs", "/tmp"});
  for (const fs::path& path : readable) words.insert(words.end(), {"--ro-bind-try", path, path});
  return words;
}

// Its errors, or nothing if it worked.
std::optional<std::string> failure_of(const Command& command) {
  Process trial(command, Wiring::batch);
  if (trial.wait_for_exit({60}) == Stop::exited && trial.status() == 0) return std::nullopt;
  return trial.errors();
}

}  // namespace

Sandbox::Sandbox() {
  const std::optional<std::string> first = try_bubblewrap();
  if (!first) return;
  const std::optional<std::string> second = try_landlock(landlock_version());
  if (second) fault_ = fmt::format("{}, and {}", *first, *second);
}

Sandbox Sandbox::with_landlock(int version) {
  Sandbox sandbox(nullptr);
  sandbox.fault_ = sandbox.try_landlock(std::min(version, landlock_version()));
  return sandbox;
}

std::optional<std::string> Sandbox::try_bubblewrap() {
  const std::optional<fs::path> bubblewrap = find_tool("bwrap");
  if (!bubblewrap) return "bubblewrap is not installed";
  std::vector<std::string> words = bubblewrap_words(*bubblewrap, readable_paths({}));
  words.insert(words.end(), {"--remount-ro", "/", "--", "/bin/sh", "-c", "exit"});
  if (const std::optional<std::string> errors = failure_of({words, {}, "/"})) {
    return fmt::format("bubblewrap does not work here ({})", quote(trim(*errors)));
  }
  bubblewrap_ = bubblewrap;
  return std::nullopt;
}

std::optional<std::string> Sandbox::try_landlock(int version) {
  if (version == 0) return "this system has no Landlock";
  const char* const no_seccomp = "this system lacks the seccomp that Landlock needs";
  try {
    const Landlock landlock{version, system_call_filter(version), readable_paths({})};
    if (failure_of({{"/bin/sh", "-c", "exit"}, {}, "/", {}, landlock})) return no_seccomp;
    landlock_ = landlock;
  } catch (const std::system_error&) {
    return no_seccomp;
  }
  return std::nullopt;
}

Command Sandbox::command(std::vector<std::string> words, const Scratch& scratch,
                         std::vector<fs::path> shown) const {
  if (fault_) throw CannotCheck(fmt::format("It cannot be confined: {}.", *fault_));
  const std::string root = scratch.root();
  if (is_within(words.front(), root)) scratch.need_to_run_programs();
  ToolNeeds needs = tool_needs();
  shown.emplace_back(words.front());
  for (const fs::path& path : shown) {
    if (!is_within(path, root)) needs.files.push_back(installation_of(path));
  }
  const std::vector<fs::path> readable = readable_paths(needs.files);
  const std::string search_path = needs.search_path + environment_variable("PATH");
  // Node does not start if OpenSSL's settings are there and cannot be read.
  Command command{{},
                  {"PATH=" + search_path + ":/usr/bin:/bin", "HOME=" + root, "TMPDIR=" + root,
                   "LANG=C.UTF-8", "TERM=dumb", "OPENSSL_CONF=/dev/null"},
                  scratch.work(),
                  root,
                  landlock_};
  if (landlock_) command.landlock->readable = readable;
  if (bubblewrap_) {
    command.words = bubblewrap_words(*bubblewrap_, readable);
    command.words.insert(command.words.end(), {"--bind", root, root, "--remount-ro", "/", "--chdir",
                                               command.folder, "--"});
  }
  command.words.insert(command.words.end(), words.begin(), words.end());
  return command;
}

}  // namespace hotpotato::check
