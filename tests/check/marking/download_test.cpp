// Whose each file is, by its name.

#include "check/marking/download.hpp"

#include <gmock/gmock.h>

#include "check/marking/systems/system.hpp"

namespace hotpotato::check::marking {
namespace {

using testing::ElementsAre;

std::string no_text(std::size_t /*index*/) { return ""; }

Download download_of(const std::vector<std::string>& paths, bool is_zip = true) {
  std::vector<Entry> entries;
  entries.reserve(paths.size());
  for (const std::string& path : paths) entries.push_back({path, 1, path.ends_with("link.py")});
  return read_download(entries, is_zip, no_text);
}

// The system, a line for each student, and a line for each thing that is left out.
std::vector<std::string> owners_in(const std::vector<std::string>& paths, bool is_zip = true) {
  const Download download = download_of(paths, is_zip);
  std::vector<std::string> lines{std::string(download.system->name)};
  for (const Student& student : download.students) {
    std::string line = student.name + "#" + student.id + (student.is_late ? " late:" : ":");
    for (const Upload& upload : student.uploads) line += " " + upload.path;
    lines.push_back(line);
  }
  for (const LeftOut& one : download.left_out) {
    lines.push_back((one.may_be_work ? "? " : "- ") + one.path);
  }
  return lines;
}

TEST(Downloads, CanvasGroupsByUser) {
  EXPECT_THAT(
      owners_in({"leeann_7_100_b.py", "leeann_7_99_a_1_2_.py", "leeann_8_text.html",
                 "de_la_cruz2_LATE_9_5_hw.zip", "leeann_7_101_.DS_Store", "mailed.py",
                 "__MACOSX/._a", "__MACOSX/._b"}),
      ElementsAre("canvas", "de_la_cruz2#9 late: hw.zip", "leeann#7: a_1_2_.py b.py",
                  "leeann#8: text.html", "? mailed.py", "- __MACOSX/", "- leeann_7_101_.DS_Store"));
  EXPECT_THAT(owners_in({"LATE_anon_1aB2c_5_hw.py", "anon_Zz9Zz_link.html"}),
              ElementsAre("canvas", "anon_1aB2c#1aB2c late: hw.py", "anon_Zz9Zz#Zz9Zz: link.html"));
}

TEST(Downloads, ACanvasGroupMayEndInANumber) {
  EXPECT_THAT(owners_in({"team_1_101_9001_hw.py", "team_2_LATE_102_9002_hw.py",
                         "team_3_103_text.html", "ann_7_9003_20261201_hw.py"}),
              ElementsAre("canvas", "ann#7: 20261201_hw.py", "team_1#101: hw.py",
                          "team_2#102 late: hw.py", "team_3#103: text.html"));
  EXPECT_THAT(owners_in({"team_1_101_9001_a.py", "team_1_101_9002_b.py"}),
              ElementsAre("canvas", "team_1#101: a.py b.py"));
}

TEST(Downloads, BrightspaceKeepsTheLatestAttempt) {
  EXPECT_THAT(
      owners_in({"71-5 - Ann Lee - Nov 30, 2026 915 PM/old.py",
                 "71-5 - Ann Lee - Dec 1, 2026 1202 AM/older.py",
                 "71-5 - Ann Lee - Dec 1, 2026 105 AM/new.py",
                 "72-5 - Bo - Ray - 2 December, 2026 1304 - a - b.py", "index.html"}),
      ElementsAre("brightspace", "Ann Lee#71: new.py", "Bo - Ray#72: a - b.py",
                  testing::EndsWith("older.py"), testing::EndsWith("old.py"), "- index.html"));
}

TEST(Downloads, ABlackboardReceiptGivesTheUsernameAndTheComment) {
  const std::vector<Entry> entries{{"HW_s_101_attempt_2026-12-01-09-00-00.txt"},
                                   {"HW_s_102_attempt_2026-12-01-09-00-00_hw.py"}};
  const Download download = read_download(entries, true, [](std::size_t /*index*/) {
    return "Name: Ann (Annie) Lee (s_101)\r\n\r\nComments:\r\nI was ill.\r\n\r\nFiles:\r\n";
  });
  ASSERT_EQ(download.students.size(), 2);
  EXPECT_EQ(download.students[0].name, "Ann (Annie) Lee");
  EXPECT_EQ(download.students[0].id, "s_101");
  EXPECT_EQ(download.students[0].comment, "I was ill.");
  EXPECT_EQ(download.students[1].id, "s_102");
}

TEST(Downloads, ASectionIsNoStudent) {
  EXPECT_THAT(owners_in({"am/ann_7_1_hw.py", "am/bo_8_2_hw.py", "pm/cy_9_3_hw.py"}),
              ElementsAre("canvas", "ann#7: hw.py", "bo#8: hw.py", "cy#9: hw.py"));
  EXPECT_THAT(owners_in({"Section A/", "Section A/ann.py", "period_2/ann/hw.py"}),
              ElementsAre("plain", "period_2/ann#period_2/ann: hw.py",
                          "Section A/ann#Section A/ann: ann.py"));
  EXPECT_THAT(owners_in({"ann/hw_3_1_a.py", "section1_bo_ray/hw_3_1_a.py"}),
              ElementsAre("plain", "ann#ann: hw_3_1_a.py", testing::EndsWith("ray: hw_3_1_a.py")));
}

TEST(Downloads, ADateIsNoCanvasId) {
  EXPECT_THAT(owners_in({"ann_2026_12_hw.py", "bo_2026_12_hw.py"}),
              ElementsAre("plain", testing::StartsWith("ann_"), testing::StartsWith("bo_")));
}

TEST(Downloads, MoodleHasThreeLayouts) {
  EXPECT_THAT(
      owners_in({"Ann Lee_5_assignsubmission_file/", "Ann Lee_5_assignsubmission_file/a/b.py",
                 "Ann Lee_5_assignsubmission_onlinetext/onlinetext.html",
                 "Ann Lee_6_assignsubmission_file_/b.py",
                 "Émile_7_assignsubmission_file___init__.py"}),
      ElementsAre("moodle", "Ann Lee#5: a/b.py onlinetext.html", "Ann Lee#6: b.py",
                  "Émile#7: __init__.py"));
}

TEST(Downloads, BlackboardKeepsTheLatestAttempt) {
  EXPECT_THAT(owners_in({"HW_3_a_lee_attempt_2026-12-01-09-00-00_old.py",
                         "HW_3_a_lee_attempt_2026-12-02-08-00-00_new.py",
                         "HW_3_bo_poging_2026-12-01-09-00-00.txt"}),
              ElementsAre("blackboard", "a_lee#a_lee: new.py", "bo#bo: blackboard-receipt.txt",
                          "- HW_3_a_lee_attempt_2026-12-01-09-00-00_old.py"));
}

TEST(Downloads, APlainClassNeverJoinsTwoPrograms) {
  EXPECT_THAT(owners_in({"ann.py", "ann.pdf", "bo/x/hw.py", "bo/.git/a", "bo/.git/b", "cy/",
                         "di.pdf", "ed/link.py", "hw.java", "hw.py", "index.html"}),
              ElementsAre("plain", "ann#ann: ann.pdf ann.py", "bo#bo: x/hw.py",
                          "cy#cy:", "di#di: di.pdf", "ed#ed:", "hw.java#hw.java: hw.java",
                          "hw.py#hw.py: hw.py", "- bo/.git/", "- ed/link.py", "- index.html"));
}

TEST(Downloads, AFolderRoundTheClassIsLookedThrough) {
  EXPECT_THAT(owners_in({"a/", "a/b/leeann_7_1_hw.py", "a/.DS_Store"}, false),
              ElementsAre("canvas", "leeann#7: hw.py", "- a/.DS_Store"));
  EXPECT_THAT(owners_in({"a/x.py", "a/y.py"}), ElementsAre("plain", "x#x: x.py", "y#y: y.py"));
  EXPECT_THAT(owners_in({"a/x.py", "a/y.py"}, false), ElementsAre("plain", "a#a: x.py y.py"));
}

TEST(Downloads, EachStudentHasAFolderThatAnyDiskTakes) {
  const Download download = download_of({"Ann/a", "ann/a", "a:b\x1b./a", std::string(300, 'z')});
  std::vector<std::string> folders;
  folders.reserve(download.students.size());
  for (const Student& student : download.students) folders.push_back(student.folder);
  EXPECT_THAT(folders, ElementsAre("a_b_u001b_", "Ann", "ann_2", std::string(120, 'z')));
}

TEST(Downloads, LimitsAreRefused) {
  EXPECT_THAT(download_of({".DS_Store"}).problem.value(), testing::HasSubstr("holds no work"));
  const std::vector<Entry> huge{{"a.py", most_download_bytes}, {"b.py", 1}};
  EXPECT_EQ(read_download(huge, true, no_text).problem, too_large());
  EXPECT_EQ(read_download(std::vector<Entry>(most_entries + 1), true, no_text).problem,
            too_large());
}

}  // namespace
}  // namespace hotpotato::check::marking
