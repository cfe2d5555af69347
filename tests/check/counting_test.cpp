// Marking the counting game, with solutions that are lambdas.

#include <gmock/gmock.h>

#include "check/counting/judge.hpp"
#include "check/report/class_fit.hpp"
#include "check/report/writers.hpp"
#include "common/mistakes.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Question {
  std::vector<std::string> names;
  std::uint64_t count;
  bool is_hurried;
};

using Solution = std::function<Reply(const Question&)>;

Reply giving(const std::string& text) { return {.value = {Value::Type::text, text}}; }

Reply played(const Question& game, mistakes::Deviations deviations = mistakes::none) {
  return giving(game.names[mistakes::answer_of(game.names.size(), game.count, deviations) - 1]);
}

Report judged(const Solution& solution,
              const Exercise& exercise = {.counts_holder = false, .most_players = 300}) {
  const Callable function{
      .name = "hot_potato",
      .file = "hw.cpp",
      .parameters = {{"names", Parameter::Type::names}, {"num", Parameter::Type::number}}};
  CountingJudge judge(exercise, {.sources = {{"hw.cpp", "while"}}},
                      {.callables = {function}, .watches_memory = true});
  while (true) {
    const std::variant<Request, Report> step = judge.next();
    if (const Report* report = std::get_if<Report>(&step)) return *report;
    const std::vector<std::string>& arguments = std::get<Request>(step).arguments;
    std::vector<std::string> names;
    for (const std::string_view piece : split(arguments[0], '"')) {
      if (!contains_any(piece, "[,]")) names.emplace_back(piece);
    }
    judge.take(solution(
        {names, std::stoull(arguments[1]), std::get<Request>(step).cpu_seconds.has_value()}));
  }
}

Report judged(mistakes::Deviations deviations, bool counts_holder = false) {
  return judged([deviations](const Question& game) { return played(game, deviations); },
                {.counts_holder = counts_holder});
}

TEST(Counting, ARightSolutionPassesInItsOwnConventionOnly) {
  const Report report = judged(mistakes::none);
  EXPECT_EQ(report.verdict(), Verdict::pass);
  EXPECT_EQ(report.passed(), 24);
  EXPECT_THAT(report.advice, IsEmpty());
  EXPECT_EQ(judged(mistakes::one_pass_short, true).verdict(), Verdict::pass);
  EXPECT_THAT(message_of(judged(mistakes::none, true)), HasSubstr("check it with --counts passes"));
}

Reply every_with_room_for_64(const Question& game) {
  return game.names.size() > 64 ? Reply{.error = Error{"full"}}
                                : played(game, mistakes::one_pass_short);
}

TEST(Counting, OptionsThatWereLeftOutExcuseAFailureTogether) {
  const Report report = judged(every_with_room_for_64, {});
  EXPECT_EQ(report.verdict(), Verdict::unchecked);
  EXPECT_EQ(flags_of(report.right_with), "--counts every --most-players 64");
  EXPECT_THAT(message_of(report), HasSubstr("With Ann and Bo and 1 pass, Ann should win"));
  EXPECT_THAT(message_of(report), HasSubstr("check it with --counts passes --most-players 300"));
  EXPECT_EQ(judged(every_with_room_for_64, {.counts_holder = false}).verdict(), Verdict::fail);
  EXPECT_EQ(judged(every_with_room_for_64, {.most_players = 300}).verdict(), Verdict::fail);
  EXPECT_EQ(judged(every_with_room_for_64, {.counts_holder = true, .most_players = 64}).verdict(),
            Verdict::pass);
}

TEST(Counting, RoomForFewerThanTenIsNoExcuse) {
  const auto small = [](const Question& game) {
    return game.names.size() > 9 ? Reply{.error = Error{"full"}} : played(game);
  };
  EXPECT_EQ(judged(small, {}).verdict(), Verdict::fail);
}

TEST(Counting, ALeastCountMustBeStated) {
  const auto not_for_one = [](const Question& game) {
    return game.count == 1 ? giving("nobody") : played(game, mistakes::one_pass_short);
  };
  const Report report = judged(not_for_one, {.counts_holder = true});
  EXPECT_EQ(report.verdict(), Verdict::fail);
  EXPECT_EQ(flags_of(report.right_with), "--least-count 2");
  EXPECT_EQ(judged(not_for_one, {.counts_holder = true, .least_count = 2}).passed(), 23);
  EXPECT_EQ(judged(not_for_one, {.counts_holder = true, .least_count = 50}).passed(), 24);
}

TEST(Counting, MisuseOfMemoryFailsRightAnswersNearly) {
  const Report report = judged([](const Question& game) {
    Reply reply = played(game);
    reply.misuse = Error{"it reads memory that was freed"};
    return reply;
  });
  EXPECT_EQ(report.verdict(), Verdict::fail);
  EXPECT_THAT(report.mistakes, ElementsAre("memory-error"));
  EXPECT_TRUE(report.is_near());
}

TEST(Counting, GoingWrongOnlyForNamesakesEarnsAdvice) {
  const Report report = judged([](Question game) {
    for (std::size_t at = 0; game.names.size() > 1;) {
      at = (at + game.count) % game.names.size();
      game.names.erase(std::ranges::find(game.names, game.names[at]));
    }
    return giving(game.names.front());
  });
  EXPECT_EQ(report.verdict(), Verdict::pass);
  EXPECT_THAT(report.advice, ElementsAre(HasSubstr("two players share a name")));
}

TEST(Counting, AClassShowsWhichOptionsItFits) {
  const Report passes = judged([](const Question& game) { return played(game); }, {});
  const Report every =
      judged([](const Question& game) { return played(game, mistakes::one_pass_short); }, {});
  const auto fit_of = [](const std::vector<Report>& reports) {
    const ClassFit fit = fit_of_class(reports).value_or(ClassFit());
    return std::tuple(flags_of(fit.settings), fit.right, fit.waiting);
  };
  EXPECT_THAT(fit_of({passes, every, every, {}}), testing::FieldsAre("--counts every", 2, 2));
  EXPECT_THAT(fit_of({passes, passes, every}), testing::FieldsAre("--counts passes", 2, 1));
  EXPECT_THAT(fit_of({passes, {}}), testing::FieldsAre("", 0, 0));
}

TEST(Counting, TellsEveryMistakeFromTheOthers) {
  for (const mistakes::Mistake& mistake : mistakes::all) {
    EXPECT_THAT(judged(mistake.deviation).mistakes, ElementsAre(mistake.name));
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
    return played(game, game.names.size() == 290 ? mistakes::none : mistakes::one_pass_short);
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
  EXPECT_EQ(with("Ann, Bo, ").verdict(), Verdict::unchecked);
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
    if (!game.is_hurried) ++hangs_waited_for;
    return Reply{.limit = "did not end"};
  });
  EXPECT_THAT(report.mistakes, ElementsAre("hangs"));
  EXPECT_EQ(report.passed(), 5);
  EXPECT_EQ(hangs_waited_for, 2);  // The second, in a new process, rules out leftover state.
}

}  // namespace
}  // namespace hotpotato::check
