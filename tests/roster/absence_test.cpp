#include "roster_support.hpp"

namespace hotpotato::test {
namespace {

TEST(RosterAbsent, DoNotPlayAfterTheirLabel) {
  expect_each({"Ann, Bo and Cy\nAbsent: Di, Ed", "Ann\nBo\nCy\n\nABSENT TODAY: Di and Ed",
               "Absent: Di\nAnn\nBo\nCy", "Here: Ann, Bo, Cy\nAway today: Di, Ed",
               "Red: Ann, Bo\nSick: Di\nBlue: Cy", "Ann; Bo; Cy\nAbwesend:Di; Ed",
               "Ann\nBo\nCy\nAbsent: none", "Name,Mark\nAnn,1\nBo,2\nCy,3\nAbsent:,Di,Ed"},
              "Ann|Bo|Cy");
  EXPECT_EQ(names_in("Lee, Ann\nWu, Bo\nAbsent: Di, Ed"), "Ann Lee|Bo Wu");
}

TEST(RosterAbsent, DoNotPlayBelowTheirHeading) {
  expect_each({"Ann\nBo\nAbsent:\nDi\nEd", "Ann, Bo\n\nAbsent (2):\n\n- Di\n- Ed",
               "Ann\n\nBo\n\nAbsent:\n\nDi\n\nEd", "Absent:\nDi\n\nPresent:\nAnn\nBo",
               "Present\nAnn\nBo\nAbsent\n------\nDi\nEd", "# Here\nAnn\nBo\n# Absent\nDi",
               "Group 1\nAnn\nAbsent:\nDi\nGroup 2\nBo", "Ann\nAbsent:\nLate:\nBo",
               "Ann\nBo\nAbsent:", "Ann, Bo\nAbsent:\nNone", "Ann\nBo\nAbsent:\nDi and Ed",
               "Name,Mark\nAnn,1\nBo,2\nAbsent:,\nDi,3\nEd,4\nTotal,10"},
              "Ann|Bo");
}

TEST(RosterAbsent, AreFoundAtTheEndOfALongList) {
  std::string text;
  for (int line = 0; line < 1000; ++line) text += "Ann\n";
  EXPECT_EQ(roster::read_roster(text + "Absent:\nDi", {}).names.size(), 1000);
}

TEST(RosterAbsent, AreQuotedInTheNote) {
  EXPECT_EQ(note_on("Ann, Bo and Cy\nAbsent: Di, Ed"),
            "3 names from line 1, 'Ann' to 'Cy'; left out as absent line 2 'Absent: Di, Ed'");
}

TEST(RosterAbsent, PlayIfEveryLineDoes) {
  EXPECT_EQ(names_in("Home: Ann, Bo\nAway: Cy, Di"), "Ann|Bo|Cy|Di");
}

TEST(RosterAbsent, AreNotBegunByAMarkATitleOrAName) {
  expect_each({"Absent,Name\n2,Ann\n0,Bo", "Name,Mark\nAnn,1\n,Absent\nBo,2",
               "Name,Note\nAnn,absent: 2 days\nBo,", "Absent: 2\nName,Mark\nAnn,1\nBo,2"},
              "Ann|Bo");
  EXPECT_EQ(names_in("Ann\nAway\nBo"), "Ann|Away|Bo");
}

TEST(RosterAbsent, WhoMayAlsoBeAPlayerAreAskedAbout) {
  for (const char* roster :
       {"Ann\nZoë\nAbsent: zoe", "Ann\nZoë Wu\nAbsent: Di and Zoë (flu)", "Ann\nZoë\nSick: Zoë Wu",
        "Zoë Wu\nAbsent:\n1. Wu, Zoë", "Here: Ann, Zoë\nAbsent: Di; Zoë"}) {
    EXPECT_THAT(names_in(roster), refused_with("is among the players, but line")) << roster;
  }
  EXPECT_EQ(names_in("Emma Lee\nBo\nAbsent: Emma Wu"), "Emma Lee|Bo");
}

TEST(RosterAbsent, WhoseListHasNoClearEndAreAskedAbout) {
  for (const char* roster :
       {"Absent:\nDi\n\nAnn\nBo", "Ann\nAbsent:\nDi\nRed team\nBo", "Ann\nAbsent:\nDi\n---\nBo",
        "Ann\nAbsent\nDi\nLate\nBo", "Ann\nAbsent: Di\nEd"}) {
    EXPECT_THAT(names_in(roster), refused_with("ends before line")) << roster;
  }
  EXPECT_THAT(names_in("Absent:\nAnn\nBo"), refused_with("only the absent from line 1"));
  for (const char* roster : {"Ann, Bo, Cy. Absent: Di", "Ann; Bo; Sick: Di, Ed",
                             "Ann\nBo\nAbsent - Di, Ed", "Ann\nDi (absent)"}) {
    EXPECT_THAT(names_in(roster), refused_with("start a new line")) << roster;
  }
}

}  // namespace
}  // namespace hotpotato::test
