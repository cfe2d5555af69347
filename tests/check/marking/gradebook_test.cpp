// The teacher's export and decisions, and what becomes of them.

#include "check/marking/gradebook.hpp"

#include <gmock/gmock.h>

#include "check/marking/decisions.hpp"
#include "check/marking/fingerprint.hpp"
#include "check/marking/options.hpp"
#include "check/marking/results.hpp"
#include "common/bad_input.hpp"

namespace hotpotato::check::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Pupil {
  std::string name;
  std::string id;
  char verdict = 'p';  // Or n for near, or u for unchecked.
};

struct Given {
  std::string decisions = "id,mark\n";
  Scheme scheme{};
  std::optional<std::string> column{};
  bool replaces_marks = false;
  std::optional<std::string> encoding{};
};

MarkedClass filled(const System& system, const std::vector<Pupil>& pupils,
                   const std::string& exported, const Given& given = {}) {
  const Gradebook gradebook = read_gradebook("a.csv", read_sheet(exported, given.encoding), system);
  const Column column = choose_column(gradebook, given.column, given.scheme.title);
  Download download{&system};
  std::vector<Report> reports;
  for (const auto& [name, id, verdict] : pupils) {
    download.students.push_back({.name = name, .id = id, .work = "w1"});
    const Check game{Check::Topic::game, "",
                     verdict == 'p' ? Check::Result::met : Check::Result::failed};
    reports.push_back(verdict == 'u' ? Report{} : Report{.checks = {game}, .lines = {{"a.py", 1}}});
  }
  MarkedClass marked = mark_class(download, reports, fit_to_column(given.scheme, column));
  std::vector<Decision> decisions;
  for (const TypedDecision& typed : decisions_in(read_sheet(given.decisions, given.encoding))) {
    decisions.push_back(read_decision(typed));
  }
  apply_decisions(marked, decisions);
  fill_gradebook(marked, gradebook, column, given.replaces_marks);
  return marked;
}

std::string upload_of(const System& system, const std::vector<Pupil>& pupils,
                      const std::string& exported, const Given& given = {}) {
  return filled(system, pupils, exported, given).upload.value().text;
}

std::string refusal_of(const System& system, const std::string& exported, const Given& given = {}) {
  try {
    filled(system, {}, exported, given);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "";
}

std::vector<std::string> needy_ids(const MarkedClass& marked) {
  std::vector<std::string> ids;
  for (const Result& result : marked.results) {
    if (needs_a_look(result)) ids.push_back(result.student.id);
  }
  return ids;
}

std::string canvas_export() {
  return "Student,ID,Section,Quiz (1),HW 3 (2),Current Score\n,,,,Manual Posting,\n"
         "    Points Possible,,,5.00,25.00,(read only)\n"
         "\"Lee, Ann\",1,A,4.00,,80\n\"Ray, Bo\",2,A,4.00,20.00,80\n\"Ng, Cy\",3,A,,EX,\n"
         "\"Oz, Di\",4,A,,9.00,\n\"Po, Ed\",5,A,,25.00,\n";
}

std::string canvas_head() {
  return "Student,ID,Section,HW 3 (2)\n,,,Manual Posting\n    Points Possible,,,25.00\n";
}

std::vector<Pupil> canvas_pupils() {
  return {{"a", "1", 'n'}, {"b", "2"}, {"c", "3"}, {"d", "4", 'u'}, {"e", "5"}, {"f", "6"}};
}

TEST(Gradebooks, OnlyNewMarksAreUploadedAndOldOnesStay) {
  const MarkedClass marked = filled(canvas(), canvas_pupils(), canvas_export(), {.column = "5"});
  EXPECT_EQ(marked.upload->text, canvas_head() + "\"Lee, Ann\",1,A,17.5\n");
  EXPECT_THAT(needy_ids(marked), ElementsAre("2", "3", "6"));
  EXPECT_THAT(marked.notices, testing::Contains(HasSubstr("by hand: f.")));
  EXPECT_EQ(marked.scheme.title, "HW 3");
}

TEST(Gradebooks, AMarkIsReplacedOnlyWhenTheTeacherSaysSo) {
  const std::string both = canvas_head() + "\"Lee, Ann\",1,A,17.5\n";
  EXPECT_EQ(upload_of(canvas(), canvas_pupils(), canvas_export(),
                      {.column = "hw 3", .replaces_marks = true}),
            both + "\"Ray, Bo\",2,A,25\n");
  EXPECT_EQ(upload_of(canvas(), canvas_pupils(), canvas_export(),
                      {.decisions = "id,mark,out_of,comment\n2,,,Hm\n4,8,10,\n", .column = "5"}),
            both + "\"Oz, Di\",4,A,20\n");
}

TEST(Gradebooks, MarksAreScaledToTheColumn) {
  const Scheme scheme{.title = "HW 3", .scale = {500, 400, 100}, .has_own_scale = true};
  const MarkedClass marked = filled(canvas(), canvas_pupils(), canvas_export(), {.scheme = scheme});
  EXPECT_EQ(marked.results[0].mark, 2000);
  EXPECT_THAT(marked.notices.front(), HasSubstr("out of 5 were scaled"));
}

TEST(Gradebooks, WhatIsUnclearIsRefused) {
  EXPECT_THAT(refusal_of(canvas(), canvas_export()), HasSubstr("4 is 'Quiz (1)' and 5 is 'HW 3"));
  EXPECT_THAT(refusal_of(canvas(), canvas_export(), {.column = "6"}), HasSubstr("'6' is not one"));
  EXPECT_THAT(refusal_of(canvas(), "Student,ID,Section,HW (2)\nAnn,1,A,\n"), HasSubstr("--marks"));
  for (const System* other : {&moodle(), &blackboard(), &brightspace()}) {
    EXPECT_THAT(refusal_of(*other, canvas_export()), HasSubstr("not the export"));
  }
  EXPECT_THAT(refusal_of(plain_class(), canvas_export()), HasSubstr("no learning system"));
  EXPECT_THAT(refusal_of(canvas(), "\n"), HasSubstr("no row of titles"));
}

TEST(Gradebooks, AnonymousWorkIsNamedFirstAndNotUploaded) {
  const MarkedClass marked = filled(canvas(), {{"anon_1", "1"}}, canvas_export(), {.column = "5"});
  EXPECT_FALSE(marked.upload);
  EXPECT_THAT(marked.notices.front(), HasSubstr("anonymous"));
}

TEST(Gradebooks, MoodleInGermanKeepsItsCommasAndComments) {
  const std::string head =
      "\xEF\xBB\xBFID,Name,Status,Bewertung,Bestwertung,Änderbar,\"Geändert "
      "(Bewertung)\",Feedback\n";
  const std::string exported = head +
                               "Teilnehmer/in7,\"Zoë O'Neil\",Da,,\"5,00\",Ja,-,Alt\n"
                               "Teilnehmer/in8,Bo,Da,,\"5,00\",Ja,-,Bleibt\n"
                               "Teilnehmer/in9,Cy,Da,,\"5,00\",Ja,-,\n";
  EXPECT_EQ(upload_of(moodle(), {{"Zoë ONeil", "7", 'n'}, {"Bo", "8", 'u'}, {"Owls", "9"}},
                      exported, {.decisions = "id,mark,comment\n7,,\"=<b>\nGut\"\n"}),
            head +
                "Teilnehmer/in7,\"Zoë O'Neil\",Da,\"3,5\",\"5,00\",Ja,-,"
                "\"Alt<br>&#61;&#60;b&#62;<br>Gut\"\n");
}

TEST(Gradebooks, AMoodleGroupsMarkGoesToItsMembers) {
  const std::string head = "Identifier,Full name,Status,Group,Grade,Maximum,Open,Changed (grade)\n";
  const std::string exported = head +
                               "P 2,Ann,In,Foxes,,10.00,Yes,-\nP 3,Bo,In,Owls,,10.00,Yes,-\n"
                               "P 4,Cy,In,Owls,,10.00,Yes,-\nAverage,,,,0\n";
  EXPECT_EQ(upload_of(moodle(), {{"Owls", "2"}, {"Bats", "3", 'n'}}, exported,
                      {.decisions = "id,mark,comment\n2,,Good\n"}),
            head + "P 3,Bo,In,Owls,10,10.00,Yes,-\nP 4,Cy,In,Owls,10,10.00,Yes,-\n");
}

TEST(Gradebooks, BlackboardKeepsItsEncodingAndQuotes) {
  const auto utf16 = [](const std::string& text) {
    return roster::encode_text(text, {"UTF-16LE", true});
  };
  const std::string title = "\"HW [Total Pts: 50 Score] |6\"\r\n";
  EXPECT_EQ(upload_of(blackboard(), {{"Zoë", "007"}},
                      utf16("\"Name\"\t\"Username\"\t\"Total [Total Pts: up to 50 Score] |5\"\t" +
                            title + "\"Zoë\"\t7\t\"0\"\t\"Needs Grading\"\r\n")),
            utf16("\"Name\"\t\"Username\"\t" + title + "\"Zoë\"\t007\t\"50\"\r\n"));
}

TEST(Gradebooks, AMaximumOfAThousandIsNotOne) {
  EXPECT_THAT(upload_of(blackboard(), {{"Zoë", "z"}},
                        "Name\tUsername\tHW [Total Pts: 1,000 Score] |6\nZoë\tz\t\n"),
              testing::HasSubstr("z\t1000"));
}

TEST(Gradebooks, ANameThatTwoShareGetsNoRow) {
  const std::string head =
      "Username;Last Name;First Name;HW Points Grade <Numeric MaxPoints:5>;End-of-Line Indicator\n";
  const MarkedClass marked = filled(
      brightspace(), {{"Emma Lee", "1"}, {"c Zoé Ng", "2", 'n'}, {"Bo Ray", "3"}, {"Bo Ray", "4"}},
      "sep=;\nAutumn\n" + head + "#a;Lee;Emma;;#\n#b;Lee;Emma;;#\n#c;Ng;Zo\xE9;;#\n#d;Ray;Bo;;#",
      {.encoding = "windows-1252"});
  EXPECT_EQ(marked.upload->text, head + "#c;Ng;Zo\xE9;3,5;#\n");
  EXPECT_THAT(needy_ids(marked), ElementsAre("1", "3", "4"));
}

std::string decisions_csv(const MarkedClass& marked) {
  std::string text;
  output::Sink out([&](std::string_view piece) { text += piece; });
  write_decisions(marked, out);
  out.flush();
  return text;
}

TEST(Decisions, AreWrittenAsTheyAreReadAndNoneIsLost) {
  const std::string written =
      "\xEF\xBB\xBFstudent,id,mark,out_of,comment,work\r\n'=a,1,7.5,25,\"'-1 for \"\"x\"\";'+2\n"
      "Bye\",w1\r\nb,2,20,25,,w0\r\ne,5,,25,,w1\r\ngone,99,3,10,,w5\r\n";
  const MarkedClass marked = filled(canvas(), {{"=a", "1"}, {"b", "2"}, {"e", "5"}},
                                    canvas_export(), {.decisions = written, .column = "5"});
  EXPECT_EQ(decisions_csv(marked), written);
  EXPECT_EQ(marked.results[0].decision.comment, "-1 for \"x\";+2\nBye");
  EXPECT_THAT(needy_ids(marked), ElementsAre("2"));
  EXPECT_THAT(marked.notices, testing::Contains(HasSubstr("not used: gone.")));
}

TEST(Decisions, OutliveASpreadsheet) {
  const MarkedClass marked =
      filled(canvas(), {{"a", "001"}, {"b", "1234567890123456"}}, canvas_export(),
             {.decisions = "Student;ID;Mark;Out of;Comment;Work;\r\n?;1.0;7,5;25;;w1;\r\n;;;;;;\r\n"
                           "b;1,23E+15;3;25;;w1;\r\n",
              .column = "5"});
  EXPECT_EQ(marked.results[0].mark, 750);
  EXPECT_EQ(marked.results[1].mark, 300);
  EXPECT_THAT(marked.stray_decisions, IsEmpty());
}

TEST(Decisions, ABadOneIsRefused) {
  const auto refusal = [](const std::string& decisions) {
    return refusal_of(canvas(), canvas_export(), {.decisions = decisions, .column = "5"});
  };
  EXPECT_THAT(refusal("id,mark\n1,7/10\n"), HasSubstr("'1' has '7/10' for a mark"));
  EXPECT_THAT(refusal("id,mark\n1,7\n1,8\n"), HasSubstr("lines 2 and 3 both decide"));
  EXPECT_THAT(refusal("student,id,mark\na,1,7,5\n"),
              HasSubstr("line 2 has '5' in a column with no title"));
  EXPECT_THAT(refusal("student,verdict,mark,mistakes,id\n"), HasSubstr("give a decisions.csv"));
}

TEST(Fingerprints, NeverChangeAndIgnoreNamesOrderAndReceipts) {
  Student one;
  Student other;
  take_fingerprints({{"a.py", "a"}}, one);
  EXPECT_EQ(one.work, "waf63dc4c8601ec8c");
  take_fingerprints({{"a.py", "a\n"}, {"b.py", "b"}}, one);
  take_fingerprints({{"c.py", "b"}, {"d.py", "a\r\n"}, {std::string(receipt_name), "x"}}, other);
  EXPECT_EQ(one.work, other.work);
  take_fingerprints({{"a.py", "a\n"}, {"b.py", "b"}, {"essay.pdf", "%PDF"}}, other);
  EXPECT_NE(one.work, other.work);
  EXPECT_EQ(one.code, other.code);
}

}  // namespace
}  // namespace hotpotato::check::marking
