// A student's files, put back as the student had them.

#include "check/marking/work.hpp"

#include <gmock/gmock.h>

#include "check/marking/file_names.hpp"
#include "check/marking/systems/system.hpp"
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
  const Work work = work_of({{"hw.py", "old"}, {"ring-2.PY", ""}, {"hw-1.py", "new"}}, canvas());
  EXPECT_EQ(paths_in(work), "ring.py hw.py");
  EXPECT_EQ(work.files[1].text, "new");
  EXPECT_THAT(work.changes.set_aside, testing::ElementsAre("hw.py"));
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

TEST(StudentWork, AnIncludeFindsItsFileInOtherCapitalsOrFolders) {
  std::vector<File> files{
      {"a.cpp",
       "#include \"RING.H\"\r\n#include \"lib\\b.h\"\n#include \"c.h\"\nputs(\"Ring.h\");"},
      {"x/a.js", "const a = require('./lib/Ring'), fs = require('fs');\nrequire('ring');"},
      {"inc/Ring.h", ""},
      {"b.h", ""},
      {"ring.js", ""}};
  Changes changes;
  mend_includes(files, changes.notes);
  EXPECT_EQ(files[0].text,
            "#include \"inc/Ring.h\"\r\n#include \"b.h\"\n#include \"c.h\"\nputs(\"Ring.h\");");
  EXPECT_EQ(files[1].text,
            "const a = require('../ring.js'), fs = require('fs');\nrequire('ring');");
  EXPECT_EQ(changes.notes.size(), 3);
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
