#include "check/running/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/capability.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <future>
#include <system_error>

#include "check/running/family.hpp"
#include "check/running/supervisor.hpp"

namespace hotpotato::check {
namespace {

using namespace std::chrono_literals;

// A message that carries one descriptor from a process to another. See unix(7).
struct Parcel {
  Parcel() {
    message.msg_control = room.data();
    message.msg_controllen = room.size();
  }

  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> room{};
  msghdr message{};
};

bool send_descriptor(int socket, const Descriptor& descriptor) {
  Parcel parcel;
  cmsghdr* const label = CMSG_FIRSTHDR(&parcel.message);
  label->cmsg_len = CMSG_LEN(sizeof(int));
  label->cmsg_level = SOL_SOCKET;
  label->cmsg_type = SCM_RIGHTS;
  const int number = descriptor.get();
  std::memcpy(CMSG_DATA(label), &number, sizeof number);
  return ::sendmsg(socket, &parcel.message, 0) == 0;
}

// It is -1 if the sender has gone.
Descriptor receive_descriptor(const Descriptor& socket) {
  Parcel parcel;
  TEMP_FAILURE_RETRY(::recvmsg(socket.get(), &parcel.message, MSG_CMSG_CLOEXEC));
  const cmsghdr* const label = CMSG_FIRSTHDR(&parcel.message);
  int number = -1;
  if (label != nullptr && label->cmsg_type == SCM_RIGHTS) {
    std::memcpy(&number, CMSG_DATA(label), sizeof number);
  }
  return Descriptor(number);
}

// In a container we are often root, whose powers would get round some of the rules.
bool give_up_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_capset, &header, none.data()) == 0;
}

bool confine_self(const Command& command, int socket_to_parent) {
  if (!give_up_privileges() || !restrict_files(*command.landlock, command.scratch)) return false;
  return send_descriptor(socket_to_parent, install_filter(command.landlock->filter));
}

void limit_self() {
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  const rlimit no_core{0, 0};
  const rlimit file_size{most_file_size, most_file_size};
  ::setrlimit(RLIMIT_CORE, &no_core);
  ::setrlimit(RLIMIT_FSIZE, &file_size);
}

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

pid_t fork_and_run(const Command& command, std::vector<int> streams, bool owns_terminal,
                   int socket) {
  constexpr int cannot_start = 127;
  const std::vector<char*> words = pointers_to(command.words);
  const std::vector<char*> environment = pointers_to(command.environment);
  // The socket follows the streams, and is closed before the program starts.
  const int socket_to_parent = static_cast<int>(streams.size());
  const int count = socket_to_parent + 1;
  streams.push_back(socket);
  const pid_t child = checked(::fork());
  if (child != 0) return child;

  // Another thread may have held a lock at the fork, so only system calls follow.
  ::setsid();
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // Its orphans stay in its family.
  for (int& stream : streams) stream = ::fcntl(stream, F_DUPFD_CLOEXEC, count);
  for (int number = 0; number < count; ++number) ::dup2(streams[number], number);
  ::close_range(count, ~0U, 0);
  if (owns_terminal) ::ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  limit_self();
  if (command.landlock && !confine_self(command, socket_to_parent)) ::_exit(cannot_start);
  ::close(socket_to_parent);
  if (::chdir(command.folder.c_str()) == 0) ::execve(words[0], words.data(), environment.data());
  ::_exit(cannot_start);
}

}  // namespace

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot start a program");
  return result;
}

Child::Child(const Command& command, const std::vector<int>& streams, bool owns_terminal)
    : farewell_(checked(::eventfd(0, EFD_CLOEXEC))) {
  std::promise<void> start_notice;
  std::future<void> started = start_notice.get_future();
  parent_ =
      std::jthread([&, notice = std::move(start_notice), writable = command.scratch]() mutable {
        try {
          start(command, streams, owns_terminal);
        } catch (...) {
          notice.set_exception(std::current_exception());
          return;
        }
        notice.set_value();
        supervise(writable);
      });
  started.get();
}

Child::~Child() {
  // The leader is killed last, since it adopts the others' orphans. Stopped, it starts no more.
  ::kill(-id_, SIGSTOP);
  for (std::chrono::microseconds pause = 100us; pause < 1s; pause += pause / 2) {
    std::vector<pid_t> others = family_of(id_).members;
    std::erase(others, id_);
    if (others.empty()) break;
    for (const pid_t other : others) ::kill(other, SIGKILL);
    std::this_thread::sleep_for(pause);
  }
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
  ::eventfd_write(farewell_.get(), 1);
}

void Child::start(const Command& command, std::vector<int> streams, bool owns_terminal) {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
  const Descriptor our_end(ends[0]);
  Descriptor its_end(ends[1]);
  id_ = fork_and_run(command, std::move(streams), owns_terminal, its_end.get());
  if (!command.landlock) return;
  its_end = Descriptor();
  proc_folder_ = Descriptor(::open(fmt::format("/proc/{}", id_).c_str(), O_PATH | O_CLOEXEC));
  listener_ = receive_descriptor(our_end);
}

void Child::supervise(const std::filesystem::path& writable) const {
  std::array<pollfd, 2> sources{{{farewell_.get(), POLLIN, 0}, {listener_.get(), POLLIN, 0}}};
  auto& [farewell, calls] = sources;
  while (farewell.revents == 0) {
    if (::poll(sources.data(), sources.size(), -1) <= 0) continue;
    if ((calls.revents & POLLIN) != 0) supervise_call(listener_, id_, writable);
    if ((calls.revents & POLLHUP) != 0) calls.fd = -1;  // Nobody is left to make one.
  }
}

}  // namespace hotpotato::check
