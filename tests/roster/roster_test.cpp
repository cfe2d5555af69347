#include <algorithm>
#include <array>
#include <random>

#include "roster/encoding.hpp"
#include "roster/table.hpp"
#include "roster_support.hpp"
#include "support/process.hpp"

namespace hotpotato::test {
namespace {

TEST(RosterList, IsReadHoweverItIsTyped) {
  expect_each({"Ann Lee\nBo\nCy", "\n  Ann   Lee \r\n\r\nBo\t\rCy\n\n", "Ann\u00A0Lee\n\nBo\nCy",
               "Ann Lee,\nBo,\nCy", "\"Ann Lee\"\n\"Bo\"\n\"Cy\"", "Ann Lee;;\nBo;;\nCy;;\n;;",
               ",Ann Lee\n,Bo\n,Cy", "Lee, Ann\nBo\nCy", "\"Lee, Ann\"\nBo\nCy",
               "Ann Lee <al@example.org>\nBo\nCy", "Ann Lee\u200E\n\u200B\nBo\nCy"},
              "Ann Lee|Bo|Cy");
}

TEST(RosterList, LosesItsNumbersAndBullets) {
  expect_each({"1. Ann\n2. Bo\n10. Cy", "1) Ann\n(2) Bo\n#3 Cy", "1.Ann\n2 - Bo\n3: Cy",
               "1 Ann\n2 Bo\n3 Cy", "1.\tAnn\n2.\tBo\n3.\tCy", "a) Ann\nb) Bo\nc) Cy",
               "- Ann\n* Bo\n•Cy", "-Ann\n-Bo\n-Cy", "•\tAnn\n•\tBo\n•\tCy",
               "- [ ] Ann\n- [x] Bo\n- [ ] Cy", "1,Ann\n2,Bo\n3,Cy"},
              "Ann|Bo|Cy");
}

TEST(RosterList, MayRunAcrossOneLine) {
  expect_each({"Ann,Bo,Cy", "Ann, Bo, Cy,\n", "Ann; Bo; Cy", "Ann\tBo\tCy", "Ann, Bo and Cy",
               "Ann, Bo, and Cy", "Ann, Bo and Cy,,", "Players: Ann, Bo, Cy",
               "Class 7B\n\nAnn, Bo, Cy", "Names\nAnn, Bo, Cy", "1. Ann, 2. Bo, 3. Cy"},
              "Ann|Bo|Cy");
  expect_each({"Lee, Ann; Wu, Bo", R"("Lee, Ann","Wu, Bo")", "Ann Lee, Bo Wu"}, "Ann Lee|Bo Wu");
  EXPECT_EQ(names_in("Al King, Jr., Bo"), "Al King, Jr.|Bo");
}

TEST(RosterList, MayBeInGroupsOrUseAnotherScriptsCommas) {
  expect_each({"Boys: Al, Bo\nGirls: Cy, Di", "Class 7B\nGroup 1: Al, Bo and Cy\n\nGroup 2: Di",
               "Boys\nAl\nBo\nGIRLS\nCy\nDi", "Al，Bo、Cy، Di", "1、Al\n2、Bo\n3、Cy\n4、Di",
               "Teacher: Roy, Eve\nDate: May 1, 2026\n\nAl\nBo\nCy\nDi"},
              "Al|Bo|Cy|Di");
}

TEST(RosterList, LosesItsHeadings) {
  expect_each({"Name\nAnn\nBo", "Biology\nSTUDENTS\n--------\nAnn\nBo", "Biology 101\n\nAnn\nBo",
               "Ms Roy's class\nRoom: 12\nAnn\nBo\nTotal: 2", "Group 1\nAnn\n\nGroup 2\nBo",
               "```text\nAnn\nBo\n```", "# Today\nAnn\nLate:\nBo", "Name\nAnn\nName\nBo",
               "Marine biology class\nAnn\nBo\nTotal", "Student\nPoints Possible\nAnn\nBo"},
              "Ann|Bo");
}

TEST(RosterList, AFirstLineOfTwoPlainWordsIsAPerson) {
  for (const std::string first : {"Jo Roster", "Roster Jones", "Al Report", "Ana class"}) {
    EXPECT_EQ(names_in(first + "\nAnn Lee\nBo Wu"), first + "|Ann Lee|Bo Wu");
    EXPECT_EQ(names_in(first + ",7\nAnn Lee,8\nBo Wu,9"), first + "|Ann Lee|Bo Wu");
  }
  expect_each(
      {"Roster\nAnn\nBo", "Class Roster\nAnn\nBo", "Class list\nAnn\nBo", "Roy's roster\nAnn\nBo",
       "Roster 7B\nAnn\nBo", "Biology Roster\nName,Mark\nAnn,1\nBo,2"},
      "Ann|Bo");
}

TEST(RosterList, KeepsWhatOnlyLooksLikeSomethingElse) {
  for (std::string names :
       {"50 Cent|Ann", "A. Lee|B. Wu", "Mark|Page|Ad|Last", "Al King, Jr.|Bo King, III",
        R"("Ace" Ng|Al "Bo" Wu)", "Group 1|Group 2", "1001|1002", "=1+1|@al|-x|+y",
        "Ann (she, her)|Bo", "<b>Ann</b>|Bo &amp; Cy|Di", "Test Student|Ann", "Sam|Sam",
        "Teacher|Ann|Student|Bo", "山田　花子|🥔", "R2D2|C3PO"}) {
    const std::string expected = names;
    std::ranges::replace(names, '|', '\n');
    EXPECT_EQ(names_in(names), expected);
  }
}

TEST(RosterList, TurnsLastAndFirstRound) {
  EXPECT_EQ(names_in("Lee, Ann\nde la Paz, Eva Luz\nKing, Jr., Al\nKing, Bo, III"),
            "Ann Lee|Eva Luz de la Paz|Al King Jr.|Bo King III");
  EXPECT_EQ(names_in("Name\nLee, Ann"), "Ann Lee");
}

TEST(RosterList, NeverTurnsRoundALineWithALabelOrAnAnd) {
  for (const char* roster : {"Ann, Bo and Cy\nDi, Ed", "Ann, Bo & Cy\nDi, Ed",
                             "Ann, Bo\nLate: Di, Ed", "Red: Ann, Bo\nDi, Ed"}) {
    EXPECT_THAT(names_in(roster), refused_with("put one on each line")) << roster;
  }
  for (const char* roster : {"Ann\nBo, Cy and Di\nEd\nFlo", "Ann\nLate: Bo, Cy\nEd\nFlo"}) {
    EXPECT_THAT(names_in(roster), refused_with("seems to hold several names")) << roster;
  }
  EXPECT_EQ(names_in("Ann\nBo, Cy and Di\nEd", {.no_header = true}), "Ann|Bo, Cy and Di|Ed");
  EXPECT_EQ(names_in("Name;Mark\nBo, Cy and Di;7"), "Bo, Cy and Di");
  EXPECT_EQ(names_in("1: Anderson, Sandy\n2: Wu, Bo"), "Sandy Anderson|Bo Wu");
}

TEST(RosterTable, FindsTheNamesByTheirTitles) {
  expect_each({"ID,Name\n1,Ann Lee\n2,Bo Wu", "first_name;LAST-NAME\nAnn;Lee\n;\nBo;Wu",
               "Last, First\nLee, Ann\nWu, Bo", "Name,Vorname\nLee,Ann\nWu,Bo",
               "Nom;Prénom\nLee;Ann\nWu;Bo", "Nombre,Apellido(s)\nAnn,Lee\nBo,Wu",
               "Имя\tФамилия\nAnn\tLee\nBo\tWu", "Ad,Soyad\nAnn,Lee\nBo,Wu",
               "First name,Name\nAnn,Ann Lee\nBo,Bo Wu", "Student,Name\n71,Ann Lee\n72,Bo Wu",
               "Teacher name,Student Name\nRoy,Ann Lee\nRoy,Bo Wu",
               "Name,Note\n\"Ann\nLee\",\"a,\nb\"\n\"Wu, Bo\",",
               "| Name | Mark |\n|---|---|\n| Ann Lee | 1 |\n| Bo Wu | 2 |",
               "\"Name,Mark\"\n\"Ann Lee,1\"\n\"\"\"Wu, Bo\"\",2\""},
              "Ann Lee|Bo Wu");
  EXPECT_EQ(names_in("名,姓\n花子,山田"), "山田 花子");
  EXPECT_EQ(names_in("First,Last\nIlo,\nSuri,-\n,Okoro"), "Ilo|Suri|Okoro");
  EXPECT_EQ(names_in("Name,ID\n=\"=Al\",1\n'-Bo,2\n\"=\"\"@Cy\"\"\",3"), "=Al|-Bo|@Cy");
}

TEST(RosterTable, SkipsWhatStandsAroundIt) {
  expect_each(
      {"Biology, term 2\n\nName;Mark\nAnn;1,5\nBo;2", "Name,Biology\n\nStudent,Mark\nAnn,1\nBo,2",
       "Students,2\nName,Mark\nAnn,1\nBo,2", "Student,Marks,\nName,Quiz,Exam\nAnn,1,2\nBo,3,4",
       "Name,Mark\nAnn,1\nName,Mark\nBo,2", "Name,Mark\nAnn\nBo,2\n,3\nTotal,5\nPage 1 of 1",
       "No,Name\n1,Ann\n2,Bo\nTotal,2"},
      "Ann|Bo");
}

TEST(RosterTable, FindsTheOnlyColumnOfWords) {
  expect_each({"Ann,7\nBo,8", "Kid,Mark\nAnn,7\nBo,8",
               "S1001;Ann;a@example.org\nS1002;Bo;b@example.org", "Team,Kid\nRed,Ann\nBlue,Bo"},
              "Ann|Bo");
  EXPECT_EQ(names_in("Ann,a@example.org,7"), "Ann");
}

TEST(RosterTable, AsksWhenTheColumnIsNotClear) {
  EXPECT_THAT(names_in("Kid,Pet,Mark\nAnn,Rex,1\nBo,Tom,2"),
              refused_with("1 'Kid', 2 'Pet', 3 'Mark'; pick one with --column"));
  for (const char* roster :
       {"Ann,Lee\nBo,Wu", "Ann Lee, Bo Wu\nCy Ng, Di Roy", "Ann, Red\nBo, Red\nCy, Red",
        "Ann, Bo, Cy\nDi, Ed", "Name,Name\nAnn,Roy", "Ann,Student\nBo,Student\nCy,Teacher"}) {
    EXPECT_THAT(names_in(roster), refused_with("--column")) << roster;
  }
}

TEST(RosterTable, TakesAColumnByTitleOrNumber) {
  const std::string roster = "Pets\n\nKid,Pet,Age\nAnn,Rex,7\nBo,Tom,8";
  EXPECT_EQ(names_in(roster, {"pet"}), "Rex|Tom");
  EXPECT_EQ(names_in(roster, {"2"}), "Rex|Tom");
  EXPECT_EQ(names_in(roster, {"Pet,Kid"}), "Rex Ann|Tom Bo");
  EXPECT_EQ(names_in("Name,1\nAnn,Rex", {"1"}), "Rex");
  EXPECT_EQ(names_in("Lee,Ann\nWu,Bo", {"2,1"}), "Ann Lee|Bo Wu");
  EXPECT_EQ(names_in("Kid\nAnn\nBo", {"Kid"}), "Ann|Bo");
  EXPECT_EQ(names_in("Name,Email\nAnn,a@example.org", {"Email"}), "a@example.org");
  for (const char* column : {"0", "4", "Owner", "", "-1", "99999999999999999999", "\xFF"}) {
    EXPECT_THAT(names_in(roster, {column}), refused_with("not one of its columns")) << column;
  }
  EXPECT_THAT(names_in("Name,Name\nAnn,Roy", {"name"}), refused_with("columns 1 and 2"));
}

TEST(Roster, NamesTheFaultAndItsLine) {
  EXPECT_THAT(names_in(" \n,,\n"), refused_with("no names"));
  EXPECT_THAT(names_in("First name,Last name\n"), refused_with("no names below the header"));
  EXPECT_THAT(names_in("Name,Mark\nLee, Ann,7"), refused_with("line 2 has more cells"));
  EXPECT_THAT(names_in("Name,Mark\nAnn,7\nBo;8"), refused_with("line 3 is not separated"));
  EXPECT_THAT(names_in("Name,Mark\n\"Ann,7\nBo,8"), refused_with("line 2 opens a quote"));
  EXPECT_THAT(names_in("Name,Mark\n#NAME?,7"), refused_with("line 2 has the spreadsheet error"));
  EXPECT_THAT(names_in("Name   Email\nAnn   a@example.org"), refused_with("separated by spaces"));
  EXPECT_THAT(names_in("Ann\n\x1B[2JBo"), refused_with("line 2: the name '\\u001b[2JBo'"));
  EXPECT_THAT(names_in("Ann\n" + std::string(201, 'b')), refused_with("200 characters"));
  EXPECT_THAT(names_in("<html><table><tr><td>Ann"), refused_with("web page"));
  EXPECT_THAT(names_in("[\n  \"Ann\",\n  \"Bo\"\n]"), refused_with("JSON"));
  EXPECT_THAT(names_in(std::string((1 << 20) + 1, 'a'), {}, 1 << 20),
              refused_with("limit of 1 MiB"));
}

TEST(Roster, RefusesMoreThanTenMillionNames) {
  std::string names(20'000'001, '\n');
  for (std::size_t place = 0; place < names.size(); place += 2) names[place] = 'a';
  EXPECT_THAT(names_in(names), refused_with("10 million names"));
}

TEST(Roster, HasItsHeaderWithinTwoHundredRows) {
  std::string file = "Email,Name,Mark\na@example.org,Ann,1\nb@example.org,Bo,2\n";
  for (int titles = 0; titles < 199; ++titles) file.insert(0, "A note\n");
  EXPECT_EQ(names_in(file), "Ann|Bo");
  EXPECT_THAT(names_in("A note\n" + file), refused_with("line 201 is past the limit of 200 rows"));
}

TEST(Roster, ReadsPastTheRowsThatItGuessesFrom) {
  for (const char* separator : {"\n", ", "}) {
    std::string text;
    for (int number = 0; number < 20'000; ++number) {
      text.append("Éléonore Åkesson").append(separator);
    }
    EXPECT_EQ(roster::read_roster(text, {}).names,
              std::vector<std::string>(20'000, "Éléonore Åkesson"));
  }
}

TEST(Roster, SaysWhatItGuessed) {
  EXPECT_EQ(note_on("Tutor\nAnn\nBo\n"), "3 names, 'Tutor' to 'Bo'");
  EXPECT_EQ(
      note_on("Term 2\nName;Mark\nLé, Ann;1\n"),
      "1 name from column 'Name', 'Ann Lé'; skipped line 1 'Term 2'; turned round names like 'Lé, "
      "Ann'");
  EXPECT_EQ(note_on("1. Ann\n2. Bo"), "2 names, 'Ann' to 'Bo'; removed numbers or bullets");
  EXPECT_EQ(note_on("Biology\n\nAnn\nBo"), "3 names, 'Biology' to 'Bo'");
  EXPECT_EQ(note_on("Ann\nBo; Cy\nDi"), "3 names, 'Ann' to 'Di'; took as one name line 2 'Bo; Cy'");
  EXPECT_EQ(note_on("Ann\nRed team\nBo & Cy\nDi"),
            "4 names, 'Ann' to 'Di'; took as one name line 2 'Red team', line 3 'Bo & Cy'");
  EXPECT_EQ(note_on("Red: Ann, Bo\nBlue: Cy, Di"),
            "4 names from line 1 on, 'Ann' to 'Di'; kept the names after the label on line 1 "
            "'Red:', line 2 'Blue:'");
  EXPECT_EQ(note_on("Ann Bo Cy"), "1 name, 'Ann Bo Cy'");
}

TEST(RosterExport, JoinsAreMergedButNamesakesAreNot) {
  EXPECT_EQ(names_in("Name (original name),Email\nSam,a@example.org\nSam,b@example.org\nSam,\n"
                     "Bo (iPad),\nCy (iPad),\nBo,c@example.org\nSam,A@example.org"),
            "Sam|Sam|Bo|Cy");
  EXPECT_EQ(names_in("Name,Email\nSam (B),a@example.org\nSam (B),a@example.org"),
            "Sam (B)|Sam (B)");
}

TEST(RosterExport, GradebookRowsAreKnownInOtherLanguages) {
  expect_each(
      {"Nachname,Vorname,E-Mail,Test\nDatum,,,3.3.\nPunkte,,,20\nLee,Ann,a@example.org,1",
       "Estudiante,ID,SIS User ID,Nota\n  Puntos posibles,,,(solo lectura)\n\"Lee, Ann\",7,,1",
       "LastName;FirstName;ID;Section\n  Points Possible;;;\nLee;Ann;7;A\nStudent;Test;8;A"},
      "Ann Lee");
}

constexpr std::array exports{"canvas.csv", "moodle.csv", "classroom.csv", "blackboard.xls",
                             "zoom.csv",   "teams.csv",  "excel.csv"};
constexpr const char* the_class = "Inès Kolbeck|Joris van der Aa|Thảo Phạm|Niamh O'Tuama";

std::string sample(const std::string& name) { return project_file("tests/data/rosters/" + name); }

// As a spreadsheet would save it again.
std::string resaved(const std::string& file, char separator, bool is_reversed) {
  const std::string text = roster::decode_text(sample(file)).text;
  char old_separator = text.find('\t') == std::string::npos ? ',' : '\t';
  if (file == "excel.csv") old_separator = ';';
  std::string saved = "Spring term\r\n\r\n";
  roster::TableReader table(text, old_separator);
  while (const std::optional<roster::Row> row = table.next()) {
    std::vector<std::string_view> cells(row->cells.begin(), row->cells.end());
    cells.resize(8);
    if (is_reversed) std::ranges::reverse(cells);
    for (const std::string_view cell : cells) {
      saved.append("\"").append(cell).append("\"") += separator;
    }
    saved += "\r\n";
  }
  return saved;
}

TEST(RosterExport, ReadsTheSameHoweverItIsSavedAgain) {
  for (const char* file : exports) {
    EXPECT_EQ(names_in(sample(file)), the_class) << file;
    for (const char separator : {',', ';', '\t'}) {
      EXPECT_EQ(names_in(resaved(file, separator, false)), the_class) << file << separator;
      EXPECT_EQ(names_in(resaved(file, separator, true)), the_class) << file << separator;
    }
  }
  EXPECT_EQ(names_in(sample("workbook.xlsx")), the_class);
}

TEST(Roster, ADamagedFileGivesNamesOrOneSafeLine) {
  constexpr std::string_view damage = "\"\n,;\t ()1.\x1B\xC3\xFF";
  std::mt19937 random(1);
  for (const char* file : exports) {
    for (int attempt = 0; attempt < 40; ++attempt) {
      std::string bytes = sample(file);
      for (int hit = 0; hit < 3; ++hit) {
        bytes[random() % bytes.size()] = damage[random() % damage.size()];
      }
      const std::string result = names_in(bytes);
      EXPECT_NE(result, "");
      EXPECT_EQ(result.find_first_of("\n\t\x1B\xFF"), std::string::npos) << result;
    }
  }
}

}  // namespace
}  // namespace hotpotato::test
