#include "check/counting/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/bindings.hpp"
#include "check/counting/candidates.hpp"
#include "check/counting/doubts.hpp"
#include "check/counting/games.hpp"
#include "check/counting/mending.hpp"
#include "check/counting/stories.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

// Only advice or a smaller example depends on such a game, so it is not worth a long wait.
constexpr double cpu_seconds_for_extras = 0.15;

constexpr mistakes::Slips ignores_the_count = mistakes::stack | mistakes::no_passes;

class Feedback {
 public:
  Feedback(const Grade& grade, Examination& exam) : grade_(grade), form_(grade.form), exam_(exam) {}

  Report write(const std::optional<std::string>& doubt) {
    introduce();
    if (doubt) {
      report_.findings.push_back(*doubt);
      if (grade_.is_right()) return report_;
      const std::optional<Diagnostic>& trouble = first_wrong().heard->trouble;
      if (trouble) report_.error_line = trouble->line;
      if (trouble && trouble->excuse && !exam_.listing.version.empty()) {
        report_.findings.back() += " " + tried_with(exam_.listing.version);
      }
      const bool is_told = (trouble && trouble->excuse) || !report_.right_with.empty();
      if (!is_told) report_.findings.push_back(story(first_wrong()));
      return report_;
    }
    add_cases();
    if (grade_.is_right()) {
      report_.findings.push_back(fmt::format("All {} games were right.", report_.cases()));
      advise();
    } else {
      explain(shrunk(first_wrong()));
    }
    return report_;
  }

 private:
  std::string story(const Trial& trial) const { return story_of(trial, form_, exam_); }

  const Trial& first_wrong() const {
    return *std::ranges::find(grade_.trials, false, &Trial::is_right);
  }

  Trial play_extra(Game game) {
    Call call = call_of(form_, game, exam_);
    call.is_afresh = grade_.is_afresh;
    call.keeps_print = true;
    call.cpu_seconds = cpu_seconds_for_extras;
    return trial_of(game, exam_.ask(call), form_, exam_);
  }

  void introduce() {
    const Callable& callable = exam_.listing.callables[form_.callable];
    const bool is_function = !exam_.is_program(form_.callable);
    report_.tried = printable(is_function ? callable.name + " in " + callable.file : callable.file);
    if (grade_.has_other_convention(exam_)) {
      if (!grade_.diagnosis->mistakes.empty())
        report_.right_with.push_back({"counts", exam_.counts_holder() ? "passes" : "every"});
      if (grade_.diagnosis->has_other_seats)
        report_.right_with.push_back({"seats-from", exam_.first_seat() == 0 ? "1" : "0"});
    }
    name_what_was_passed_over(callable);
    if (form_.is_declared) return;
    report_.form = words_of_form(form_, exam_);
    const Call call = first_probe(form_.callable, form_.binding, exam_);
    report_.example = describe_form(form_, exam_) + " " +
                      story_of_call(call, exam_.ask(call), form_.reader.is_printed(), exam_);
  }

  void name_what_was_passed_over(const Callable& checked) {
    std::vector<Callable> others = exam_.listing.callables;
    std::erase_if(others, [&](const Callable& other) {
      return other.file == checked.file || !exam_.submission.may_hold_solution(other.file) ||
             is_a_test(other.file) || rank_of(other, exam_.exercise.function) < 2;
    });
    if (others.empty() || exam_.is_program(form_.callable)) return;
    report_.advice.push_back(
        fmt::format("Only {} was checked, and not {}.", report_.tried, list_of_callables(others)));
  }

  void add_cases() {
    const std::vector<Game> games = games_to_mark(exam_.exercise);
    for (std::size_t index = 0; index < games.size(); ++index) {
      Check check{Check::Topic::game, title_of_game(games[index], exam_), Check::Result::not_tested,
                  "Not tried after a hang."};
      if (index < grade_.trials.size()) {
        const Trial& trial = grade_.trials[index];
        check.result = trial.is_right ? Check::Result::met : Check::Result::failed;
        check.remark = trial.is_right ? "" : story(trial);
      }
      report_.checks.push_back(check);
    }
  }

  // A wrong game that can be followed by hand, or else the smallest circle that goes wrong.
  Trial shrunk(Trial wrong) {
    constexpr std::size_t small = 8;
    if (wrong.heard->has_hung()) return wrong;
    const std::uint64_t one_pass = exam_.counts_holder() ? 2 : 1;
    for (std::size_t players = 2; players <= std::min(wrong.game.players, small); ++players) {
      for (std::uint64_t count = one_pass; count < one_pass + small; ++count) {
        Trial trial = play_extra({players, count});
        if (trial.heard->has_hung()) return wrong;
        if (!trial.is_right) return trial;
      }
    }
    for (std::size_t right_with = small; right_with + 1 < wrong.game.players;) {
      const Trial trial = play_extra({(right_with + wrong.game.players) / 2, wrong.game.count});
      if (trial.heard->has_hung()) break;
      if (trial.is_right) right_with = trial.game.players;
      if (!trial.is_right) wrong = trial;
    }
    return wrong;
  }

  void explain(const Trial& smallest) {
    report_.findings.push_back(story(smallest));
    const bool has_told_round = form_.reader.is_order() || smallest.heard->narration_fault;
    if (const auto round = first_wrong_round(smallest, form_, /*with_print=*/true, exam_);
        round && !has_told_round) {
      report_.findings.back() += " " + *round;
    }
    name_failures(smallest);
    name_wrong_game();
    report_.lines = mending_of(form_, exam_).lines;
    for (const Line& line : report_.lines) point_at(line);
    if (report_.mistakes.empty() && report_.lines.empty()) {
      report_.findings.push_back(last_hint(smallest));
    }
    if (room_of(grade_) && !exam_.exercise.most_players) {
      report_.advice.emplace_back(
          "It goes wrong only in large games. If your exercise promises no more than N players, "
          "check it with --most-players N.");
    }
    Call call = call_of(form_, smallest.game, exam_);
    call.is_afresh = true;
    call.keeps_print = true;
    std::vector<std::string> players = player_names(smallest.game.players);
    for (std::size_t index = 0; index < players.size() && uses_seats(form_, exam_); ++index) {
      players[index] = fmt::to_string(exam_.first_seat() + index);
    }
    report_.replay = {exam_.request_for(call), players, exam_.passes_in(smallest.game)};
    report_.command = command_for_game(smallest.game, form_, exam_);
  }

  void name_failures(const Trial& smallest) {
    std::vector<Trial> trials = grade_.trials;
    trials.insert(trials.begin(), smallest);
    const auto name_first = [&](std::string_view mistake, const auto& shows_it) {
      const auto found = std::ranges::find_if(trials, shows_it, &Trial::heard);
      if (found == trials.end()) return;
      report_.mistakes.push_back(mistake);
      if (found != trials.begin()) report_.findings.push_back(story(*found));
      if (found->heard->trouble) report_.error_line = found->heard->trouble->line;
    };
    name_first(crashes, [](const Heard* heard) { return heard->trouble.has_value(); });
    name_first(hangs, [](const Heard* heard) { return heard->has_hung(); });
    if (grade_.trials.back().heard->has_hung()) {
      report_.findings.emplace_back("Does every loop end? Each round must take one player out.");
    }
    // A wrong game is told wrongly too, which is no second mistake.
    if (grade_.diagnosis) return;
    name_first(bad_narration, [](const Heard* heard) {
      return heard->has_ended_well() && heard->narration_fault;
    });
  }

  bool has_a_loop() const {
    return std::ranges::any_of(exam_.submission.sources, [](const File& source) {
      return has_name(source.text, "while") || has_name(source.text, "for");
    });
  }

  void name_wrong_game() {
    if (!grade_.diagnosis) return;
    // `return names[0]` fits a stack, but has none.
    if ((grade_.diagnosis->slips() & ignores_the_count) != 0 && !has_a_loop()) return;
    std::vector<std::string> games;
    std::string hints;
    for (const mistakes::Mistake& mistake : grade_.diagnosis->mistakes) {
      report_.mistakes.push_back(mistake.name);
      games.emplace_back(mistake.game);
      hints += fmt::format(" {}", mistake.hint_for(exam_.counts_holder()));
    }
    if (grade_.diagnosis->has_other_seats) {
      report_.mistakes.push_back(mistakes::seat_off_by_one);
      games.push_back(fmt::format("whose seats are counted from {}", 1 - exam_.first_seat()));
      hints += fmt::format(" The first player has seat {}.", exam_.first_seat());
    }
    report_.findings.push_back(
        fmt::format("All your answers fit a game {}.{}", fmt::join(games, ", and "), hints));
    if (flags_that_suit(grade_, exam_) == "--counts every") {
      report_.advice.emplace_back(
          "If your exercise puts out every k-th player, check it with --counts every.");
    } else if (flags_that_suit(grade_, exam_) == "--counts passes") {
      report_.advice.emplace_back("If your exercise counts passes, check it with --counts passes.");
    }
  }

  void point_at(const Line& line) {
    const std::string place = describe_line(line, exam_.submission.sources);
    const bool is_first = line == report_.lines.front();
    report_.findings.push_back(
        is_first ? fmt::format("One small change on line {} makes every game right ({}).",
                               line.number, place)
                 : fmt::format("So does one on line {} ({}).", line.number, place));
  }

  std::string last_hint(const Trial& smallest) const {
    if (!smallest.given.empty()) {
      return grade_.is_afresh
                 ? "The same game gave different answers. Does your code use chance?"
                 : "None of the usual mistakes fits all your answers. Print your queue "
                   "after each round, and compare it with the right game.";
    }
    if (exam_.is_program(form_.callable)) return "It should print its answer for every game.";
    return fmt::format("It should return the {} of the one player left.",
                       uses_seats(form_, exam_) ? "seat" : "name");
  }

  // We read no prompts, and a right function may sit in a program that is not.
  void advise_on_program() {
    const std::string_view pattern = bindings[form_.binding].pattern;
    if (exam_.is_program(form_.callable)) {
      if (pattern.starts_with("{k}") && !gives_players(bindings[form_.binding])) {
        report_.advice.emplace_back(
            "It takes the count before the number of players. Is that what it asks for?");
      }
      return;
    }
    if (is_standard(form_, exam_) || exam_.demands("function") || exam_.exercise.function) return;
    for (std::size_t index = 0; index < exam_.listing.callables.size(); ++index) {
      if (!exam_.is_program(index) ||
          !exam_.submission.may_hold_solution(exam_.listing.callables[index].file)) {
        continue;
      }
      const Call call =
          first_probe(index, bindings_for(exam_.listing.callables[index]).front(), exam_);
      const Heard& heard = exam_.ask(call);
      if (heard.reply.input == Reply::Input::unread) continue;
      report_.advice.push_back(
          "Only the function was judged, and not the program that reads a game. " +
          story_of_call(call, heard, /*shows_print=*/true, exam_));
    }
  }

  void advise() {
    if (grade_.is_afresh) {
      report_.advice.emplace_back(
          "It is right only the first time that it is called. Does a global variable keep players "
          "from the last game?");
    }
    const bool may_need_to_return = !exam_.is_program(form_.callable) &&
                                    form_.reader.is_printed() && !exam_.demands("prints") &&
                                    !exam_.demands("narration");
    if (may_need_to_return) {
      report_.advice.emplace_back(
          "It prints its answer. Your exercise may ask for it to be returned.");
    }
    advise_on_program();
    // What an order or a sentence should say of one player is anybody's guess.
    std::vector<Game> odd_games;
    if (!form_.reader.is_order() && !form_.reader.is_printed()) {
      odd_games.push_back({1, exam_.counts_holder() ? 4U : 3U});
    }
    if (!exam_.counts_holder()) odd_games.push_back({3, 0});
    for (const Game game : odd_games) {
      const Trial trial = play_extra(game);
      if (!trial.is_right) report_.advice.push_back(story(trial));
    }
  }

  const Grade& grade_;
  const Form& form_;
  Examination& exam_;
  Report report_;
};

}  // namespace

Report report_on(const Finding& finding, Examination& exam) {
  return Feedback(finding.grade.value(), exam).write(finding.doubt);
}

}  // namespace hotpotato::check
