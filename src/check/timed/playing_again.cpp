// The question after a game: one answer starts a fresh game, and another quits.

#include <fmt/format.h>

#include <algorithm>

#include "check/timed/examination.hpp"
#include "check/words.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {
namespace {

enum class Effect { quits, plays, shows_menu, nothing, other };

// Other players come first, so that any who stay for the second game are strangers to it.
const Game& play_first_game(std::size_t seed, Examination& exam) {
  const Opening& opening = exam.player.opening;
  Lines names = first_names(5);
  std::ranges::reverse(names);
  names.resize(exam.player.duellists);
  const Lines lines = opening.first_answers + opening.lines_for(names);
  return exam.player.play_after(lines, seed, names.size(), longest_hold);
}

Run answer(const Game& game, const std::string& line, Player& player) {
  const Run run = player.run(game.seed, game.run.typed + Lines{line});
  const bool pauses = run.end == End::asks && is_pause(run.question());
  return pauses ? player.run(game.seed, run.typed + Lines{""}) : run;
}

Effect effect_of(const std::string& line, const Game& game, Player& player) {
  const Run run = answer(game, line, player);
  if (run.end == End::exited) return Effect::quits;
  if (run.end == End::unknown) return Effect::other;
  const std::string form = form_of(run.question());
  if (run.has_broken() || form.empty()) return Effect::nothing;
  const bool begins = form == player.opening.count_form || form == player.opening.name_form;
  if (begins || player.asks_for_hold(run.question())) return Effect::plays;
  if (form == form_of(game.run.question())) return Effect::nothing;
  return form == player.opening.first_form ? Effect::shows_menu : Effect::other;
}

// An answer that has the effect. If the program offers one, no other will do.
std::optional<std::string> find_answer(Effect wanted, const std::optional<std::string>& offered,
                                       const Game& game, Examination& exam) {
  const std::string_view question = game.run.question();
  const Lines answers =
      offered ? Lines{*offered, lower_case(*offered)} : possible_answers(question);
  bool is_unclear = false;
  for (const std::string& line : answers) {
    const Effect effect = effect_of(line, game, exam.player);
    if (effect == wanted || effect == Effect::shows_menu) return line;
    is_unclear = is_unclear || effect == Effect::other;
  }
  const std::string_view deed = wanted == Effect::quits ? "quit" : "play again";
  if (is_unclear) {
    exam.findings.doubts[&play_again] = fmt::format("We could not find how to make it {}.", deed);
  } else if (offered) {
    const Run run = answer(game, *offered, exam.player);
    const std::string story =
        run.has_broken()
            ? exam.describe_end(run)
            : fmt::format(
                  "{} should make it {}, but did not. Is your test of the answer the right "
                  "way round? Does it compare the texts' letters, as equals does in Java?",
                  offered->empty() ? "Enter" : "The answer " + quote(*offered), deed);
    exam.fail(play_again, story, run.dialog());
  } else {
    exam.fail(play_again, fmt::format("No answer to {} made it {}.", quote(question), deed),
              game.run.dialog());
  }
  return std::nullopt;
}

void fail_for_no_question(const Game& game, Examination& exam) {
  const std::string& ending = game.run.screens.back();
  if (!has_word(ending, {"again", "another", "continue", "replay"})) {
    exam.fail(play_again, "It did not ask whether to play again.", game.run.dialog());
    return;
  }
  exam.findings.faults[&play_again] = {
      fmt::format("It did not wait to hear whether to play again. {}", leftover_newline_hint),
      game.run.dialog(),
      {play_again.mistake, leftover_newline}};
}

void judge_second_game(const Game& game, Examination& exam) {
  const auto is_strangers = [&](const Turn& turn) {
    return exam.reading.holder_at(turn) >= game.players;
  };
  const auto stranger = std::ranges::find_if(game.turns, is_strangers);
  if (game.run.has_broken()) {
    if (exam.findings.has_broken) return;
    exam.fail(play_again, "In a second game: " + exam.describe_end(game.run), game.run.dialog());
  } else if (game.turns.empty() || stranger != game.turns.end()) {
    exam.fail(play_again,
              "A second game did not begin afresh, with only its own players. Do you empty the "
              "circle, and set every variable again?",
              game.run.dialog(game.turns.empty() ? SIZE_MAX : stranger->screen - 1));
  } else if (game.run.end == End::exited) {
    exam.fail(play_again, "After a second game, it did not ask whether to play again.",
              game.run.dialog());
  }
}

void try_second_games(const std::string& go_on, Examination& exam) {
  constexpr std::size_t games_wanted = 10;
  std::vector<const Game*> games;
  for (const Game* duel : exam.duels) {
    if (!duel->is_over() || duel->turns.size() < 3 || games.size() == games_wanted) continue;
    const Game& first = play_first_game(duel->seed, exam);
    if (!first.is_over()) continue;
    const Run between = answer(first, go_on, exam.player);
    if (form_of(between.question()) != exam.player.opening.count_form) return;
    const Lines lines = between.typed + exam.player.opening.lines_for(first_names(first.players));
    games.push_back(&exam.player.play_after(lines, duel->seed, first.players, exam.usual_hold));
    if (games.back()->run.end == End::unknown) return;
    judge_second_game(*games.back(), exam);
    if (exam.has_failed(play_again)) return;
  }
  const bool can_be_luck =
      games.size() < games_wanted || exam.exercise.fuse.longest < 15 * exam.usual_hold;
  const auto ends_at_once = [](const Game* game) {
    return game->is_over() && game->first_round == 1;
  };
  if (can_be_luck || !std::ranges::all_of(games, ends_at_once)) return;
  exam.fail(
      fuse_range,
      "In every second game, the first hold was caught. Do you set the fuse again for a new game?",
      games.front()->run.dialog());
}

}  // namespace

void try_playing_again(Examination& exam) {
  const auto ended = std::ranges::find_if(exam.duels, &Game::is_over);
  if (ended == exam.duels.end()) return;
  const Game& game = **ended;
  const Choice offered = choice_in(game.run.screens.back());
  const bool asks_for_count = form_of(game.run.question()) == exam.player.opening.count_form;
  if (game.run.end == End::exited || (asks_for_count && !choice_in(game.run.question()).quit)) {
    fail_for_no_question(game, exam);
    return;
  }
  exam.findings.met.insert(&play_again);
  if (!find_answer(Effect::quits, offered.quit, game, exam)) return;
  const std::optional<std::string> go_on = find_answer(Effect::plays, offered.go_on, game, exam);
  if (go_on) try_second_games(*go_on, exam);
}

}  // namespace hotpotato::check::timed
