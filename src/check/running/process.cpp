#include "check/running/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <vector>

#include "check/running/interruption.hpp"
#include "check/running/scratch.hpp"
#include "check/running/stopwatch.hpp"
#include "check/running/storage.hpp"
#include "check/running/tools.hpp"
#include "common/text.hpp"
#include "input/number.hpp"

namespace hotpotato::check {
namespace {

using namespace std::chrono_literals;

// How often memory, processes and processor time are added up.
constexpr auto usage_check_interval = 100ms;

Descriptor open_file(const char* path, int flags) {
  return Descriptor(checked(::open(path, flags | O_CLOEXEC | O_NOCTTY)));
}

Descriptor copy_of(const Descriptor& original) {
  return Descriptor(checked(::fcntl(original.get(), F_DUPFD_CLOEXEC, 0)));
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC));
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

struct Terminal {
  Terminal() : keyboard(open_file("/dev/ptmx", O_RDWR)) {
    checked(::unlockpt(keyboard.get()));
    ::ptsname_r(keyboard.get(), path.data(), path.size());
    device = open_file(path.data(), O_RDWR);
    termios modes{};
    checked(::tcgetattr(device.get(), &modes));
    modes.c_lflag &= ~ECHO;
    checked(::tcsetattr(device.get(), TCSANOW, &modes));
  }

  Descriptor keyboard;
  Descriptor device;
  std::array<char, 64> path{};
};

// Whether anything came. The source is closed at its end.
bool read_into(std::string& text, Descriptor& source) {
  std::array<char, 16 * kibibyte> bytes{};
  const ssize_t size = ::read(source.get(), bytes.data(), bytes.size());
  if (size > 0) text.append(bytes.data(), size);
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) source = Descriptor();
  return size > 0;
}

}  // namespace

std::size_t most_memory() {
  const std::string chosen = environment_variable("HOTPOTATO_MEMORY");
  if (chosen.empty()) return 1024 * mebibyte;
  return input::parse_number(chosen, "HOTPOTATO_MEMORY, in MiB,", 256, 65536) * mebibyte;
}

Process::Process(const Command& command, Wiring wiring)
    : scratch_(command.scratch), next_usage_check_(Clock::now() + usage_check_interval) {
  Pipe output;
  Pipe errors;
  if (wiring == Wiring::harness) {
    Pipe requests;
    const Descriptor nothing = open_file("/dev/null", O_RDWR);
    const std::vector streams{nothing.get(), nothing.get(), errors.writing.get(),
                              requests.reading.get(), output.writing.get()};
    child_.emplace(command, streams, /*owns_terminal=*/false);
    input_ = std::move(requests.writing);
    far_end_ = std::move(requests.reading);
  } else {
    Terminal terminal;
    far_end_ = open_file(terminal.path.data(), O_RDONLY | O_NONBLOCK);
    std::vector streams{terminal.device.get(), output.writing.get(), errors.writing.get()};
    if (wiring == Wiring::dialog) {
      streams.assign(3, terminal.device.get());
      output.reading = copy_of(terminal.keyboard);
    }
    child_.emplace(command, streams, /*owns_terminal=*/true);
    input_ = std::move(terminal.keyboard);
  }
  exit_notice_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, child_->id(), 0)));
  output_source_ = std::move(output.reading);
  error_source_ = std::move(errors.reading);
  ::fcntl(input_.get(), F_SETFL, O_NONBLOCK);
}

void Process::write(std::string_view text) {
  // A program that leaves its input unread until there is no room will run out of time.
  [[maybe_unused]] const ssize_t written = ::write(input_.get(), text.data(), text.size());
}

Stop Process::wait_for_line(Patience patience) {
  return wait(patience, [this] { return contains_any(output_, "\n"); });
}

Stop Process::wait_for_exit(Patience patience) {
  return wait(patience, [] { return false; });
}

// Linux turns away a read of no bytes only while another read of the terminal is under way.
Stop Process::wait_until_it_reads(Patience patience) {
  return wait(patience, [this] {
    pollfd unread{far_end_.get(), POLLIN, 0};
    char none = 0;
    const auto is_in_a_read = [&] { return ::read(unread.fd, &none, 0) < 0 && errno == EAGAIN; };
    return ::poll(&unread, 1, 0) == 0 && is_in_a_read() && is_idle() && is_in_a_read() &&
           !gather(0us);
  });
}

// A harness that has stopped a hang at the last moment is asleep too, but its reply is waiting.
bool Process::is_idle() { return is_asleep(family_of(child_->id())) && !gather(0us); }

std::string Process::take_line() {
  std::string line = output_.substr(0, output_.find('\n'));
  output_.erase(0, line.size() + 1);
  return line;
}

std::string Process::take_output() { return std::exchange(output_, ""); }

Stop Process::wait(Patience patience, const std::function<bool()>& is_ready) {
  Stopwatch stopwatch(/*longest_gap=*/0.25);
  first_cpu_seconds_.reset();
  std::chrono::microseconds pause = 0us;
  while (true) {
    throw_if_interrupted();
    const bool was_over = has_exited();
    const bool has_more = gather(was_over ? 0us : pause);
    pause = has_more ? 0us : std::clamp<std::chrono::microseconds>(pause * 2, 50us, 10ms);
    if (output_.size() > most_output) return Stop::output;
    if (!has_more && is_ready()) return Stop::ready;
    if (!has_more && was_over) {
      throw_if_disk_was_full();
      return Stop::exited;
    }
    if (stopwatch.seconds() > patience.seconds) return is_ready() ? Stop::ready : Stop::time;
    if (Clock::now() < next_usage_check_) continue;
    if (const std::optional<Stop> stop = check_usage(patience)) return *stop;
  }
}

// The disk itself cannot tell us, since a compiler that fails removes what it wrote.
void Process::throw_if_disk_was_full() const {
  if (status() == 0) return;
  for (const int error : {ENOSPC, EDQUOT}) {
    const std::string words = std::generic_category().message(error);
    if (contains(errors_, words) || contains(output_, words)) refuse_temporary_folder(error);
  }
}

std::optional<Stop> Process::check_usage(Patience patience) {
  const Family family = family_of(child_->id());
  next_usage_check_ = Clock::now() + usage_check_interval;
  const std::uint64_t bytes = family.bytes + bytes_in_files(family, scratch_);
  if (bytes > most_memory() || family.members.size() > most_processes) return Stop::memory;
  if (!first_cpu_seconds_) first_cpu_seconds_ = family.cpu_seconds;
  const double cpu_seconds = family.cpu_seconds - *first_cpu_seconds_;
  if (patience.cpu_seconds && cpu_seconds > *patience.cpu_seconds) return Stop::time;
  return std::nullopt;
}

bool Process::gather(std::chrono::microseconds longest) {
  std::array<pollfd, 3> sources{{{output_source_.get(), POLLIN, 0},
                                 {error_source_.get(), POLLIN, 0},
                                 {exit_notice_.get(), POLLIN, 0}}};
  const timespec timeout{0, std::chrono::nanoseconds(longest).count()};
  if (::ppoll(sources.data(), sources.size(), &timeout, nullptr) <= 0) return false;
  const bool has_output = sources[0].revents != 0 && read_into(output_, output_source_);
  const bool has_errors = sources[1].revents != 0 && read_into(errors_, error_source_);
  constexpr std::size_t errors_kept = 256 * kibibyte;
  if (errors_.size() > 2 * errors_kept) errors_.erase(0, errors_.size() - errors_kept);
  return has_output || has_errors;
}

bool Process::has_exited() {
  siginfo_t end{};
  if (::waitid(P_PID, child_->id(), &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0) {
    status_ = end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
  }
  return status_.has_value();
}

}  // namespace hotpotato::check
