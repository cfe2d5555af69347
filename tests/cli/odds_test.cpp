#include <gtest/gtest.h>

#include "support/process.hpp"

namespace hotpotato::test {
namespace {

TEST(OddsCommand, ShowsAPercentageAndABarForEachPlayerInColumns) {
  EXPECT_EQ(shell("hotpotato odds Ann 山田 '👩🏽‍🚀' --every 1..2").out,
            "Ann   25.00%  ████████████████████\n"
            "山田  25.00%  ████████████████████\n"
            "👩🏽‍🚀    50.00%  "
            "████████████████████████████████████████\n");
}

TEST(OddsCommand, GivesOnePlayerEverythingWhenNothingIsDrawn) {
  EXPECT_EQ(shell("hotpotato odds --players 3 --passes 1,0 --start 1 --zero-based").out,
            "0    0.00%\n"
            "1  100.00%  ████████████████████████████████████████\n"
            "2    0.00%\n");
}

TEST(OddsCommand, WritesJsonWithNoSeed) {
  const Outcome outcome = shell("hotpotato odds A B C --every 1..2 --first-out B --format json");
  EXPECT_EQ(outcome.out, R"({"odds":[{"seat":1,"name":"A","probability":0.5},)"
                         R"({"seat":2,"name":"B","probability":0},)"
                         R"({"seat":3,"name":"C","probability":0.5}]})"
                         "\n");
  EXPECT_EQ(outcome.err, "");
}

TEST(OddsCommand, GivesTheSeedOfAShuffle) {
  EXPECT_TRUE(shell("hotpotato odds A B C --every 1..2 --shuffle --seed 7 --format json")
                  .out.ends_with("}],\"seed\":7}\n"));
}

TEST(OddsCommand, WritesCsvInWhichNoNameIsAFormula) {
  EXPECT_EQ(shell("hotpotato odds --every 1..12 --format csv -- =A1 +1x -b @c").out,
            "seat,name,probability\n1,'=A1,0.25\n2,'+1x,0.25\n3,'-b,0.25\n4,'@c,0.25\n");
}

TEST(OddsCommand, RefusesTooManyPlayers) {
  EXPECT_TRUE(is_refused(shell("hotpotato odds --players 20001 --every 1..6"), "20,000"));
}

}  // namespace
}  // namespace hotpotato::test
