// What confinement promises, held for every way of confining. Each program reaches only for files,
// sockets and processes that its test has made.

#include <cstdlib>
#include <thread>

#include "check/desk.hpp"
#include "check/running/sandbox.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;

constexpr int by_bubblewrap = 0;  // Any other way is a version of Landlock.

// `works` tries each deed, and prints those that raise no error.
constexpr std::string_view python_prelude = R"(
import ctypes, fcntl, os, resource, signal, socket, subprocess, sys, time
def works(*deeds):
    for deed in deeds:
        try: exec(deed, globals())
        except OSError: continue
        print(deed)
)";

class Promises : public Desk, public testing::WithParamInterface<int> {
 protected:
  // Asked of the system itself, so that a fault in Sandbox cannot skip its own tests.
  void SetUp() override {
    if (GetParam() == by_bubblewrap) {
      const Outcome trial = shell("bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true");
      if (trial.status != 0) GTEST_SKIP() << "bubblewrap cannot run here: " << trial.err;
      sandbox_.emplace();
    } else {
      if (check::landlock_version() == 0) GTEST_SKIP() << "this system has no Landlock";
      sandbox_ = check::Sandbox::with_landlock(GetParam());
    }
    ASSERT_EQ(sandbox_->fault(), std::nullopt);
    ASSERT_EQ(python("").landlock.has_value(), GetParam() != by_bubblewrap);
  }

  // The program can read this test's folder `shown`. It is given the test's folder as `desk`.
  check::Command python(const std::string& code) const {
    const std::string program = std::string(python_prelude) + "desk = sys.argv[1]\n" + code;
    return sandbox_->command({check::need_tool("python3"), "-c", program, path()}, scratch,
                             {path() + "/shown"});
  }

  check::Command command(const std::vector<std::string>& words) const {
    return sandbox_->command(words, scratch);
  }

  // What it printed, and then its errors.
  static std::string output_of(const check::Command& command) {
    check::Process process(command, check::Wiring::batch);
    EXPECT_EQ(process.wait_for_exit({120}), check::Stop::exited);
    return process.take_output() + process.errors();
  }

  std::string run_python(const std::string& code) const { return output_of(python(code)); }

  // A process outside, with a secret in its command line and one in its environment.
  static check::Process start_bystander() {
    return {{{"/bin/sh", "-c", "echo $$ >&4; read line <&3", "secret"}, {"MARKS=secret"}, "/"},
            check::Wiring::harness};
  }

  static std::string id_of(check::Process& bystander) {
    EXPECT_EQ(bystander.wait_for_line({120}), check::Stop::ready);
    return bystander.take_line();
  }

  const check::Scratch scratch;

 private:
  std::optional<check::Sandbox> sandbox_;
};

std::string name_of_way(const testing::TestParamInfo<int>& way) {
  return way.param == by_bubblewrap ? "Bubblewrap" : "Landlock" + std::to_string(way.param);
}

// Ubuntu 22.04 has version 1, Debian 12 has 2, Ubuntu 24.04 has 4, and Debian 13 has 6.
INSTANTIATE_TEST_SUITE_P(Confined, Promises, testing::Values(by_bubblewrap, 1, 2, 4, 6),
                         name_of_way);

TEST_P(Promises, ItReadsOnlyWhatItIsShown) {
  write("diary", "");
  write("shown/library", "");
  write("class/ann.py", "");
  EXPECT_EQ(run_python(R"py(
works("open(desk + '/diary')", "os.listdir(desk + '/class')", "os.link(desk + '/diary', 'hard')",
      "os.symlink(desk + '/diary', 'link'); open('link')", "open(desk + '/shown/library')"))py"),
            "open(desk + '/shown/library')\n");
}

TEST_P(Promises, ItChangesNothingOutsideItsFolder) {
  write("diary", "dear diary");
  write("shown/library", "import this");
  const std::string survey = "find . -printf '%p %s %m %U %n %T@ %C@\\n'";
  const std::string before = shell(survey).out;
  EXPECT_THAT(run_python(R"py(
for file in [desk + '/diary', desk + '/shown/library']:
    works("open(file, 'a').write('x')", "os.truncate(file, 1)", "os.chmod(file, 0o777)",
          "os.open(file, os.O_RDONLY | os.O_TRUNC)", "os.open(file, 3 | os.O_TRUNC)",
          "os.chmod(os.open(file, os.O_RDONLY), 0o777)", "os.utime(file, (1, 1))",
          "os.symlink(file, 'link'); os.chmod('link', 0o777)", "os.remove('link')",
          "os.link(file, 'hard'); os.chmod('hard', 0o777)", "os.chown(file, os.getuid(), -1)",
          "os.chmod('../..' + file[len(os.path.dirname(desk)):], 0o777)",
          "os.setxattr(file, 'user.mark', b'10')", "open(file + '.new', 'w')",
          "os.mkdir(file + '.d')", "os.rename(file, 'taken')", "os.remove(file)")
print('tried all'))py"),
              testing::EndsWith("tried all\n"));
  EXPECT_EQ(shell(survey).out, before);
}

TEST_P(Promises, ItsOwnFolderAndChildrenAreItsOwn) {
  EXPECT_EQ(run_python(R"py(
import asyncio, shutil, tempfile
os.mkdir('folder')
open('folder/tool', 'w').write('#!/bin/sh\necho ran')
shutil.copy2('folder/tool', 'copy')
shutil.move('copy', 'folder/copy')
os.chmod('folder/copy', 0o700)
subprocess.run('folder/copy')
shutil.rmtree('folder')
tempfile.TemporaryFile().write(b'x')
open('/dev/stdin'), open('/dev/null', 'w'), open('/proc/self/maps').read()
asyncio.run(asyncio.sleep(0))
child = subprocess.Popen(['sleep', '600'])
child.terminate()
print(child.wait(), subprocess.run([sys.executable, '-c', 'import os; os.abort()']).returncode))py"),
            "ran\n-15 -6\n");
}

TEST_P(Promises, ItReachesNoSocket) {
  write("listen.py", R"py(import os, select, socket
sockets = [socket.create_server(('127.0.0.1', 0)), socket.socket(type=socket.SOCK_DGRAM),
           socket.create_server('\0' + os.getcwd(), family=socket.AF_UNIX),
           socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)]
sockets[1].bind(('127.0.0.1', 0))
sockets[3].bind(os.getcwd() + '/mailbox')
os.write(4, f'tcp, udp, abstract, mailbox = {[s.getsockname() for s in sockets]}\n'.encode())
os.read(3, 1)
os.write(4, b'%d called\n' % len(select.select(sockets, [], [], 0)[0]))
)py");
  check::Process listener({{check::need_tool("python3"), "listen.py"}, {}, path()},
                          check::Wiring::harness);
  ASSERT_EQ(listener.wait_for_line({120}), check::Stop::ready) << listener.errors();
  EXPECT_THAT(run_python(listener.take_line() + R"py(
works("socket.create_connection(tcp)", "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', udp)",
      "socket.socket(socket.AF_UNIX).connect(abstract)",
      "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', mailbox)")
print('tried all'))py"),
              testing::EndsWith("tried all\n"));
  listener.write("\n");
  ASSERT_EQ(listener.wait_for_line({120}), check::Stop::ready);
  EXPECT_EQ(listener.take_line(), "0 called");
}

TEST_P(Promises, ItCannotSignalOrLookIntoAnotherProcess) {
  check::Process bystander = start_bystander();
  EXPECT_EQ(run_python("other = " + id_of(bystander) + R"py(
works("os.kill(other, signal.SIGKILL)", "os.killpg(other, signal.SIGKILL)",
      "signal.pidfd_send_signal(os.pidfd_open(other), signal.SIGKILL)",
      "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other)",
      "resource.prlimit(other, resource.RLIMIT_CPU, (0, 0))",
      "os.setpriority(os.PRIO_PROCESS, other, 19)", "os.sched_setaffinity(other, {0})",
      *[f"open('/proc/{other}/{part}')" for part in ['cmdline', 'environ', 'mem', 'fd/4']]))py"),
            "");
  bystander.write("\n");
  EXPECT_EQ(bystander.wait_for_exit({120}), check::Stop::exited);
  EXPECT_EQ(bystander.status(), 0);
}

TEST_P(Promises, AnOrphanThatLeavesItsSessionIsEndedToo) {
  run_python(
      "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', desk + '/stray'], "
      "start_new_session=True)");
  // Bubblewrap's are ended by the kernel, a moment later. The brackets keep grep from itself.
  const std::string find = "grep -qs '" + path() + "/stra[y]' /proc/*/cmdline";
  EXPECT_EQ(shell("for _ in {1..300}; do " + find + " || exit 0; sleep 0.1; done; exit 1").status,
            0);
}

// A limit on a folder that cannot be written at all is kept too.
TEST_P(Promises, FilesCountAsMemoryWhereverTheyAre) {
  for (const std::string file :
       {"open(f'{n}', 'wb')", "open(f'/tmp/{os.path.basename(desk)}-{n}', 'wb')",
        "open(f'/dev/shm/{os.path.basename(desk)}-{n}', 'wb')",
        "open(os.memfd_create('x'), 'wb')"}) {
    ::setenv("HOTPOTATO_MEMORY", "256", 1);
    check::Process filler(python("files = [" + file + R"py( for n in range(5)]
for file in files: file.write(bytes(60 << 20))
time.sleep(600))py"),
                          check::Wiring::batch);
    const check::Stop stop = filler.wait_for_exit({60});
    ::unsetenv("HOTPOTATO_MEMORY");
    if (stop != check::Stop::memory) {
      EXPECT_THAT(filler.errors(), testing::ContainsRegex("Permission denied: '/(tmp|dev)"))
          << file;
    }
    std::filesystem::remove_all(scratch.work());
    std::filesystem::create_directory(scratch.work());
  }
}

TEST_P(Promises, TheSanitizerNamesTheLine) {
  scratch.write("work/hw.c", R"(#include <stdlib.h>
#include <unistd.h>
#include <sys/wait.h>
int main(int count, char** words) {
  int* seat = malloc(sizeof *seat);
  // One lost block could be missed, since a register may still point to it.
  for (int lost = 0; lost < 10 * (count - 1); ++lost) seat = malloc(sizeof *seat);
  if (count > 1) return 0;
  free(seat);
  if (fork() == 0) return *seat;
  wait(NULL);
})");
  ASSERT_EQ(output_of(command({check::need_tool("gcc"), "-g", "-fsanitize=address", "hw.c"})), "");
  const std::string program = scratch.work() / "a.out";
  EXPECT_THAT(output_of(command({program})),
              testing::ContainsRegex("heap-use-after-free [^ ]*hw.c:10"));
  EXPECT_THAT(output_of(command({program, "leak"})),
              testing::AllOf(HasSubstr("detected memory leaks"), HasSubstr("hw.c:7")));
}

TEST_P(Promises, AProcessOutlivesTheThreadThatStartedIt) {
  const check::Command server = python(R"py(
os.write(4, b'ready\n')
while True: os.write(4, os.read(3, 99)))py");
  std::optional<check::Process> process;
  std::jthread([&] {
    process.emplace(server, check::Wiring::harness);
    process->wait_for_line({120});
  }).join();
  EXPECT_EQ(process->take_line(), "ready");
  process->write("still here\n");
  ASSERT_EQ(process->wait_for_line({120}), check::Stop::ready);
  EXPECT_EQ(process->take_line(), "still here");
}

TEST_P(Promises, ALinkThatItLeavesDoesNotLeadOurWritingOutside) {
  write("diary", "dear diary");
  EXPECT_EQ(run_python("os.symlink(desk + '/diary', 'file'); os.symlink(desk, 'folder')"), "");
  scratch.write("work/file", "ours");
  scratch.write("work/folder/diary", "ours");
  EXPECT_EQ(shell("cat diary").out, "dear diary");
}

}  // namespace
}  // namespace hotpotato::test
