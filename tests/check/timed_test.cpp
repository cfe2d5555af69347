// Marking the timed game, with a student's program that is only an object.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <span>

#include "check/timed/fuses.hpp"
#include "check/timed/judge.hpp"
#include "hotpotato/detail/random.hpp"

namespace hotpotato::check {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

enum class Quirk {
  none,
  // These are right.
  equal_is_safe,
  one_fuse_a_game,
  seeds_with_the_clock,
  exits_on_one_player,
  asks_in_spanish,
  names_the_next_too,
  // These are wrong.
  takes_one_player,
  back_to_first,
  skips_a_turn,
  stops_after_one_catch,
  takes_zero,
  takes_large_holds,
  short_fuses,
  long_fuses,
  fixed_fuse,
  never_resets_fuse,
  never_quits,
  never_replays,
  keeps_the_winner,
  cuts_names,
  tiny_fuse_never_reset,
  keeps_the_head,
  crashes_on_first_catch,
  crashes_on_first_catch_of_a_run,
  crashes_on_zero,
  skips_first_name,
  skips_last_question,
};

class Program : public Dialog {
 public:
  Program(Quirk quirk, std::uint64_t seed)
      : quirk_(quirk), random_(seed, detail::Stream::schedule) {}

  Screen start() override {
    circle_.clear();
    has_passed_ = false;
    return ask_count();
  }

  Screen type(std::string_view line) override { return (this->*take_)(std::string(line)); }

  void wait_a_second() override { clock_fuse_ = random_.between(1, 180); }

 private:
  using enum Quirk;

  Screen ask(const std::string& text, Screen (Program::*take)(const std::string&)) {
    take_ = take;
    return {Screen::State::waiting, text};
  }

  static Screen crash() { return {Screen::State::crashed, "A long trace", "NullPointerException"}; }

  Screen ask_count() { return ask("How many players?\n", &Program::take_count); }

  Screen take_count(const std::string& line) {
    players_ = std::stoul(line) + circle_.size();
    if (players_ < 2 && quirk_ == exits_on_one_player) return {Screen::State::exited, "Too few."};
    if (players_ < 2 && quirk_ != takes_one_player) return ask_count();
    if (quirk_ != skips_first_name) return ask("Name of player 1: ", &Program::take_name);
    Screen screen = take_name("");
    screen.text.insert(0, "Name of player 1: ");
    return screen;
  }

  Screen take_name(const std::string& line) {
    circle_.push_back(quirk_ == cuts_names ? line.substr(0, line.find(' ')) : line);
    if (circle_.size() < players_) {
      return ask(fmt::format("Name of player {}: ", circle_.size() + 1), &Program::take_name);
    }
    at_ = 0;
    stays_ = 0;
    players_ = circle_.size();
    if (quirk_ == crashes_on_first_catch) has_passed_ = false;
    game_fuse_ = draw();
    fuse_ = game_fuse_;
    return go_on("");
  }

  int draw() {
    if (quirk_ == fixed_fuse) return 95;
    if (quirk_ == seeds_with_the_clock) return static_cast<int>(clock_fuse_);
    if (quirk_ == tiny_fuse_never_reset) return static_cast<int>(random_.between(1, 3));
    if (quirk_ == short_fuses) return static_cast<int>(random_.between(1, 60));
    return static_cast<int>(random_.between(1, quirk_ == long_fuses ? 300 : 180));
  }

  Screen take_hold(const std::string& line) {
    int hold = std::stoi(line);
    if (hold == 0 && quirk_ == crashes_on_zero) return crash();
    if (hold < 1 && quirk_ != takes_zero) hold = 10;
    if (hold > 10 && quirk_ != takes_large_holds) hold = 10;
    fuse_ -= hold;
    const std::string name = circle_[at_];
    if (fuse_ > 0 || (fuse_ == 0 && quirk_ == equal_is_safe)) {
      ++at_;
      has_passed_ = true;
      return go_on(name + " is safe.\n");
    }
    const bool needs_a_pass =
        quirk_ == crashes_on_first_catch || quirk_ == crashes_on_first_catch_of_a_run;
    if (needs_a_pass && !has_passed_) return crash();
    if (quirk_ == keeps_the_head && at_ == 0 && circle_.size() < players_) {
      ++stays_;
      ++at_;
    } else {
      circle_.erase(circle_.begin() + static_cast<std::ptrdiff_t>(at_));
    }
    if (quirk_ == back_to_first) at_ = 0;
    if (quirk_ == skips_a_turn) ++at_;
    if (quirk_ == stops_after_one_catch) circle_.resize(1);
    const bool resets = quirk_ != never_resets_fuse && quirk_ != tiny_fuse_never_reset;
    if (resets) fuse_ = quirk_ == one_fuse_a_game ? game_fuse_ : draw();
    return go_on(name + " is out!\n");
  }

  Screen go_on(const std::string& news) {
    at_ %= circle_.size();
    const std::string& name = circle_[at_];
    if (circle_.size() == 1 + stays_) {
      const std::string ending = news + name + " wins!\n";
      if (quirk_ == never_replays) return {Screen::State::exited, ending};
      if (quirk_ == skips_last_question) return {Screen::State::exited, ending + "Again?"};
      if (quirk_ == asks_in_spanish) {
        return ask(ending + "¿Otra vez? (Sí/No)", &Program::take_again);
      }
      return ask(ending + "Again? Type stop to end.\n", &Program::take_again);
    }
    std::string question = name + ", how many seconds (1-10)?";
    if (quirk_ == asks_in_spanish) question = "¿Cuánto tiempo, " + name + "?";
    if (quirk_ == names_the_next_too) question += " Next is " + circle_[(at_ + 1) % circle_.size()];
    return ask(news + question, &Program::take_hold);
  }

  Screen take_again(const std::string& line) {
    const bool quits = quirk_ == asks_in_spanish ? line != "Sí" : line == "stop";
    if (quits && quirk_ != never_quits) return {Screen::State::exited, "Goodbye\n"};
    if (quirk_ != keeps_the_winner) circle_.clear();
    return ask_count();
  }

  Quirk quirk_;
  detail::Random random_;
  std::uint64_t clock_fuse_ = random_.between(1, 180);
  Screen (Program::*take_)(const std::string&) = nullptr;
  std::vector<std::string> circle_;
  std::size_t players_ = 0;
  std::size_t at_ = 0;
  std::size_t stays_ = 0;  // Players who are out, but still in the circle.
  bool has_passed_ = false;
  int game_fuse_ = 0;
  int fuse_ = 0;
};

Report judged(Quirk quirk, std::uint64_t seed) {
  Program program(quirk, seed);
  return judge_timed(program, /*seconds_for_games=*/3600);
}

// --gtest_repeat=N tries other seeds.
std::uint64_t next_seed() {
  static std::uint64_t seed = 0;
  return ++seed;
}

TEST(Timed, PassesEveryReadingOfTheExercise) {
  using enum Quirk;
  for (const Quirk quirk : {none, equal_is_safe, one_fuse_a_game, seeds_with_the_clock,
                            exits_on_one_player, asks_in_spanish, names_the_next_too}) {
    const Report report = judged(quirk, next_seed());
    EXPECT_EQ(report.verdict(), Verdict::pass)
        << static_cast<int>(quirk) << ": " << report.findings.front();
  }
}

TEST(Timed, NamesEachMistakeAndNoOther) {
  using enum Quirk;
  const std::vector<std::pair<Quirk, std::string_view>> mistakes{
      {takes_one_player, "too-few-players"},
      {back_to_first, "turn-order"},
      {skips_a_turn, "turn-order"},
      {stops_after_one_catch, "stops-early"},
      {takes_zero, "hold-range"},
      {takes_large_holds, "hold-range"},
      {short_fuses, "fuse-range"},
      {long_fuses, "fuse-range"},
      {fixed_fuse, "fuse-range"},
      {never_resets_fuse, "fuse-range"},
      {never_quits, "replay"},
      {never_replays, "replay"},
      {keeps_the_winner, "replay"},
      {cuts_names, "name-cut"},
      {tiny_fuse_never_reset, "fuse-range"},
      {keeps_the_head, "turn-order"},
      {crashes_on_first_catch, "crashes"},
      {crashes_on_first_catch_of_a_run, "crashes"},
      {crashes_on_zero, "hold-range"},
      {skips_first_name, "leftover-newline"}};
  for (const auto& [quirk, mistake] : mistakes) {
    EXPECT_THAT(judged(quirk, next_seed()).mistakes, ElementsAre(mistake))
        << static_cast<int>(quirk);
  }
}

TEST(Timed, AQuestionThatIsPassedByIsALeftoverNewline) {
  const Report report = judged(Quirk::skips_last_question, next_seed());
  EXPECT_THAT(report.mistakes, ElementsAre("replay", "leftover-newline"));
  EXPECT_THAT(report.findings.front(), testing::HasSubstr("nextLine after nextInt"));
}

TEST(Timed, WhatWasNotTestedEarnsNoPoint) {
  const Report report = judged(Quirk::back_to_first, next_seed());
  EXPECT_EQ(report.passed(), 4);
  EXPECT_THAT(
      report.findings.back(),
      testing::HasSubstr(
          "no point: whether it plays until one player is left; whether it draws the fuse"));
}

TEST(Timed, WithNoFaultAndNoTimeToSeeALongFuseItIsUnchecked) {
  Program program(Quirk::short_fuses, next_seed());
  EXPECT_EQ(judge_timed(program, /*seconds_for_games=*/0).verdict(), Verdict::unchecked);
}

TEST(Timed, ARareCrashCostsOnePointAndShowsWhatLedToIt) {
  const Report report = judged(Quirk::crashes_on_first_catch_of_a_run, 1);
  EXPECT_EQ(report.passed(), 6);
  ASSERT_GE(report.dialog.size(), 2);
  EXPECT_THAT(
      std::span(report.dialog).last(2),
      ElementsAre(testing::EndsWith("how many seconds (1-10)?"), testing::StartsWith("> ")));
}

TEST(Timed, WhatTheExerciseLeavesOpenOnlyEarnsAdvice) {
  EXPECT_THAT(judged(Quirk::none, 1).advice, IsEmpty());
  EXPECT_THAT(judged(Quirk::exits_on_one_player, 1).advice,
              ElementsAre(testing::HasSubstr("It could ask again")));
}

TEST(Timed, TheChanceOfARunOfLuckIsBinomial) {
  EXPECT_DOUBLE_EQ(chance_of_at_least(3, 4, 0.5), 5.0 / 16);
  EXPECT_DOUBLE_EQ(chance_of_at_least(0, 4, 0.25), 1);
  EXPECT_DOUBLE_EQ(chance_of_at_least(2, 2, 0.1), 0.01);
}

}  // namespace
}  // namespace hotpotato::check
