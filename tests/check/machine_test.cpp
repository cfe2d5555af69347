// Trouble with our own machine is never the student's failure.

#include "check/desk.hpp"
#include "check/running/stopwatch.hpp"
#include "check/running/tools.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;

class Machine : public Desk {
 protected:
  std::string check_with(const std::string& settings, const std::string& arguments) const {
    return shell(settings + " hotpotato check --seconds 120 --format csv " + arguments).out;
  }

  // A virtual environment, with a package that no other Python has, and work that needs it.
  void make_venv(const std::string& folder) const {
    const std::string python = check::need_tool("python3");
    const Outcome made = shell(python + " -m venv --without-pip " + folder + " && cd " + folder +
                               "/lib/python*/site-packages && echo 'first = 0' > course.py");
    ASSERT_EQ(made.status, 0) << made.err;
    write("hw.py",
          "import course\ndef hot_potato(names, num):\n  at = course.first\n"
          "  while len(names) > 1:\n    at = (at + num) % len(names)\n    names.pop(at)\n"
          "  return names[0]\n");
  }

  void write_script(const std::string& name, const std::string& line) const {
    write(name, "#!/bin/sh\n" + line + "\n");
    shell("chmod +x " + name);
  }

  // Empty if this machine lets us mount nothing.
  std::string check_on_disk(const std::string& options, const std::string& arguments) const {
    return shell("mkdir -p disk && TMPDIR=$PWD/disk unshare -rm sh -c 'mount -t tmpfs -o " +
                 options + " none disk && hotpotato check --seconds 120 --format csv " + arguments +
                 "'")
        .out;
  }
};

TEST_F(Machine, AVenvKeepsItsPackages) {
  make_venv("env");
  EXPECT_THAT(check_with("PATH=$PWD/env/bin:$PATH", "hw.py"), passes());
}

TEST_F(Machine, AStandInIsAskedOnceForAClass) {
  make_venv("env");
  write_script("shims/python3", "echo asked >> log; exec " + path() + "/env/bin/python3 \"$@\"");
  shell("cp hw.py other.py");
  const std::string report = check_with("PATH=$PWD/shims:$PATH", "hw.py other.py");
  EXPECT_THAT(report, testing::AllOf(HasSubstr("hw.py,pass"), HasSubstr("other.py,pass")));
  EXPECT_EQ(shell("cat log").out, "asked\n");
}

TEST_F(Machine, ABrokenStandInIsNotSwappedForAnotherTool) {
  write_script("shims/python3", "echo 'no version is set' >&2; exit 126");
  write("hw.py", right_python);
  EXPECT_THAT(check_with("PATH=$PWD/shims:$PATH", "hw.py"), is("unchecked", "no version is set"));
}

TEST_F(Machine, JavaThatIsNewerThanTheJdkDoesNotFail) {
  write("Game.java", R"(import java.util.*;
      public class Game {
        static String hotPotato(ArrayList<String> names, int num) {
          while (names.size() > 1) {
            for (int pass = 0; pass < num; pass++) names.add(names.removeFirst());
            names.removeFirst();
          }
          return names.getFirst();
        }
      })");
  EXPECT_THAT(check_with("", "Game.java"), testing::AnyOf(passes(), is("unchecked", "JDK 21")));
}

TEST_F(Machine, AMissingTemporaryFolder) {
  write("hw.py", right_python);
  EXPECT_THAT(check_with("TMPDIR=$PWD/gone", "hw.py"), is("unchecked", "Set TMPDIR"));
}

TEST_F(Machine, ATemporaryFolderThatIsFullOrRunsNoPrograms) {
  write("hw.py", right_python);
  write("hw.cpp", "int main() {}");
  const std::string python = check_on_disk("noexec", "hw.py");
  if (python.empty()) GTEST_SKIP() << "no disk can be mounted here";
  EXPECT_THAT(python, passes());
  EXPECT_THAT(check_on_disk("noexec", "--timed hw.cpp"), is("unchecked", "noexec"));
  EXPECT_THAT(check_on_disk("size=64k", "hw.py"), is("unchecked", "No space left"));
}

TEST_F(Machine, ADiskThatFillsDuringACheck) {
  write("hw.py", "open('/dev/full', 'wb', 0).write(b'scores')");
  EXPECT_THAT(check("--timed hw.py"), is("unchecked", "No space left"));
}

TEST(Stopwatch, LeavesOutTheTimeForWhichWeWereStopped) {
  check::Stopwatch stopwatch(/*longest_gap=*/1e-6);
  shell("true");
  EXPECT_DOUBLE_EQ(stopwatch.seconds(), 1e-6);
}

}  // namespace
}  // namespace hotpotato::test
