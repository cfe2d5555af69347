// A student's files, put back as the student had them.

#include "check/marking/work.hpp"

#include <gmock/gmock.h>

#include "check/marking/file_names.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/repairs.hpp"
#include "check/submission/zip.hpp"
#include "support/zip.hpp"

namespace hotpotato::check::marking {
namespace {

using test::zip_of;
using testing::HasSubstr;

Work work_of(const std::vector<File>& uploads, const System& system = moodle()) {
  Student student{"Ann", "1"};
  for (const File& file : uploads) {
    student.uploads.push_back({student.uploads.size(), file.path, file.text.size()});
  }
  const Fetcher fetcher{
      [&](std::size_t index) { return Fetched<std::string>{uploads[index].text}; },
      [](std::string_view bytes) { return Fetched<std::vector<File>>{unzip(bytes)}; }};
  return gather_work(student, system, fetcher);
}

std::string paths_in(const Work& work) {
  std::string paths;
  for (const File& file : work.files) paths += (paths.empty() ? "" : " ") + file.path;
  return paths + (work.problem ? " !" : "");
}

TEST(StudentWork, CanvasCopiesLoseTheirNumbers) {
  EXPECT_EQ(paths_in(work_of({{"ring-2.PY", ""}, {"hw3-1.v2.py", ""}}, canvas())),
            "ring.py hw3.v2.py");
  EXPECT_EQ(paths_in(work_of({{"part-1.py", ""}, {"part-2.py", ""}}, canvas())),
            "part-1.py part-2.py");
  EXPECT_EQ(paths_in(work_of({{"a.js", "require('./ring-2')"}, {"ring-2.js", ""}}, canvas())),
            "a.js ring-2.js");
}

TEST(StudentWork, ElsewhereANumberGoesOnlyIfTheCodeNeedsThat) {
  EXPECT_EQ(paths_in(work_of({{"lab-3.py", "import ring"}, {"ring (1).py", ""}})),
            "lab-3.py ring.py");
  EXPECT_EQ(paths_in(work_of({{"a(1).py", "a"}, {"a(2).py", ""}})), "a(1).py a(2).py");
}

TEST(StudentWork, ZipsAndFoldersAreTakenOff) {
  const std::string inner = zip_of({{"hw/src/a.py", "a"}, {"hw/src/b.py", ""}, {"hw/notes", ""}});
  EXPECT_EQ(
      paths_in(work_of({{"a.py", "a"}, {"x.pdf", ""}, {"x.ZIP", zip_of({{"y.zip", inner}})}})),
      "a.py x.pdf notes b.py");
  EXPECT_EQ(paths_in(work_of({{"hw/game/a.py", "from game.b import B"}, {"hw/game/b.py", ""}})),
            "game/a.py game/b.py");
}

TEST(StudentWork, WhatIsAmbiguousOrTooMuchIsAProblem) {
  EXPECT_THAT(work_of({{"a.py", "1"}, {"a.zip", zip_of({{"a.py", "2"}})}}).problem.value(),
              HasSubstr("two different files named a.py"));
  std::string nested = zip_of({{"a.py", ""}});
  for (int depth = 1; depth < most_nested_zips; ++depth) nested = zip_of({{"a.zip", nested}});
  EXPECT_EQ(paths_in(work_of({{"a.zip", nested}})), "a.py");
  EXPECT_EQ(paths_in(work_of({{"a.zip", zip_of({{"a.zip", nested}})}})), "a.zip !");
  EXPECT_EQ(paths_in(work_of({{"a", ""}, {"a/b", ""}, {"c.py", ""}})), "a/b c.py !");
  EXPECT_EQ(paths_in(work_of({{"../a.py", ""}, {std::string(256, 'a'), ""}})), " !");
}

TEST(StudentWork, ASectionsZipIsNotOneStudents) {
  const std::string section = zip_of({{"ann_7_1_hw.py", ""}, {"bo_8_2_hw.py", ""}});
  EXPECT_THAT(work_of({{"monday.zip", section}}).problem.value(), HasSubstr("a whole section"));
}

TEST(StudentWork, AnIncludeFindsItsFileInOtherCapitalsOrFolders) {
  std::vector<File> files{
      {"a.cpp",
       "#include \"RING.H\"\r\n#include \"lib\\b.h\"\n#include \"c.h\"\nputs(\"Ring.h\");"},
      {"x/a.js", "const a = require('./lib/Ring'), fs = require('fs');\nrequire('ring');"},
      {"inc/Ring.h", ""},
      {"b.h", ""},
      {"ring.js", ""}};
  std::vector<std::string> notes;
  mend_includes(files, notes);
  EXPECT_EQ(files[0].text,
            "#include \"inc/Ring.h\"\r\n#include \"b.h\"\n#include \"c.h\"\nputs(\"Ring.h\");");
  EXPECT_EQ(files[1].text,
            "const a = require('../ring.js'), fs = require('fs');\nrequire('ring');");
  EXPECT_EQ(notes.size(), 3);
}

std::string refusal_of_zip(const std::string& bytes) {
  try {
    unzip(bytes);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

TEST(StudentZip, NothingLeadsOutsideAndClutterIsDropped) {
  const std::string bytes = zip_of(
      {{"../../a.py", ""}, {"/b.py", ""}, {"c\\..\\d.py", ""}, {"e/", ""}, {"node_modules/f", ""}});
  EXPECT_EQ(paths_in({.files = unzip(bytes)}), "a.py b.py c/d.py");
}

TEST(StudentZip, HalfOfAShiftJisLetterIsNoSeparator) {
  const std::vector<File> files =
      unzip(zip_of({{"\x94\x5c\x93\x6f/a.py", ""}, {"\x94\x5c\x94\xfc/a.py", ""}}));
  ASSERT_EQ(files.size(), 2);
  EXPECT_NE(top_part(files[0].path), top_part(files[1].path));
}

TEST(StudentZip, ABadOneNamesTheCause) {
  EXPECT_THAT(refusal_of_zip("PK"), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of_zip(zip_of({{"a.py", "longer than it says"}}, 2)), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of_zip(zip_of({{"a.py", ""}}, most_bytes_handed_in + 1)),
              HasSubstr("64 MiB"));
  EXPECT_THAT(refusal_of_zip(zip_of({{"a.py", ""}, {"./a.py", ""}})), HasSubstr("two files"));
  EXPECT_EQ(refusal_of_zip(zip_of({{".git/a", ""}}, most_bytes_handed_in + 1)), "");
}

}  // namespace
}  // namespace hotpotato::check::marking
