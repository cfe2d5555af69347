// The forms of the counting exercise, and what must not be blamed on a student, from the files in
// tests/data/solutions.

#include "check/desk.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::test {
namespace {

struct Specimen {
  std::string title;
  std::string arguments;
  std::string verdict;
  std::string words;
  std::map<std::string, std::string> files;
};

std::vector<Specimen> specimens_in(const std::string& text) {
  std::vector<Specimen> specimens;
  std::string file;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("=== ")) {
      std::vector<std::string> fields;
      for (const std::string_view field : split(line.substr(4), '|')) {
        fields.emplace_back(trim(field));
      }
      specimens.push_back({fields.at(0), fields.at(1), fields.at(2), fields.at(3), {}});
    } else if (line.starts_with("--- ")) {
      file = line.substr(4);
    } else if (!specimens.empty() && !line.empty()) {
      specimens.back().files[file] += std::string(line) + '\n';
    }
  }
  return specimens;
}

class Solutions : public Desk, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Languages, Solutions,
                         testing::Values("python", "javascript", "java", "gcc", "causes",
                                         "containers", "lines"),
                         [](const auto& language) { return language.param; });

TEST_P(Solutions, GetTheirVerdicts) {
  const std::vector<Specimen> specimens =
      specimens_in(project_file("tests/data/solutions/" + GetParam() + ".txt"));
  ASSERT_FALSE(specimens.empty());
  for (const Specimen& specimen : specimens) {
    if (!specimen.files.empty()) shell("rm -rf ./*");
    for (const auto& [name, text] : specimen.files) write(name, text);
    const std::string patience = contains(specimen.arguments, "--seconds") ? "" : " --seconds 120";
    const std::string json =
        shell("hotpotato check --format json " + specimen.arguments + patience).out;
    EXPECT_THAT(json, testing::HasSubstr(R"("verdict":")" + specimen.verdict)) << specimen.title;
    EXPECT_THAT(json, testing::HasSubstr(specimen.words)) << specimen.title;
  }
}

class EveryLanguage : public Desk, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Five, EveryLanguage,
                         testing::Values("Python", "JavaScript", "Java", "C", "C++"));

TEST_P(EveryLanguage, TheSameSlipGetsTheSameVerdictAndMark) {
  std::vector<std::string> folders;
  for (const Specimen& specimen :
       specimens_in(project_file("tests/data/solutions/every_language.txt"))) {
    if (!specimen.title.starts_with(GetParam() + ",")) continue;
    folders.push_back("class/" + std::to_string(folders.size()));
    for (const auto& [name, text] : specimen.files) write(folders.back() + "/" + name, text);
  }
  const std::string options = " --counts passes --seconds 4 --format csv";
  EXPECT_EQ(shell("hotpotato check class/*" + options + " | cut -d, -f2,5 | xargs").out,
            "verdict,mistakes pass, fail,one-pass-short fail,crashes fail,hangs fail,crashes\n");
  EXPECT_EQ(shell("hotpotato mark class" + options + " | cut -d, -f2,4 | xargs").out,
            "verdict,mistakes pass, fail,one-pass-short fail,crashes fail,hangs fail,crashes\n");
  EXPECT_EQ(shell("cut -d, -f3 marked/marks.csv | xargs").out, "mark 10 7 0 7 0\n");
}

using Submissions = Desk;

TEST_F(Submissions, TheReportShowsTheFormWithOneCall) {
  write(
      "hw.py",
      "def last(step, size): return 1 if size == 1 else (last(step, size - 1) + step) % size + 1");
  EXPECT_THAT(shell("hotpotato check hw.py --seconds 120 | tr '\\n' ' '").out,
              testing::HasSubstr("It is a function that takes the number of players and the count, "
                                 "and returns the winner. last(2, 5) gave '4'."));
}

TEST_F(Submissions, AZipIsCheckedAndItsPackagesDoNotCount) {
  write("hw/hw.py", right_python);
  shell(
      "mkdir hw/node_modules && touch hw/node_modules/{1..2001}.js && cmake -E tar cf hw.zip "
      "--format=zip hw");
  EXPECT_THAT(check("hw"), passes());
  EXPECT_THAT(check("hw.zip"), passes());
}

TEST_F(Submissions, AnyNameAndEncodingWillDo) {
  write("a  \"b\xff.py", right_python);
  write("wide", right_python);
  shell("iconv -t UTF-16 wide > wide.py; printf '# Jos\\xe9\\n' | cat - wide > latin.PY");
  EXPECT_EQ(shell("hotpotato check a* wide.py latin.PY --seconds 120").status, 0);
}

TEST_F(Submissions, AFolderOfSeveralLanguagesIsNotChosenFrom) {
  write("class/ann.py", right_python);
  write("class/bo.js", "function hotPotato(names, num) {}");
  EXPECT_THAT(check("class"), is("unchecked", "several languages: ann.py and bo.js"));
}

TEST_F(Submissions, BadWordsForAnExerciseAreRefused) {
  EXPECT_TRUE(is_refused(run({"check", ".", "--require", "stack"}), "does not know 'stack'"));
  EXPECT_TRUE(
      is_refused(run({"check", ".", "--require", "order,winner"}), "both winner and order"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--seats-from", "2"}), "--seats-from"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--timed", "--most-players", "9"}), "no meaning"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--takes", "n,start"}), "needs k"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--exercise", "stack"}), "own-queue"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--exercise", "check.html#run=ls"}), "does not take"));
  EXPECT_TRUE(is_refused(run({"check", ".", "--with", "lost.jar"}), "'lost.jar' cannot be read"));
}

}  // namespace
}  // namespace hotpotato::test
