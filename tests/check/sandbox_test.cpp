// The limits of a check, and how it chooses its confinement.

#include "check/running/sandbox.hpp"

#include <seccomp.h>

#include <future>

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;

// A function that does these things, and then gives what they put in `result`.
std::string solution(const std::string& deeds) {
  return "import os, socket, subprocess, sys\ndef hot_potato(names, num):\n  result = ''\n  " +
         deeds + "\n  return result\n";
}

enum class Way { bubblewrap, landlock, unconfined };

std::ostream& operator<<(std::ostream& stream, Way way) {
  if (way == Way::unconfined) return stream << "Unconfined";
  return stream << (way == Way::landlock ? "Landlock" : "Bubblewrap");
}

class Limits : public Desk, public testing::WithParamInterface<Way> {
 protected:
  void SetUp() override {
    if (GetParam() == Way::landlock && check::landlock_version() == 0) {
      GTEST_SKIP() << "this system has no Landlock";
    }
    shell("mkdir bin scratch");
    std::filesystem::create_symlink(check::find_tool("python3").value(), path() + "/bin/python3");
  }

  static std::string command() {
    const std::string tools = GetParam() == Way::bubblewrap ? "$PATH" : "$PWD/bin";
    const std::string option = GetParam() == Way::unconfined ? "--unconfined " : "";
    return "env TMPDIR=$PWD/scratch PATH=\"" + tools + "\" " + program_path() + " check hw.py " +
           option;
  }

  // A process that leaves its session and waits. Its command line holds this test's folder.
  std::string start_stray() const {
    return "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', '" + path() +
           "/stray'], start_new_session=True)";
  }

  // The brackets keep the search from finding itself.
  std::string find_strays() const { return "grep -ls '" + path() + "/stra[y]' /proc/*/cmdline"; }

  void expect_nothing_left() const {
    EXPECT_EQ(shell(find_strays()).out, "");
    EXPECT_EQ(shell("ls scratch").out, "");
  }
};

INSTANTIATE_TEST_SUITE_P(EveryWay, Limits,
                         testing::Values(Way::bubblewrap, Way::landlock, Way::unconfined));

TEST_P(Limits, TheHandedInFolderIsNotChangedAndNothingIsLeft) {
  write("hw.py", solution("open('made', 'w'); open('hw.py', 'a').write('#'); " + start_stray()));
  const std::string before = shell("ls; cat hw.py").out;
  EXPECT_THAT(shell(command() + "--seconds 120").out, HasSubstr("hw.py: fail"));
  EXPECT_EQ(shell("ls; cat hw.py").out, before);
  expect_nothing_left();
}

TEST_P(Limits, CtrlCLeavesNothing) {
  write("hw.py", solution(start_stray() + ".wait()"));
  // With job control, a command in the background does not ignore Ctrl-C.
  const Outcome outcome = shell(
      "{ set -m; " + command() + "--seconds 120 & until " + find_strays() +
      " | grep -q . || ! kill -0 $!; do sleep 0.05; done; " + "set +m; kill -INT $!; wait $!; }");
  EXPECT_EQ(outcome.status, 130);
  expect_nothing_left();
}

TEST_P(Limits, Time) {
  write("hw.py", solution("while True: pass"));
  EXPECT_THAT(shell(command() + "--seconds 1 --format csv").out,
              is("fail", "was still running after 1 second"));
}

TEST_P(Limits, Processes) {
  write("hw.py", solution("[subprocess.Popen(['sleep', '600']) for _ in range(70)][0].wait()"));
  EXPECT_THAT(shell(command() + "--seconds 120 --format csv").out, is("fail", "64 processes"));
}

using Resources = Desk;

TEST_F(Resources, Memory) {
  EXPECT_THAT(check("hw.py", solution("big = b'x' * (1100 << 20); os.read(os.pipe()[0], 1)")),
              is("fail", "more than 1024 MiB of memory"));
}

TEST_F(Resources, ASmallContainerCanLowerTheLimitOnMemory) {
  write("hw.py", solution("big = b'x' * (300 << 20); os.read(os.pipe()[0], 1)"));
  EXPECT_THAT(shell("HOTPOTATO_MEMORY=256 hotpotato check hw.py --seconds 120").out,
              HasSubstr("more than 256 MiB"));
  EXPECT_TRUE(is_refused(shell("HOTPOTATO_MEMORY=1G hotpotato check hw.py"), "HOTPOTATO_MEMORY"));
}

TEST_F(Resources, Output) { EXPECT_THAT(check("--run yes"), is("fail", "printed without end")); }

TEST_F(Resources, FileSize) {
  EXPECT_THAT(check("hw.py", solution("open('big', 'w').truncate(65 << 20)")),
              is("fail", "File too large"));
}

// So a program that is dying does not seem to be asleep, waiting for a line.
TEST_F(Resources, AProcessLivesUntilItsLastThreadEnds) {
  write("half.py", R"(import ctypes, os, threading
def report():
    while "zombie" not in open(f"/proc/{os.getpid()}/status").read(): pass
    os.write(4, b"%d\n" % os.getpid())
    os.read(3, 1)
threading.Thread(target=report).start()
ctypes.CDLL(None).pthread_exit(None)
)");
  check::Process half({{check::need_tool("python3"), "half.py"}, {}, path()},
                      check::Wiring::harness);
  ASSERT_EQ(half.wait_for_line({120}), check::Stop::ready) << half.errors();
  const pid_t id = std::stoi(half.take_line());
  EXPECT_THAT(check::family_of(id).members, testing::ElementsAre(id));
  EXPECT_FALSE(check::is_asleep(check::family_of(id)));
}

// On a machine where bubblewrap is blocked.
class Confinement : public Desk {
 protected:
  void SetUp() override {
    if (check::landlock_version() == 0) GTEST_SKIP() << "this system has no Landlock";
    write("bin/bwrap", "#!/bin/sh\necho 'no namespaces' >&2; exit 1\n");
    shell("chmod +x bin/bwrap");
  }

  Outcome with_landlock(const std::string& line) const {
    return shell("PATH=$PWD/bin:$PATH; " + line);
  }

  // A filter holds only for the thread that loads it, and for what that starts.
  Outcome with_neither(const std::string& line) const {
    const auto hide_landlock_and_run = [&] {
      void* const rules = ::seccomp_init(SCMP_ACT_ALLOW);
      ::seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
      EXPECT_EQ(::seccomp_load(rules), 0);
      ::seccomp_release(rules);
      return with_landlock(line);
    };
    return std::async(std::launch::async, hide_landlock_and_run).get();
  }
};

TEST_F(Confinement, HidesTheHomeAndOtherSubmissions) {
  write("home/diary", "");
  write("class/ann.py", right_python);
  write("class/bo.py", solution("result = str([os.system('cat " + path() +
                                "/' + name) == 0 for name "
                                "in ['home/diary', 'class/ann.py']] + [os.getenv('MARKS')])"));
  write("class/cy.py", "import ann\ndef hot_potato(names, num): return ann.hot_potato(names, num)");
  const std::string line = "HOME=$PWD/home MARKS=1 hotpotato check class/* --seconds 120";
  for (const Outcome& outcome : {shell(line), with_landlock(line)}) {
    EXPECT_THAT(outcome.out, HasSubstr("gave '[False, False, None]'"));
    EXPECT_THAT(outcome.out, HasSubstr("No module named 'ann'"));
    EXPECT_EQ(outcome.err, "");
  }
}

TEST_F(Confinement, ALinkBringsNoFileIn) {
  write("diary", "");
  write("hw/hw.py", solution("result = str(os.listdir())"));
  shell("ln -s $PWD/diary hw/link");
  EXPECT_THAT(check("hw"), HasSubstr("gave '['hw.py']'"));
}

TEST_F(Confinement, EveryLanguageRunsUnderLandlock) {
  write("hw.py", right_python);
  write("hw.js", R"(function hotPotato(names, num) {
      for (let at = 0; names.length > 1; ) names.splice((at = (at + num) % names.length), 1);
      return names[0];
    })");
  write("Game.java", R"(class Game {
      static String hotPotato(java.util.ArrayList<String> names, int num) {
        for (int at = 0; names.size() > 1; ) names.remove(at = (at + num) % names.size());
        return names.get(0);
      }
    })");
  const Outcome outcome = with_landlock(
      "hotpotato check --seconds 120 hw.py hw.js Game.java "
      "$OLDPWD/examples/homework/queue_answer.cpp");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(Confinement, WithNeitherNothingRunsUntilThePrintedCommandIsGiven) {
  write("Bo's class/ann.py", "open('" + path() + "/ran', 'w')\n" + std::string(right_python));
  for (const std::string command : {"check", "mark"}) {
    const Outcome refusal = with_neither("hotpotato " + command + " --seconds 120 -- Bo*");
    EXPECT_TRUE(is_refused(refusal, "('no namespaces'), and this system has no Landlock"));
    EXPECT_EQ(shell("LC_ALL=C ls").out, "Bo's class\nbin\nwork\n");

    const std::string cure =
        "hotpotato " + command + R"( --unconfined --seconds 120 -- 'Bo'\''s class')";
    ASSERT_THAT(refusal.err, testing::EndsWith("\n  " + cure + "\n"));
    const Outcome outcome = with_neither(cure + " && rm ran");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.err, HasSubstr("the code runs unconfined"));
  }
  EXPECT_THAT(shell("cat marked/report.html").out, HasSubstr("ran unconfined"));
}

TEST_F(Confinement, ThePrintedCommandCannotSteerTheTerminal) {
  EXPECT_THAT(with_neither(R"(hotpotato check a.py $'b\e[2J.py')").err,
              testing::EndsWith(" a.py $'b\\x1b\\x5b2J.py'\n"));
}

}  // namespace
}  // namespace hotpotato::test
