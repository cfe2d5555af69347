// Marking the counting game, with solutions that are lambdas.

#include <gmock/gmock.h>

#include "check/counting/judge.hpp"
#include "check/words.hpp"
#include "common/mistakes.hpp"

namespace hotpotato::check {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Question {
  std::vector<std::string> names;
  std::uint64_t count;
};

using Solution = std::function<Reply(const Question&)>;

Reply giving(const std::string& text) { return {.value = {Value::Type::text, text}}; }

Reply played(const Question& game, mistakes::Slips slips = mistakes::none) {
  return giving(game.names[mistakes::answer_of(game.names.size(), game.count, slips) - 1]);
}

Report judged(const Solution& solution, bool counts_holder = false) {
  const Callable function{
      .name = "hot_potato",
      .file = "hw.cpp",
      .parameters = {{"names", Parameter::Type::names}, {"num", Parameter::Type::number}}};
  CountingJudge judge({.counts_holder = counts_holder}, {.sources = {{"hw.cpp", "while"}}},
                      {.callables = {function}});
  while (true) {
    const std::variant<Request, Report> step = judge.next();
    if (const Report* report = std::get_if<Report>(&step)) return *report;
    const std::vector<std::string>& arguments = std::get<Request>(step).arguments;
    const auto players = std::ranges::count(arguments[0], ',') + 1;
    judge.take(solution({player_names(players), std::stoull(arguments[1])}));
  }
}

Report judged(mistakes::Slips slips, bool counts_holder = false) {
  return judged([slips](const Question& game) { return played(game, slips); }, counts_holder);
}

TEST(Counting, ARightSolutionPassesInItsOwnConventionOnly) {
  const Report report = judged(mistakes::none);
  EXPECT_EQ(report.verdict(), Verdict::pass);
  EXPECT_EQ(report.passed(), 24);
  EXPECT_THAT(report.advice, IsEmpty());
  EXPECT_EQ(judged(mistakes::one_pass_short, true).verdict(), Verdict::pass);
  EXPECT_THAT(judged(mistakes::none, true).advice, ElementsAre(HasSubstr("--counts passes")));
}

TEST(Counting, TellsEveryMistakeFromTheOthers) {
  for (const mistakes::Mistake& mistake : mistakes::all) {
    EXPECT_THAT(judged(mistake.slip).mistakes, ElementsAre(mistake.name));
  }
  EXPECT_THAT(judged(mistakes::one_pass_short | mistakes::restarts).mistakes,
              ElementsAre("one-pass-short", "restarts"));
}

TEST(Counting, NearMeansThatItPlaysTheGameWithOneMistake) {
  EXPECT_TRUE(judged(mistakes::restarts).is_near());
  EXPECT_FALSE(judged(mistakes::restarts | mistakes::one_pass_short).is_near());
  EXPECT_FALSE(judged([](const Question& game) { return giving(game.names.front()); }).is_near());
}

TEST(Counting, NamesNoMistakeThatOneAnswerContradicts) {
  const Report report = judged([](const Question& game) {
    return played(game, game.names.size() == 300 ? mistakes::none : mistakes::one_pass_short);
  });
  EXPECT_EQ(report.verdict(), Verdict::fail);
  EXPECT_THAT(report.mistakes, IsEmpty());
}

TEST(Counting, ShrinksToAGameThatIsNotOnItsList) {
  const Report report = judged([](const Question& game) {
    const bool is_wrong = game.names.size() > 20;
    return is_wrong ? Reply{.error = Error{"full"}} : played(game);
  });
  EXPECT_EQ(report.command, "hotpotato simulate --players 21 --passes 9");
  EXPECT_THAT(report.mistakes, ElementsAre("crashes"));
}

TEST(Counting, NoLuckySolutionPasses) {
  const std::vector<std::function<void(Question&)>> misreadings{
      [](Question& game) { game.count = 7; },
      [](Question& game) { game.count %= game.names.size(); },
      [](Question& game) { game.count %= 256; },
      [](Question& game) { game.names.resize(game.names.front().size()); },
      [](Question& game) { game.names.resize(std::min<std::size_t>(game.names.size(), 100)); },
      [](Question& game) { std::ranges::sort(game.names); }};
  for (const auto& misread : misreadings) {
    const auto solution = [&](Question game) {
      misread(game);
      return played(game);
    };
    EXPECT_EQ(judged(solution).verdict(), Verdict::fail);
  }
}

TEST(Counting, ASentenceMayNameTheLosersBeforeTheWinner) {
  const auto with = [](const std::string& before) {
    return judged([&](const Question& game) { return giving(before + played(game).value.text); });
  };
  EXPECT_EQ(with("Out: Ann, Bo. Winner: ").verdict(), Verdict::pass);
  EXPECT_EQ(with("Ann, Bo, ").verdict(), Verdict::fail);
}

TEST(Counting, NoPassesAndOnePlayerOnlyEarnAdvice) {
  const Report report = judged([](const Question& game) {
    const bool is_odd = game.count == 0 || game.names.size() == 1;
    return is_odd ? Reply{.limit = "did not end"} : played(game);
  });
  EXPECT_EQ(report.verdict(), Verdict::pass);
  EXPECT_THAT(report.advice, ElementsAre(HasSubstr("With Ann and 3"), HasSubstr("0 passes")));
}

TEST(Counting, PlaysNoOtherGameAfterAHang) {
  int hangs_waited_for = 0;
  const Report report = judged([&](const Question& game) {
    if (game.names.size() != 4) return played(game);
    ++hangs_waited_for;
    return Reply{.limit = "did not end"};
  });
  EXPECT_THAT(report.mistakes, ElementsAre("hangs"));
  EXPECT_EQ(report.passed(), 5);
  EXPECT_EQ(hangs_waited_for, 2);  // The second, in a new process, rules out leftover state.
}

}  // namespace
}  // namespace hotpotato::check
