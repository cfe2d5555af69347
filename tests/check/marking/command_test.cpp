// The command `mark`, from a download to its folder.

#include "check/desk.hpp"
#include "check/submission/zip.hpp"
#include "support/zip.hpp"

namespace hotpotato::test {
namespace {

using MarkCommand = Desk;

TEST_F(MarkCommand, TurnsAZipIntoMarksFeedbackAndFolders) {
  const std::string right(right_python);
  std::string near = right;
  near.replace(near.find("at + num"), 8, "at + num + 1");
  write("class.zip", zip_of({{"ann_1_1_hw-1.py", "from ring import hot_potato"},
                             {"ann_1_2_ring-1.py", right},
                             {"bo_LATE_2_3_hw.zip", zip_of({{"../../hw/hw.PY", near}})},
                             {"cy_3_4_hw.py", "def hot_potato(names, num): return names[0]"},
                             {"../di_4_5_hw.zip", "PK"}}));
  const Outcome outcome = shell("hotpotato mark class.zip --seconds 120 --title HW3 --format json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              testing::StartsWith(
                  R"({"system":"canvas","notices":["Containers: 2 play on a ready-made list)"));
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("students":[{"student":"ann")"));
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("id":"2","late":true,"mark":7,)"));
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("id":"4","late":false,"mark":null,)"));
  EXPECT_EQ(shell("cat marked/marks.csv").out,
            "student,verdict,mark,mistakes,id\nann,pass,10,,1\nbo,fail,7,one-pass-over,2\n"
            "cy,fail,0,,3\ndi,unchecked,,,4\n");
  EXPECT_EQ(shell("cd marked && find . -type f | LC_ALL=C sort | cut -c3- | xargs").out,
            "decisions.csv feedback.zip feedback/ann_1.txt feedback/bo_2.txt feedback/cy_3.txt "
            "feedback/di_4.txt marks.csv report.html submissions/ann_1/hw.py "
            "submissions/ann_1/ring.py submissions/bo_2/hw.py submissions/cy_3/hw.py "
            "submissions/di_4/hw.zip\n");
  EXPECT_THAT(shell("cat marked/feedback/bo_2.txt").out,
              testing::StartsWith("HW3\nMark: 7 of 10\n"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark class.zip"), "has files in it"));
}

TEST_F(MarkCommand, FillsTheGradebookAndKeepsDecisionsForASecondMarking) {
  write("class/ann_1_11_hw.py", right_python);
  write("class/bo_2_12_hw.7z", "7z");
  write("class/cy_3_13_copy.py", right_python);
  const std::string head = "Student,ID,Section,HW (9)\n    Points Possible,,,20.00\n";
  write("grades.csv", head + "Ann,1,A,\nBo,2,A,\nCy,3,A,5.00\n");
  const std::string mark = "hotpotato mark class --seconds 120 --gradebook grades.csv ";
  const Outcome first = shell(mark + "--format json");
  EXPECT_THAT(first.out, testing::HasSubstr(R"("decided":false,"same_as":["3"])"));
  EXPECT_THAT(first.out, testing::HasSubstr("unpack it by hand"));
  EXPECT_EQ(shell("cat marked/upload.csv").out, head + "Ann,1,A,20\n");

  ASSERT_EQ(shell("sed -i 's/^bo,2,,20,/bo,2,12.5,20,Well done/' marked/decisions.csv").status, 0);
  write("class/bo_2_12_hw.7z", "7z again");
  const Outcome second = shell(mark + "--decisions marked/decisions.csv --replace-marks --out m");
  EXPECT_THAT(second.out, testing::HasSubstr("(decided) Needs a look: The work has changed"));
  EXPECT_EQ(shell("cat m/upload.csv").out, head + "Ann,1,A,20\nBo,2,A,12.5\nCy,3,A,20\n");
  const std::vector<check::File> feedback = check::unzip(shell("cat m/feedback.zip").out);
  ASSERT_EQ(feedback.size(), 3);
  EXPECT_EQ(feedback[1].path, "bo_2_12_feedback.txt");
  EXPECT_THAT(feedback[1].text,
              testing::StartsWith("HW\nMark: 12.5 of 20\n\nYour teacher's comment: Well done\n"));
}

TEST_F(MarkCommand, NamesAForgottenFlagFirst) {
  const Outcome outcome = shell(
      "mkdir class && for who in a b; do cp $OLDPWD/examples/handed-in/bo.py class/$who.py; done "
      "&& hotpotato mark class --seconds 120");
  EXPECT_THAT(outcome.out,
              testing::StartsWith("The class fits --counts every best: 2 of 2 are right"));
}

TEST_F(MarkCommand, AFolderForEachSectionDoesNotPassAsAStudent) {
  for (const char* path : {"9a/ann", "9a/bo", "9b/cy", "9b/di"}) {
    write(std::string("class/") + path + ".py", right_python);
  }
  const std::string mark = "hotpotato mark class --seconds 120 --format csv --out ";
  EXPECT_EQ(shell(mark + "one | cut -d, -f1,2").out,
            "student,verdict\n9a,unchecked\n9b,unchecked\n");
  write("class/9b/ann.py", right_python);
  write("class/9a/bo.py", "def hot_potato(names, num) return");
  EXPECT_EQ(shell(mark + "two | cut -d, -f1,2").out,
            "student,verdict\n9a,unchecked\n9b,unchecked\n");
}

TEST_F(MarkCommand, ASectionsFilesNeedNotNameTheGame) {
  for (const char* path : {"9a/ann", "9a/bo", "cy/game"}) {
    write(std::string("class/") + path + ".py",
          "def play(n, k): return 1 if n == 1 else (play(n - 1, k) + k) % n + 1");
  }
  EXPECT_EQ(shell("hotpotato mark class --seconds 120 --format csv | cut -d, -f1,2").out,
            "student,verdict\n9a,unchecked\ncy,pass\n");
}

TEST_F(MarkCommand, AStudentWithSeveralFilesIsNoSection) {
  for (const char* path : {"ann/part1", "ann/part2", "bo/part1", "bo/Part2", "cy/game"}) {
    write(std::string("class/") + path + ".py", right_python);
  }
  write("class/cy/scratch.py", "x = 1");
  EXPECT_EQ(shell("hotpotato mark class --seconds 120 --format csv | cut -d, -f1,2").out,
            "student,verdict\nann,pass\nbo,pass\ncy,pass\n");
}

TEST_F(MarkCommand, FollowsNoLinkAndOpensNoPipe) {
  write("mine.py", right_python);
  const Outcome outcome = shell(
      "mkdir -p class/a class/b && ln -s ../../mine.py class/a && mkfifo class/b/hw.py && "
      "hotpotato mark class --format csv && find marked/submissions ! -type d");
  EXPECT_EQ(outcome.out, "student,verdict,mark,mistakes,id\na,unchecked,,,a\nb,unchecked,,,b\n");
}

TEST_F(MarkCommand, AnInterruptedRunLeavesNothing) {
  write("class/a.py", "def hot_potato(names, num):\n  while True: pass");
  const Outcome outcome = shell(
      "{ hotpotato mark class --seconds 120 & until test -d marked; do sleep 0.01; done; "
      "kill $!; wait $!; echo $?; ls -d class marked; }");
  EXPECT_EQ(outcome.out, "143\nclass\n");
}

TEST_F(MarkCommand, BadUsageWritesNothing) {
  write("hw.py", right_python);
  write("empty/.DS_Store", "");
  EXPECT_TRUE(is_refused(shell("hotpotato mark"), "one zip or folder"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark lost.zip"), "no zip or folder 'lost.zip'"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark hw.py"), "not a zip"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark empty"), "holds no work"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark . --marks 10,7"), "three marks"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark . --title ' '"), "--title"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark . --out hw.py"), "cannot be made"));
  write("class.tar.gz", "");
  EXPECT_TRUE(is_refused(shell("hotpotato mark class.tar.gz"), "unpack it"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark . --replace-marks"), "goes with --gradebook"));
  EXPECT_TRUE(is_refused(shell("hotpotato mark . --decisions hw.py"), "'hw.py': its columns"));
  EXPECT_EQ(shell("test -e marked").status, 1);
}

}  // namespace
}  // namespace hotpotato::test
