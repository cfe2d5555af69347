#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "support/process.hpp"

namespace hotpotato::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_refusals(const Cases& cases) {
  for (const auto& [arguments, words] : cases) {
    EXPECT_TRUE(is_refused(shell("hotpotato " + arguments), words)) << arguments;
  }
}

TEST(BadUsage, NamesTheCause) {
  expect_refusals({
      {"winnr a b", "'winnr' is not a command"},
      {"winner a b --pass 1", "no option 'pass'"},
      {"winner a b --passes 1 --fuse 3", "it is an option of play"},
      {"winner a b --passes", "--passes needs a value"},
      {"winner a b --start --passes 1", "--start needs a value"},
      {"winner a b --passes 1 --passes 2", "given twice"},
      {"winner a -b --passes 1", "goes after --"},
      {"winner a b --passes 1 --shuffle=maybe", "true or false"},
      {"winner a b --passes 1 --format svg", "choose from text, json, csv"},
      {"simulate a b --passes 1 --front up", "left or right"},
      {"rig a b --who a --every 2", "does not take --every"},
  });
}

TEST(BadPlayers, NameTheCause) {
  expect_refusals({
      {"winner --passes 1", "say who plays"},
      {"winner 41 --every 3", "use --players"},
      {"winner 3.5 --every 3", "use --players"},
      {"winner Ann, Bo --every 3", "with spaces, not commas"},
      {"winner 张伟，王芳 --every 3", "with spaces, not commas"},
      {"winner --roster - --batch - <<< a", "only once"},
      {"winner Ann,Bo --every 3", "with spaces, not commas"},
      {"winner a --players 3 --every 3", "only one of"},
      {"winner a '' --every 3", "name 2 is empty"},
      {"winner a $'b\\e[31m' --every 3", "'b\\u001b[31m' holds a control character"},
      {"winner a $'\\xff' --every 3", "'\\xff' is not UTF-8"},
      {"winner --players 0 --every 3", "at least one player"},
      {"winner --players -1 --every 3", "cannot be negative"},
      {"winner --players 9 --every 1E+12", "'1E+12' may have been rounded"},
      {"winner --players 1.23457e+11 --every 3", "'1.23457e+11' may have been rounded"},
      {"winner --players 3 --shuffle --every 3", "named players"},
      {"winner a b --column 1 --every 3", "add --roster"},
      {"winner a b --sheet 1 --every 3", "add --roster"},
      {"winner --players 3 --without 1 --every 3", "named player"},
      {"winner --players 1e30 --start 2e30 --every 3", "not a seat"},
      {"winner --roster no-such-file --every 3", "No such file"},
      {"winner --roster . --every 3", "Is a directory"},
      {"winner --roster - --every @- <<< a", "only once"},
      {"winner Sam Bo Sam --start sam --every 3", "seats 1, 3"},
      {"winner a b --start c --every 3", "not one of the players"},
      {"winner a b --start 2 --zero-based --every 3", "from 0 to 1"},
      {"winner a b --start a --first-out b --every 3", "give only one"},
      {"rig a b", "--who"},
  });
}

TEST(Typos, AreRefusedWhereTheyCannotBeMeant) {
  expect_refusals({
      {"order Ann Bo Cy --every 3, 1", "write the list with no spaces"},
      {"order --every 3, 1,4 Ann Bo Cy", "write the list with no spaces"},
      {"order Ann Bo Cy --every 3 ,1", "write the list with no spaces"},
      {"play Ann Bo --fuse 30, 10", "write the list with no spaces"},
      {"order Ann Bo Cy --every 2 –shuffle", "type --shuffle"},
      {"order Ann Bo Cy —every=2", "type --every"},
      {"serve —lan", "type --lan"},
      {"winner README.md --every 2", "put --roster before it"},
      {"serve 9000", "--port 9000"},
      {"order Ann Bo Cy --every 2 --zero-based=", "--zero-based=no"},
  });
}

TEST(Typos, AreOtherwiseRemarked) {
  for (const auto& [arguments, name] : Cases{{"Ann Bo Cy --every 2 --shuffle no", "no"},
                                             {"--shuffle no Ann Bo Cy --every 2", "no"},
                                             {"Ann Bo --rhyme eeny meeny miny moe", "meeny"},
                                             {"--rhyme eeny meeny miny moe", "meeny"},
                                             {"--every 3 1 Ann Bo", "1"},
                                             {"Mary Bo --every 2 --start Mary Ann", "Ann"},
                                             {"README.md Bo --every 2", "README.md"}}) {
    const Outcome outcome = shell("hotpotato order " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_TRUE(outcome.err.starts_with("hotpotato: '" + name + "' is taken as a player's name"))
        << arguments << ": " << outcome.err;
  }
}

TEST(Typos, AreNotSeenInOrdinaryNames) {
  for (const std::string arguments :
       {"--every 2 Ann Bo", "--zero-based Ann Bo --every 2", "--rhyme 'eeny meeny' Ann Bo",
        "Ann No J.R. –Bo --every 2", "--every 3, -- 1 README.md –shuffle"}) {
    const Outcome outcome = shell("hotpotato order " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments;
    EXPECT_EQ(outcome.err, "") << arguments;
  }
}

TEST(BadCounts, NameTheCause) {
  expect_refusals({
      {"winner a b", "--passes 3   three passes, then the holder is out"},
      {"winner a b", "--every 3    every third player is out"},
      {"winner a b --passes 1 --every 2", "only one of"},
      {"winner a b --every 0", "from 1 to"},
      {"winner a b --passes 2.5", "whole number"},
      {"winner a b --every 1,000", "write '1_000'"},
      {"winner a b --every 6..1", "write 1..6"},
      {"winner a b --every 2 --seed 2^64", "18,446,744,073,709,551,615"},
      {"winner a b --every 2 --survivors 3", "from 1 to 2"},
      {"order a b --every 2 --rounds 0", "from 1 to 2"},
      {"order a b --every 2 --rounds 2..1", "backwards"},
      {"rig a b --who a --from 5 --up-to 4", "from 5 to"},
  });
}

TEST(BadBatches, NameTheCause) {
  expect_refusals({
      {"winner --batch -", "the batch is empty"},
      {"winner --batch - <<< '7 2'", "line 1: the first row must name options"},
      {"winner --every 2 --batch - <<< 'players every'", "on the command line too"},
      {"winner --batch - <<< 'players players'", "two columns"},
      {"winner --batch - <<< 'players format'", "whole batch"},
      {"winner --batch <(printf 'roster,every\\nLICENSE\\0x,2')", "line 2 is not UTF-8 text"},
  });
}

TEST(Limits, AreNamedWithWhatToUseInstead) {
  expect_refusals({
      {"winner --players 1e10000 --every 2", "10,000 digits"},
      {"winner --players 4000000001 --every 1..2", "4,000,000,000"},
      {"order --players 4e9 --every 1e9", "work limit"},
      {"order --players 4e9 --every 1e9", "ask for fewer or earlier --rounds, use fewer players"},
      {"when --players 4e9 --every 1e9", "ask about one player with --who, use fewer players"},
      {"when --players 3e9 --every 300", "4096 MiB"},
      {"winner --players 16e8 --restart --every 1..1e9", "work limit"},
      {"winner --players 1e8 --every 1000003 --lives 15", "work limit"},
      {"winner --players 1e18 --every 1e12", "operations; use fewer players"},
      {"order --players 4000000001 --every 2", "order --rounds"},
      {"winner a b --every 1000000000000000001", "1,000,000,000,000,000,000"},
      {"winner --players 1e18 --every 1e12", "hours), and the work limit is 1e+11 operations"},
      {"when --players 1e18 --every 1e18 --who 5", "--no-limit"},
      {"order --players 1e9999 --every 2 --rounds 1..1e9999", "more than 1e+300 operations"},
      {"rig --players 1e8 --who 1 --up-to 1e9", "work limit"},
      {"simulate a b --passes 1e18", "use order or winner"},
      {"simulate --players 1e5 --passes 1", "the limit is 1024 MiB"},
  });
}

TEST(Limits, OfPlayHoldOnBothSides) {
  EXPECT_EQ(shell("hotpotato play --bots timid,bold --fuse 1").status, 0);
  EXPECT_EQ(shell("hotpotato play --bots timid,bold --fuse 3600 --to 1e6 >/dev/null").status, 0);
  expect_refusals({{"play --fuse 0", "from 1 to 3,600"},
                   {"play --fuse 3601", "from 1 to 3,600"},
                   {"play --to 1000001", "from 1 to 1,000,000"}});
}

TEST(Limits, LetThroughWhatIsQuickOrAskedFor) {
  EXPECT_EQ(shell("hotpotato simulate --players 13000 --passes 1 | head -1").out,
            "Starting Players\n");
  EXPECT_EQ(shell("hotpotato when --players 1e18 --every 1e15 --who 2e15").out, "2\n");
  EXPECT_EQ(shell("hotpotato order --players 4e9 --every 1,2 --rounds 2").out, "3\n");
  EXPECT_EQ(shell("hotpotato simulate a b --passes 1e18 --no-limit | head -1").out,
            "Starting Players\n");
}

TEST(Output, AFullDiskIsAFailure) {
  for (const std::string arguments :
       {"--help", "winner a b --passes 1", "order --players 1e6 --every 999"}) {
    const Outcome outcome = shell("hotpotato " + arguments + " >/dev/full");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "hotpotato: cannot write the output: No space left on device\n");
  }
}

TEST(Output, AClosedStandardErrorChangesNoResult) {
  EXPECT_EQ(shell("hotpotato winner a b 2>&-").status, 2);
  const Outcome seeded = shell("hotpotato winner a b --every 2..2 2>&-");
  EXPECT_EQ(seeded.status, 0);
  EXPECT_EQ(seeded.out, "a\n");
}

// dd leaves the pipe non-blocking, as some parent processes do.
TEST(Input, WaitsForANonBlockingPipe) {
  const std::string slowly = "| { dd iflag=nonblock count=0 status=none; hotpotato ";
  EXPECT_EQ(shell("{ sleep 0.3; echo Ann; } " + slowly + "winner --roster - --every 2; }").out,
            "Ann\n");
  EXPECT_EQ(shell("{ sleep 0.3; echo 9; } " + slowly + "play Ann Bo --fuse 5; }").status, 0);
}

TEST(Output, AClosedPipeEndsQuietly) {
  const Outcome outcome = shell("hotpotato order --players 1e8 --every 999 | head -2");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "999\n1998\n");
  EXPECT_EQ(outcome.err, "");
}

TEST(Help, ShowsEachCommandsOptionsAndExamplesThatWork) {
  EXPECT_TRUE(run({"--version"}).out.starts_with("hotpotato 2."));
  for (const cli::Runner& runner : cli::all_commands()) {
    const input::Command& command = runner.command;
    const std::string name(command.name);
    EXPECT_NE(run({"--help"}).out.find("\n  " + name), std::string::npos);
    const std::string help = run({name, "--help"}).out;
    for (const cli::Runner& other : cli::all_commands()) {
      for (const input::Option& option : other.command.options) {
        EXPECT_EQ(help.find("\n  --" + std::string(option.name) + " ") != std::string::npos,
                  command.find_option(option.name) != nullptr);
      }
    }
    if (questions::find_question(name) == nullptr) continue;  // The others need a user or files.
    for (const std::string_view example : command.examples) {
      EXPECT_EQ(shell("hotpotato " + std::string(example)).status, 0) << example;
    }
  }
}

}  // namespace
}  // namespace hotpotato::test
