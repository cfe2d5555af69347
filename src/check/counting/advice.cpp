#include "check/counting/advice.hpp"

#include <fmt/format.h>

#include <optional>

#include "check/counting/stories.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

using Advice = std::optional<std::string>;

Advice advice_on_form(const Form& form, const Examination& exam) {
  if (exam.is_program(form.callable) || !form.reader.is_printed()) return std::nullopt;
  if (exam.demands("prints") || exam.demands("narration")) return std::nullopt;
  return "It prints its answer. Your exercise may ask for it to be returned.";
}

// A right function may sit in a program that is not.
Advice advice_on_program(const Form& form, Examination& exam) {
  if (exam.is_program(form.callable)) return std::nullopt;
  const Response* const program = response_of_program(form.callable, exam);
  if (program == nullptr) return std::nullopt;
  if (program->reply.input != Reply::Input::unread) {
    if (exam.demands("function") || exam.exercise.function) return std::nullopt;
    return "Only the function was judged, and not the program that reads a game.";
  }
  if (!program->error || program->error->excuse) return std::nullopt;
  return fmt::format("The function is right, but the rest of its file crashes: {}.",
                     program->error->text);
}

// `names.remove(name)` takes out the first player who has that name.
Advice advice_on_namesakes(const Grade& grade, Examination& exam) {
  const Form& form = grade.form;
  if (uses_seats(form, exam) || form.reader.is_order() || !form.reader.is_sure) return std::nullopt;
  for (const Game game : {form.convention.game_of(4, 2), form.convention.game_of(5, 2)}) {
    if (!form.convention.allows(game) || exam.demands("narration")) continue;
    Call call = call_of(form, game, exam);
    call.is_afresh = grade.is_afresh;
    call.has_namesakes = true;
    call.cpu_seconds = first_probe(form, exam).cpu_seconds;
    const Trial trial = trial_of(game, exam.ask(call), form, exam);
    const std::vector<std::string> names = exam.players_in(call);
    const std::string& winner = names[answer_wanted(trial, form).front() - 1];
    if (!trial.given.empty() && names[trial.given.front() - 1] == winner) continue;
    return fmt::format(
        "It goes wrong when two players share a name. With {}, {} should win. Do you look for a "
        "player by name, and not by place?",
        listed(names) + " and " + count_in_words(game, form.convention), winner);
  }
  return std::nullopt;
}

Advice advice_on_leaks(const Grade& grade, const Examination& exam) {
  for (const Trial& trial : grade.trials) {
    const std::optional<Error>& leak = trial.response->reply.leak;
    if (leak) {
      return fmt::format("It leaks memory: {}.",
                         describe_error(*leak, exam.submission.sources).text);
    }
  }
  return std::nullopt;
}

std::vector<Game> odd_games(const Form& form) {
  std::vector<Game> games;
  // What an order or a sentence should say of one player is anybody's guess.
  if (!form.reader.is_order() && !form.reader.is_printed()) {
    games.push_back(form.convention.game_of(1, 3));
  }
  if (!form.convention.counts_holder) games.push_back({3, 0});
  std::erase_if(games, [&](Game game) { return !form.convention.allows(game); });
  return games;
}

}  // namespace

std::vector<std::string> advice_on(const Grade& grade, Examination& exam) {
  std::vector<std::string> all;
  if (grade.is_afresh) {
    all.emplace_back(
        "It is right only the first time that it is called. Does a global variable keep players "
        "from the last game?");
  }
  for (const Advice& advice :
       {advice_on_form(grade.form, exam), advice_on_program(grade.form, exam),
        advice_on_namesakes(grade, exam), advice_on_leaks(grade, exam)}) {
    if (advice) all.push_back(*advice);
  }
  for (const Game game : odd_games(grade.form)) {
    const Trial trial = play_extra(grade, game, exam);
    if (!trial.is_right()) all.push_back(story_of(trial, grade.form, exam));
  }
  return all;
}

}  // namespace hotpotato::check
