#include "check/running/system_calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// These touch only the process's own family, or files that Landlock guards. Any call that is not
// named in this file seems not to exist, so a new kernel opens no new door.
constexpr std::string_view harmless_calls =
    // Files and folders
    "access chdir close close_range copy_file_range creat dup dup2 dup3 faccessat faccessat2 "
    "fadvise64 fchdir fdatasync flock fstat fstatfs fsync ftruncate getcwd getdents getdents64 "
    "link linkat lseek lstat mkdir mkdirat mknod mknodat newfstatat pread64 preadv preadv2 "
    "pwrite64 pwritev pwritev2 read readlink readlinkat readv rename renameat renameat2 rmdir "
    "sendfile splice stat statfs statx symlink symlinkat umask unlink unlinkat write writev "
    // Pipes, pairs of sockets, and waiting for them
    "epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 "
    "getpeername getsockname getsockopt pipe pipe2 poll ppoll pselect6 recvfrom recvmsg select "
    "sendmsg sendto setsockopt shutdown "
    // Memory
    "brk madvise membarrier memfd_create mincore mmap mprotect mremap msync munmap "
    // Processes and threads
    "arch_prctl capget execve execveat exit exit_group fork futex getcpu getegid geteuid getgid "
    "getgroups getpgid getpgrp getpid getppid getpriority getrandom getresgid getresuid "
    "getrlimit getrusage getsid gettid getuid personality prctl rseq sched_get_priority_max "
    "sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler sched_yield "
    "set_robust_list set_tid_address setgid setpgid setresgid setresuid setrlimit setuid sysinfo "
    "uname vfork wait4 waitid "
    // Landlock keeps a tracer, such as the sanitizer's search for leaks, within the family.
    "ptrace "
    // Signals that it takes, and time
    "alarm clock_getres clock_gettime clock_nanosleep getitimer gettimeofday nanosleep pause "
    "restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend "
    "rt_sigtimedwait setitimer sigaltstack signalfd signalfd4 time timer_create timer_delete "
    "timer_getoverrun timer_gettime timer_settime timerfd_create timerfd_gettime timerfd_settime "
    "times";

constexpr std::uint32_t allowed = SCMP_ACT_ALLOW;
constexpr std::uint32_t supervised = SCMP_ACT_NOTIFY;
constexpr std::uint32_t ignored = SCMP_ACT_ERRNO(0);  // It seems to work, and does nothing.

// Holds if these bits of a call's argument have this value.
scmp_arg_cmp bits_are(unsigned argument, std::uint64_t bits, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, bits, value};
}

scmp_arg_cmp argument_is(unsigned argument, int value) {
  return bits_are(argument, UINT32_MAX, value);
}

class FilterBuilder {
 public:
  // A call that this kind of processor lacks is passed over.
  void add(std::uint32_t action, std::string_view calls,
           const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const std::string_view name : split(calls, ' ')) {
      const int call = ::seccomp_syscall_resolve_name(std::string(name).c_str());
      if (call < 0) continue;
      const auto count = static_cast<unsigned>(conditions.size());
      expect(::seccomp_rule_add_array(rules_.get(), action, call, count, conditions.data()));
    }
  }

  SystemCallFilter compile() const {
    const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
    expect(::seccomp_export_bpf(rules_.get(), file.get()));
    const off_t size = ::lseek(file.get(), 0, SEEK_END);
    SystemCallFilter filter(size / sizeof(sock_filter));
    if (::pread(file.get(), filter.data(), size, 0) != size) expect(-EIO);
    return filter;
  }

 private:
  static void expect(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), "seccomp");
  }

  std::unique_ptr<void, void (*)(void*)> rules_{::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                ::seccomp_release};
};

// Landlock checks no right if a file is opened neither to read nor to write, and its first
// versions let a file that is opened to read be emptied.
void add_opening(FilterBuilder& builder, std::string_view call, unsigned flags) {
  builder.add(allowed, call, {bits_are(flags, O_ACCMODE | O_TRUNC, O_RDONLY)});
  builder.add(allowed, call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
  builder.add(allowed, call, {bits_are(flags, O_ACCMODE, O_RDWR)});
}

void add_files(FilterBuilder& builder, int landlock_version) {
  add_opening(builder, "open", 1);
  add_opening(builder, "openat", 2);
  if (landlock_version >= landlock_with_truncation) builder.add(allowed, "truncate");
  builder.add(supervised, "chmod fchmod fchmodat");
  builder.add(ignored, "utime utimes utimensat futimesat");
  builder.add(SCMP_ACT_ERRNO(EPERM), "chown fchown fchownat lchown");
  builder.add(SCMP_ACT_ERRNO(ENOTSUP),
              "getxattr fgetxattr lgetxattr listxattr flistxattr llistxattr setxattr fsetxattr "
              "lsetxattr removexattr fremovexattr lremovexattr");
  // Only the requests of terminals and pipes. Others can change a file that is open to read.
  builder.add(allowed, "ioctl", {bits_are(1, 0xFF00, 'T' << 8U)});
  // Not F_SETOWN, which has the kernel signal any process.
  for (const int request :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW}) {
    builder.add(allowed, "fcntl", {argument_is(1, request)});
  }
}

void add_sockets(FilterBuilder& builder) {
  builder.add(SCMP_ACT_ERRNO(EACCES), "socket");
  // Event loops and child processes need a pair. One for datagrams could send to any address.
  constexpr std::uint64_t type_bits = 0xF;
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    builder.add(allowed, "socketpair", {argument_is(0, AF_UNIX), bits_are(1, type_bits, type)});
  }
}

void add_processes(FilterBuilder& builder, int landlock_version) {
  builder.add(allowed, "clone", {bits_are(0, CLONE_NEWUSER | CLONE_PARENT, 0)});
  builder.add(allowed, "prlimit64 sched_setaffinity", {argument_is(0, 0)});  // 0 is itself.
  builder.add(ignored, "setsid");  // Its session is how we know its family.
  builder.add(landlock_version >= landlock_with_signals ? allowed : supervised,
              "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo");
}

}  // namespace

SystemCallFilter system_call_filter(int landlock_version) {
  FilterBuilder builder;
  builder.add(allowed, harmless_calls);
  add_files(builder, landlock_version);
  add_sockets(builder);
  add_processes(builder, landlock_version);
  return builder.compile();
}

// Not seccomp_load, which allocates memory.
Descriptor install_filter(const SystemCallFilter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  return Descriptor(static_cast<int>(
      ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
}

}  // namespace hotpotato::check
