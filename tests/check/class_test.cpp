// The command: a class, the formats and bad usage.

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Class = Desk;

// Prints a Python expression of `data`, the JSON on standard input.
std::string from_json(const std::string& expression) {
  return " | python3 -c 'import json, sys; data = json.load(sys.stdin); print(" + expression + ")'";
}

TEST_F(Class, OneBadSubmissionStopsNoOther) {
  write("a.py", "import os\ndef hot_potato(names, num): os._exit(3)");
  write("b.zip", "PK");
  write("d.py", right_python);
  const Outcome outcome =
      shell("hotpotato check a.py b.zip c.py d.py --seconds 120 --format json" +
            from_json(R"(*(one["path"] + ":" + one["verdict"] for one in data["submissions"]))"));
  EXPECT_EQ(outcome.out, "a.py:fail b.zip:unchecked c.py:unchecked d.py:pass\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(shell("hotpotato check d.py d.py --seconds 120").status, 0);
}

TEST_F(Class, WhatASubmissionSaysStaysText) {
  write("=1+1.py", R"(def hot_potato(names, num): raise Exception('\x1b[2J\u202e,"=2'))");
  const std::string row = check("=1+1.py");
  EXPECT_THAT(row, testing::StartsWith("'=1+1.py,fail,0,24,crashes,\""));
  EXPECT_THAT(row, HasSubstr(R"(Exception: \u001b[2J\u202e,""=2)"));
  write("\x1b\xff.py", right_python);
  const std::string table = shell("hotpotato check ./*.py --seconds 120").out;
  EXPECT_THAT(table, HasSubstr(R"(./\u001b\xff.py)"));
  EXPECT_THAT(table, Not(HasSubstr("\x1b")));
}

TEST_F(Class, BadUsageIsRefused) {
  EXPECT_TRUE(is_refused(run({"check"}), "say what to check"));
  EXPECT_TRUE(is_refused(run({"check", "lost.py"}), "no file or folder 'lost.py'"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--counts", "3"}), "passes or every"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--seconds", "0"}), "--seconds"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--timed", "--function", "f"}), "no meaning"));
  EXPECT_TRUE(is_refused(run({"check", "--run", " "}), "needs a command"));
  EXPECT_TRUE(is_refused(run({"check", "a", "b", "--format", "gradescope"}), "one submission"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--marks", "3,2,1"}), "--format gradescope"));
}

TEST_F(Class, GradescopeGetsAPointAGameOrElseTheMarks) {
  const std::string check =
      "hotpotato check hw.py --counts passes --seconds 120 --format gradescope";
  const std::string points =
      check + from_json(R"(sum(test["score"] for test in data["tests"]), len(data["tests"]))");
  const std::string mark = check + " --marks 5,2.5,1" + from_json(R"(data["score"])");
  write("hw.py", right_python);
  EXPECT_EQ(shell(points).out, "24 24\n");
  EXPECT_EQ(shell(mark).out, "5\n");
  ASSERT_EQ(shell("cp $OLDPWD/examples/handed-in/bo.py hw.py").status, 0);
  EXPECT_EQ(shell(mark).out, "2.5\n");
  write("hw.py", "def hot_potato(names, num): return None");
  EXPECT_EQ(shell(points).out, "0 24\n");
  EXPECT_EQ(shell(mark).out, "1\n");
  write("hw.py",
        "from our_course import play\ndef hot_potato(names, num): return play(names, num)");
  EXPECT_EQ(shell(points).out, "0 1\n");
  EXPECT_EQ(shell(mark).out, "0\n");
  EXPECT_THAT(shell(check).out, HasSubstr("this 0 is not a mark"));
}

}  // namespace
}  // namespace hotpotato::test
