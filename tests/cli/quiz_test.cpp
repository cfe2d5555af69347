#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <span>

#include "common/mistakes.hpp"
#include "common/text.hpp"
#include "hotpotato/hot_potato.hpp"
#include "support/process.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expect_right_and_telling(const std::vector<std::string_view>& cells) {
  const std::vector<std::string_view> players = split(cells[1], ' ');
  const std::uint64_t passes = *plain_number(cells[2]);
  EXPECT_EQ(cells[4], hot_potato({players.begin(), players.end()}, passes));
  EXPECT_EQ(split(cells[3], ' ').front(), players[passes % players.size()]);
  // The games were chosen for the first eight, and a seed keeps its games.
  for (const mistakes::Mistake& mistake : std::span(mistakes::all).first(8)) {
    EXPECT_NE(players[mistakes::answer_of(players.size(), passes, mistake.deviation) - 1],
              cells[4]);
  }
}

TEST(Quiz, GivesEachStudentAGameOfTheirOwnThatNoUsualMistakeWins) {
  const std::string key = shell("hotpotato quiz --players 300 --seed 1 --format csv").out;
  std::string_view rows = key;
  EXPECT_EQ(take_line(rows), "student,players,passes,order,winner");
  std::set<std::string_view> games;
  while (!rows.empty()) {
    const std::vector<std::string_view> cells = split(take_line(rows), ',');
    ASSERT_EQ(cells.size(), 5U);
    games.insert(cells[1]);
    expect_right_and_telling(cells);
  }
  EXPECT_EQ(games.size(), 300U);
}

TEST(Quiz, TheSeedThatItNotesGivesTheSameSheets) {
  const Outcome first = run({"quiz", "Ann", "Bo"});
  const std::string seed(split(first.err, ' ').at(4));
  EXPECT_EQ(run({"quiz", "Ann", "Bo", "--seed", seed}).out, first.out);
  EXPECT_NE(run({"quiz", "Ann", "Bo", "--seed", "1", "--format", "csv"}).out,
            run({"quiz", "Ann", "Bo", "--seed", "2", "--format", "csv"}).out);
}

TEST(Quiz, ASeedDealsTheGamesOfRelease110) {
  EXPECT_EQ(shell("hotpotato quiz --players 60 --seed 7 --format csv | cksum").out,
            "3245042935 3793\n");
}

TEST(Quiz, OnlyTheKeyHasTheAnswers) {
  const std::string row = shell("hotpotato quiz Zed --seed 5 --format csv | tail -1").out;
  const std::string winner = row.substr(row.rfind(',') + 1, row.size() - row.rfind(',') - 2);
  const std::string answer = "The winner is <b>" + winner + "</b>";
  EXPECT_THAT(shell("hotpotato quiz Zed --seed 5 --key").out, HasSubstr(answer));
  const std::string sheet = shell("hotpotato quiz Zed --seed 5").out;
  EXPECT_THAT(sheet, Not(HasSubstr(answer)));
  EXPECT_THAT(sheet, HasSubstr("<tr><th>2<td><td><td>\n"));
}

TEST(Quiz, NamesStayText) {
  EXPECT_THAT(run({"quiz", "<i>Ann", "--seed", "1"}).out, HasSubstr("&#60;i&#62;Ann"));
  EXPECT_THAT(run({"quiz", "=1+1", "--seed", "1", "--format", "csv"}).out, HasSubstr("\n'=1+1,"));
}

TEST(Quiz, RefusesNoClassAndAHugeOne) {
  EXPECT_TRUE(is_refused(run({"quiz"}), "--roster"));
  EXPECT_TRUE(is_refused(run({"quiz", "--players", "1e9"}), "10,000"));
}

}  // namespace
}  // namespace hotpotato::test
