#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "support/process.hpp"

namespace hotpotato::test {
namespace {

// What a command line that must succeed writes.
std::string answer(const std::string& arguments, std::string_view input = "") {
  const Outcome outcome = shell("hotpotato " + arguments, input);
  EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
  return outcome.out;
}

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text.substr(0, text.size() - 1);
}

TEST(Answers, AgreeWithEveryPublishedOne) {
  std::istringstream lines(project_file("tests/data/published_answers.txt"));
  int checked = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t equals = line.find(" = ");
    EXPECT_EQ(on_one_line(answer(line.substr(0, equals))), line.substr(equals + 3)) << line;
    ++checked;
  }
  EXPECT_GE(checked, 164);
}

TEST(Answers, ComeAsJson) {
  EXPECT_EQ(answer("winner Bill David Susan Jane --passes 5 --format json"),
            R"({"winners":[{"seat":3,"name":"Susan"}]})"
            "\n");
  EXPECT_EQ(answer("order --players 12 --every 2 --rounds 9..10 --format json --zero-based"),
            R"({"order":[{"round":9,"seat":10},{"round":10,"seat":4}]})"
            "\n");
  EXPECT_EQ(answer("when a b c --every 1..6 --seed 2^60 --who a --first-out a --format json"),
            R"({"round":1,"seed":"1152921504606846976"})"
            "\n");
  EXPECT_EQ(answer("rig --players 3 --who 1 --format json"), R"({"every":5,"passes":4})"
                                                             "\n");
  EXPECT_EQ(answer("winner a --every 2 --seed 5 --format json"),
            R"({"winners":[{"seat":1,"name":"a"}]})"
            "\n");
}

TEST(Answers, TurnIntoStringsWhereJavaScriptWouldRound) {
  EXPECT_EQ(answer("order --players 2^53 --every 1 --rounds 9007199254740991..2^53 --format json"),
            R"({"order":[{"round":9007199254740991,"seat":9007199254740991},)"
            R"({"round":"9007199254740992","seat":"9007199254740992"}]})"
            "\n");
  EXPECT_EQ(answer("winner --players 2^64 --every 1 --survivors 2 --zero-based --format json"),
            R"({"winners":[{"seat":"18446744073709551614"},{"seat":"18446744073709551615"}]})"
            "\n");
}

TEST(Answers, ComeAsCsvThatASpreadsheetCannotRun) {
  EXPECT_EQ(answer(R"(order --passes 0 --format csv -- =1+1 -x @y +z 'a,"b"' 'c; =d' e-f)"),
            "round,seat,name\n1,1,'=1+1\n2,2,'-x\n3,3,'@y\n4,4,'+z\n5,5,\"a,\"\"b\"\"\"\n"
            "6,6,\"c; '=d\"\n7,7,e-f\n");
  EXPECT_EQ(answer("winner --players 41 --every 3 --survivors 2 --format csv"), "seat\n16\n31\n");
  EXPECT_EQ(answer("when --players 7 --every 2 --who 6 --format csv"), "round\n3\n");
  EXPECT_EQ(answer("rig --players 3 --who 1 --format csv"), "every,passes\n5,4\n");
}

TEST(Who, IsANameBeforeANumberAndCaseMattersOnlyIfItMust) {
  EXPECT_EQ(answer("when 3 x 1 --passes 0 --who 3"), "1\n");
  EXPECT_EQ(answer("when 3 x 1 --passes 0 --who 2"), "2\n");
  EXPECT_EQ(answer("when ann Ann Zoë --passes 0 --who Ann"), "2\n");
  EXPECT_EQ(answer("when ann Ann Zoë --passes 0 --who ZOE\u0308"), "3\n");
  EXPECT_EQ(answer("order a b c --passes 0 --start 1 --zero-based"), "b\nc\na\n");
  EXPECT_EQ(answer("order a b c d --rhyme 'one, two' --first-out c"), "c\na\nd\nb\n");
}

// These are promised: a failure here means that users' seeds have changed their meaning.
TEST(Seeds, KeepTheirMeaningInEveryCommandAndConvention) {
  const std::string game = " Ann Bo Cy Di Ed Flo --shuffle ";
  EXPECT_EQ(on_one_line(answer("order" + game + "--every 1..6 --seed 0")), "Cy Di Ed Flo Bo Ann");
  EXPECT_EQ(on_one_line(answer("order" + game + "--passes 0..5 --seed 7")), "Bo Flo Ed Di Cy Ann");
  EXPECT_EQ(on_one_line(answer("order" + game + "--every 1..6 --batch -",
                               "seed\n18446744073709551615\n7\n")),
            "Flo\tAnn\tBo\tDi\tEd\tCy Bo\tFlo\tEd\tDi\tCy\tAnn");
  EXPECT_EQ(answer("winner" + game + "--every 1..6 --seed 7"), "Ann\n");
  EXPECT_EQ(answer("when" + game + "--every 1..6 --seed 7 --who Ed"), "3\n");
  EXPECT_EQ(
      on_one_line(answer("simulate" + game + "--every 1..6 --seed 7 | sed -n 's/ is out//p'")),
      "Bo Flo Ed Di Cy");
}

TEST(Seeds, ADrawnOneIsReportedAndGivesTheGameAgain) {
  const Outcome first = shell("hotpotato order --players 50 --every 1..6");
  const std::size_t start = first.err.find("--seed ");
  ASSERT_NE(start, std::string::npos);
  const Outcome again = shell("hotpotato order --players 50 --every 1..6 " +
                              first.err.substr(start, first.err.find(" gives") - start));
  EXPECT_EQ(again.out, first.out);
  EXPECT_EQ(again.err, "");
}

TEST(Order, PiecesJoinIntoTheWhole) {
  for (const std::string count : {"3", "10007", "2,9", "1..6 --seed 1"}) {
    const std::string game = "order --players 200000 --every " + count;
    EXPECT_EQ(answer(game + " --rounds 1..70000") + answer(game + " --rounds 70001") +
                  answer(game + " --rounds 70002..2e5"),
              answer(game));
  }
}

// Bare text for a long order is formatted on two cores, and CSV is not.
TEST(Order, IsTheSameHoweverItIsWritten) {
  for (const std::string game :
       {"4e5 --every 3 --first-out 9 --zero-based", "1e9 --every 2 --rounds 1..4e5",
        "1e18 --every 3 --start 1e17 --rounds 7..4e5"}) {
    EXPECT_EQ(answer("order --players " + game + " | cksum"),
              answer("order --players " + game + " --format csv | sed '1d; s/.*,//' | cksum"));
  }
}

TEST(Rig, SaysHowFarItSearched) {
  const Outcome none = shell("hotpotato rig --players 9 --who 4 --up-to 41");
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.out, "");
  EXPECT_EQ(none.err,
            "hotpotato: no count from every 2 to every 41 makes seat 4 win; to search on, use "
            "--from 42\n");
  EXPECT_EQ(answer("rig --players 9 --who 4 --up-to 1e18"), "every 42 (41 passes)\n");
  EXPECT_EQ(shell("hotpotato rig a b c --who b --first-out b").status, 1);
}

TEST(Batch, ReadsATableHoweverItIsSeparated) {
  for (const char* table :
       {"players rounds\n7 1\n7 3\n", "players,rounds\r\n7,1\r\n,\r\n\"7\", 3",
        "\n players \t rounds\n7\t\t1\n\n7  3\n", "\xEF\xBB\xBF\"Players\";--rounds;\n7;1;\n7;3;\n",
        "sep=;\nplayers;rounds\n7;1\n7;3\n", "\"SEP=,\",\nplayers,rounds\n7,1\n7,3\n",
        "players\tstart\trounds\n7\t\t1\n7\t1\t3\n",
        "players zero_based rounds\n7 no 1\n7 \"\" 3\n"}) {
    EXPECT_EQ(answer("order --every 2 --batch -", table), "2\n6\n") << table;
  }
  EXPECT_EQ(answer("when 'Al Bo' Al Bo --passes 0 --batch -", "who\tstart\nBo\tAl\nAl Bo\n"),
            "2\n1\n");
  EXPECT_EQ(answer("when 'Mary Ann' Bo --passes 0 --batch -", "who\nBo\nMary Ann\n"), "2\n1\n");
  EXPECT_EQ(answer("winner --players 5 --batch -", "every,passes\n2,\n,\"0,1\"\n"), "3\n5\n");
}

TEST(Batch, GivesEachAnswerALineOrLineNumbers) {
  const std::string table = "players\n3\n\n2\n";
  EXPECT_EQ(answer("order --every 2 --batch -", table), "2 1 3\n2 1\n");
  EXPECT_EQ(answer("order --every 2 --batch - --format csv", table),
            "line,round,seat\n2,1,2\n2,2,1\n2,3,3\n4,1,2\n4,2,1\n");
  EXPECT_EQ(answer("winner --every 2 --batch - --format json", table),
            "{\"winners\":[{\"seat\":3}]}\n{\"winners\":[{\"seat\":1}]}\n");
  EXPECT_EQ(answer("rig --who 1 --batch - --format csv", table),
            "line,every,passes\n2,5,4\n4,2,1\n");
  EXPECT_EQ(answer("order --every 1 --batch - | tr ' ' '\\n'", "players\n3000\n"),
            shell("seq 3000").out);
}

TEST(Batch, WithNoQuestionsGivesOnlyTheCsvHeader) {
  EXPECT_EQ(answer("winner Ann Bo --batch - --format csv", "every\n"), "line,seat,name\n");
  EXPECT_EQ(answer("order --batch - --format csv", "players\n"), "line,round,seat\n");
  EXPECT_EQ(answer("when --batch - --format csv", "players\n"), "line,round\n");
  EXPECT_EQ(answer("rig --batch - --format csv", "players\n"), "line,every,passes\n");
  EXPECT_EQ(answer("winner --batch - --format json", "players\n"), "");
}

TEST(Batch, AnswersEachRowWhileItsInputStaysOpen) {
  const Outcome outcome = shell(R"(
      coproc hotpotato winner --batch - 2>&1
      exec 3<&${COPROC[0]} 4>&${COPROC[1]}
      ask() { printf "$1" >&4; read -t 60 -r reply <&3; echo "$reply"; }
      ask 'sep=;\r\nplayers;every\r\n41;3\r\n7;'
      ask '2\r\n\r\n5;"1,\n'
      ask '2"\n'
      ask '5;x\n')");
  EXPECT_TRUE(outcome.out.starts_with("31\n7\n5\nhotpotato: line 8: ")) << outcome.out;
}

TEST(Batch, ReadsOtherEncodingsWholeThoughTheyComeInParts) {
  const std::string slowly =
      "(printf \"$1\"; sleep 0.2; printf \"$2\") | hotpotato when Zoë Bo --every 1 --batch - $3";
  const auto ask = [&](const std::string& parts) {
    return shell("set -- " + parts + "; " + slowly);
  };
  EXPECT_EQ(ask(R"('\xFF\xFEw\0h\0o\0\n' '\0B\0o\0\n\0')").out, "2\n");
  EXPECT_EQ(ask(R"('who\nBo\n' 'Zo\xEB\n' --encoding=windows-1252)").out, "2\n1\n");
  EXPECT_EQ(ask(R"('who\nBo\n' 'Zoë' --encoding=windows-1252)").out, "2\n1\n");
  EXPECT_TRUE(ask(R"('who\nBo\n' 'Zo\xEB\n')").err.starts_with("hotpotato: line 3 is not UTF-8"));
  for (const std::string mixed :
       {R"('who\nBo\n' 'Zoë\nZo\xEB\n')", R"('who\nBo\nZoë\n' 'Zo\xEB\n')"}) {
    EXPECT_TRUE(ask(mixed).err.starts_with("hotpotato: line 4 is not UTF-8")) << mixed;
  }
}

TEST(Batch, ReadsARosterOnceForAllRows) {
  EXPECT_EQ(answer("winner --roster - --batch <(printf 'every\\n1\\n2\\n3\\n')", "a\nb\nc\n"),
            "c\nc\nb\n");
}

TEST(Batch, StopsAtABadRowAfterTheEarlierAnswers) {
  for (const std::string row : {"7 x", "7", "7 2 2", "7 \"2", "1e18 1e15"}) {
    const Outcome outcome =
        shell("hotpotato winner --batch -", "players every\n5 2\n\n" + row + "\n5 2\n");
    EXPECT_EQ(outcome.status, 2) << row;
    EXPECT_EQ(outcome.out, "3\n") << row;
    EXPECT_NE(outcome.err.find("line 4"), std::string::npos) << outcome.err;
  }
}

}  // namespace
}  // namespace hotpotato::test
