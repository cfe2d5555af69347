#include "check/running/family.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>

#include "check/running/descriptor.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// Empty if the process has gone.
std::string read_proc(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 8192> bytes{};
  const ssize_t size = ::read(file.get(), bytes.data(), bytes.size());
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<pid_t> numbers_in(const std::string& folder) {
  std::vector<pid_t> numbers;
  DIR* const listing = ::opendir(folder.c_str());
  if (listing == nullptr) return numbers;
  while (const dirent* const entry = ::readdir(listing)) {
    const auto number = plain_number(entry->d_name);
    if (number) numbers.push_back(static_cast<pid_t>(*number));
  }
  ::closedir(listing);
  return numbers;
}

// A process that has left the session is still the child of one of these threads.
std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  for (const pid_t thread : numbers_in(fmt::format("/proc/{}/task", parent))) {
    const std::string list = read_proc(fmt::format("/proc/{}/task/{}/children", parent, thread));
    for (const std::string_view word : split(list, ' ')) {
      if (const auto child = plain_number(word)) children.push_back(static_cast<pid_t>(*child));
    }
  }
  return children;
}

void add_member(pid_t id, Family& family) {
  const std::string line = read_proc(fmt::format("/proc/{}/stat", id));
  // The name in brackets may hold anything. proc(5) numbers the field after it 3.
  const auto fields = split(std::string_view(line).substr(line.rfind(')') + 1), ' ');
  if (fields.size() < 23) return;
  const auto field = [&](std::size_t number) {
    return plain_number(fields[number - 2]).value_or(0);
  };
  const std::uint64_t threads = field(20);
  const std::uint64_t ticks = field(14) + field(15);
  const std::uint64_t pages = field(24);
  // A process is shown as a zombie as soon as its first thread has ended.
  if (fields[1] != "Z" || threads > 1) family.members.push_back(id);
  family.bytes += pages * ::sysconf(_SC_PAGESIZE);
  family.cpu_seconds += static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

}  // namespace

Family family_of(pid_t leader) {
  std::vector<pid_t> waiting = numbers_in("/proc");
  std::erase_if(waiting, [&](pid_t id) { return ::getsid(id) != leader; });
  std::set<pid_t> found;
  Family family;
  while (!waiting.empty()) {
    const pid_t id = waiting.back();
    waiting.pop_back();
    if (!found.insert(id).second) continue;
    add_member(id, family);
    for (const pid_t child : children_of(id)) waiting.push_back(child);
  }
  return family;
}

bool is_asleep(const Family& family) {
  for (const pid_t member : family.members) {
    for (const pid_t thread : numbers_in(fmt::format("/proc/{}/task", member))) {
      const std::string status = read_proc(fmt::format("/proc/{}/task/{}/status", member, thread));
      if (!contains(status, "State:\tS")) return false;
    }
  }
  return !family.members.empty();
}

}  // namespace hotpotato::check
