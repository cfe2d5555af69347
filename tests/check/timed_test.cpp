// Marking the timed game. Each program here is tests/data/timed/python.txt, with a few of its words
// replaced.

#include <initializer_list>
#include <utility>

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;

using Changes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

class Timed : public Desk {
 protected:
  static std::string right_game() { return test::shell("cat tests/data/timed/python.txt").out; }

  std::string with(Changes changes, const std::string& options = "") const {
    std::string code = right_game();
    for (const auto& [from, to] : changes) code.replace(code.rfind(from), from.size(), to);
    write("hw.py", code);
    return check("--timed hw.py " + options);
  }

  std::string with(std::string_view from, std::string_view to) const { return with({{from, to}}); }
};

auto loses_one(const std::string& mistake, const std::string& words = "") {
  return testing::AllOf(HasSubstr(",fail,8,9," + mistake + ","), HasSubstr(words));
}

TEST_F(Timed, EveryReadingOfTheExercisePasses) {
  EXPECT_THAT(with({}), passes());
  EXPECT_THAT(with("fuse > 0", "fuse >= 0"), passes());
  EXPECT_THAT(with("randint(1, 180)", "randint(0, 179)"), passes());
  EXPECT_THAT(with({{"randint(1, 180)", "randint(2, 181)"}, {"fuse > 0", "fuse >= 0"}}), passes());
  EXPECT_THAT(with("randint(1, 180)", "uniform(1, 180)"), passes());
  EXPECT_THAT(with({{"0, draw()", "0, (first := draw())"}, {"fuse = draw()", "fuse = first"}}),
              passes());
  EXPECT_THAT(with("at, fuse = 0,", "at, fuse = random.randrange(count),"), passes());
  EXPECT_THAT(with("while count < 2: count = int(input(\"How many players? \"))",
                   "count = max(2, int(input(\"How many players? \")))"),
              passes());
}

TEST_F(Timed, AnyWordsWillDo) {
  EXPECT_THAT(with({{"How many players?", "¿Cuántos?"},
                    {"Name of player", "Jugador"},
                    {"{name}, how many seconds (1-10)?", "¿Cuánto tiempo, {name}?"},
                    {"is safe", "sigue"},
                    {"is out", "pierde"},
                    {"wins", "gana"},
                    {"Again? Type stop to end. \") == \"stop\"", "¿Otra? (Sí/No)\") != \"Sí\""}}),
              passes());
  EXPECT_THAT(with("(1-10)? ", "(1-10)? Next is {circle[(at + 1) % len(circle)]}"), passes());
  EXPECT_THAT(with("{name}, how", "{name} has it.\\nIn: {sorted(circle)}\\nHow"), passes());
  EXPECT_THAT(with("name, \"is out!\"", "\"Boom! You are out.\""), passes());
  EXPECT_THAT(with("print(name, \"is out!\")", "pass"), passes());
  EXPECT_THAT(with("print(name, \"is safe.\")", "pass"), passes());
  EXPECT_THAT(with("\"is out!\"", "''.join(random.choices('abcdefgh', k=5))"), passes());
}

TEST_F(Timed, MenusAndPausesAreAnswered) {
  EXPECT_THAT(with("while True:", "while input('Play a game? (y/n) ') == 'y':"), passes());
  EXPECT_THAT(with({{"while True:", "while int(input('1. Play\\n2. Quit\\nChoice: ')) == 1:"},
                    {"if input(", "if ("}}),
              passes());
  EXPECT_THAT(with("while True:", "input('Press Enter to start')\nwhile True:"), passes());
  EXPECT_THAT(with("at %= len(circle)", "at %= len(circle); input('Press Enter')"), passes());
}

TEST_F(Timed, ASlipInTheHoldsCostsOneRequirement) {
  EXPECT_THAT(with("hold < 1 or ", ""), loses_one("hold-range", "holds of 0"));
  EXPECT_THAT(with(" or hold > 10", ""), loses_one("hold-range"));
  EXPECT_THAT(with("hold < 1 or", "hold >= 1 or hold < 1 or"), loses_one("hold-ignored"));
  EXPECT_THAT(with("fuse -= hold", "fuse -= 1"), loses_one("hold-ignored"));
  EXPECT_THAT(with("hold < 1 ", "hold <= 1 "), loses_one("hold-ignored", "but holds of 1 "));
  EXPECT_THAT(with("hold > 10", "hold > 8"), loses_one("hold-ignored", "but holds of 9 "));
}

TEST_F(Timed, ASlipInTheFuseCostsOneRequirement) {
  EXPECT_THAT(with("1, 180", "1, 150"), loses_one("fuse-range", "--fuse 1..150"));
  EXPECT_THAT(with("1, 180", "1, 200"), loses_one("fuse-range"));
  EXPECT_THAT(with("1, 180", "60, 180"), loses_one("fuse-range"));
  EXPECT_THAT(with("import random", "import random; random.seed(1)"),
              loses_one("fuse-range", "Is your generator seeded?"));
  EXPECT_THAT(with("fuse = draw()", "pass"), loses_one("fuse-range", "caught at the first hold"));
  EXPECT_THAT(with("fuse = draw()", "fuse = 180"), loses_one("fuse-range"));
}

TEST_F(Timed, AnotherRangeIsOfferedAndThenJudged) {
  EXPECT_THAT(with("1, 180", "10, 30"), loses_one("fuse-range", "--fuse 10..30"));
  EXPECT_THAT(with({{"1, 180", "10, 30"}}, "--fuse 10..30"), passes());
  EXPECT_THAT(with({{"1, 180", "10, 25"}}, "--fuse 10..30"), loses_one("fuse-range"));
  EXPECT_THAT(with({{"1, 180", "1, 5"}}, "--fuse 1..5"), passes());
}

TEST_F(Timed, ASlipInTheCircleCostsOneRequirement) {
  EXPECT_THAT(with("fuse = draw()", "fuse, at = draw(), 0"), loses_one("turn-order"));
  EXPECT_THAT(with("fuse = draw()", "fuse, at = draw(), at + 1"), loses_one("turn-order"));
  EXPECT_THAT(with("at += 1", "pass"), loses_one("turn-order"));
  EXPECT_THAT(with("len(circle) > 1", "len(circle) == count"), loses_one("stops-early"));
  EXPECT_THAT(with("len(circle) > 1", "len(circle) > 2"), is("fail", ",stops-early,"));
  EXPECT_THAT(with({{"len(circle) > 1", "circle"},
                    {"%= len(circle)", "%= len(circle) or 1"},
                    {"circle[0]", "name"}}),
              is("fail", "was left, but the game went on"));
}

TEST_F(Timed, ASlipInANameCostsOneRequirement) {
  EXPECT_THAT(with("name, \"is out", "circle[at - 1], \"is out"), loses_one("wrong-name"));
  EXPECT_THAT(with("circle[0], \"wins", "name, \"wins"), loses_one("wrong-name"));
  EXPECT_THAT(with("circle[0], \"wins", "\"Game over"), loses_one("wrong-name"));
  EXPECT_THAT(with(": \"))", ": \").split()[0])"), loses_one("name-cut"));
  EXPECT_THAT(with("count < 2", "count < 1"), loses_one("too-few-players"));
}

TEST_F(Timed, ASlipInPlayingAgainCostsOneRequirement) {
  EXPECT_THAT(with("== \"stop\"", "!= \"stop\""),
              loses_one("replay", "'stop' should make it quit"));
  EXPECT_THAT(with("== \"stop\"", "or True"), loses_one("replay", "play again"));
  EXPECT_THAT(with("    circle = []\n", ""), loses_one("replay", "did not begin afresh"));
  EXPECT_THAT(with("if input(", "if not print("), loses_one("replay leftover-newline"))
      << "It prints the question, and does not wait.";
}

TEST_F(Timed, TheFirstHolderIsAlwaysCaught) {
  const Changes crash{{"at, fuse = 0,", "passes = 0; at, fuse = 0,"},
                      {"at += 1", "at += 1; passes += 1"},
                      {"del circle[at]", "del circle[at]; 1 / passes"}};
  EXPECT_THAT(with(crash), loses_one("crashes", "ZeroDivisionError"));
}

TEST_F(Timed, AHangIsFoundAtItsLine) {
  write("hw.py", "input('How many? ')\nwhile True: pass\n");
  EXPECT_THAT(shell("hotpotato check --timed hw.py --seconds 1 --format csv").out,
              is("fail", "When '5' was typed at 'How many?', your program was still running"));
}

TEST_F(Timed, AGameThatNeverEndsIsNotToldThatNobodyWentOut) {
  EXPECT_THAT(with("del circle[at]", "pass"), is("fail", "A player was out, but the game went on"));
  EXPECT_THAT(with("fuse -= hold", "pass"), is("fail", "the game was still going"));
}

TEST_F(Timed, WhatCannotBeKnownIsUnchecked) {
  EXPECT_THAT(with("is out!", "is safe."), is("unchecked", "was caught, but your program said"));
  EXPECT_THAT(with("{name}, how", "How"), is("unchecked", "whose turn it is"));
  EXPECT_THAT(with("random.randint(1, 180)", "1 + __import__('time').monotonic_ns() // 99 % 180"),
              is("unchecked", "We could not fix its chance"));
}

TEST_F(Timed, ACommandIsJudgedIfItUsesTheSeed) {
  const auto run = [&](const std::string& start) {
    write("hw.py", start + right_game());
    return check("--timed --run 'python3 -S hw.py'");
  };
  EXPECT_THAT(run(""), is("unchecked", "HOTPOTATO_SEED"));
  EXPECT_THAT(run("import os, random; random.seed(os.environ['HOTPOTATO_SEED'])\n"), passes());
}

TEST_F(Timed, OneFileAlwaysGetsOneReport) {
  EXPECT_EQ(with("1, 180", "1, 100"), with("1, 180", "1, 100"));
}

TEST_F(Timed, ACountingGameThatUsesChanceIsToldSoInTheSameWordsEachTime) {
  const std::string code = "import random\ndef hot_potato(names, num): return random.choice(names)";
  EXPECT_THAT(check("hw.py", code), HasSubstr("Does your code use chance?"));
  EXPECT_EQ(check("hw.py", code), check("hw.py", code));
}

}  // namespace
}  // namespace hotpotato::test
