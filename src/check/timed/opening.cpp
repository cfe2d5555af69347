// The questions before the first turn: the number of players, and their names.

#include <fmt/format.h>

#include <algorithm>

#include "check/timed/examination.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {
namespace {

// Gets past "Press Enter to start", "Play a game?" or a menu.
Lines find_first_answers(Player& player) {
  Lines answers;
  Run run = player.run(0, answers);
  while (run.end == End::asks && is_pause(run.question()) && answers.size() < 3) {
    answers.emplace_back();
    run = player.run(0, answers);
  }
  const std::string& screen = run.screens.back();
  const bool offers_choice = has_word(screen, {"y", "yes", "quit", "exit", "choice", "menu"});
  if (run.end != End::asks || seems_to_ask_for_count(run.question()) || !offers_choice) {
    return answers;
  }
  for (const char* answer : {"1", "y", "yes", "Y", "", "p", "play", "start", "2"}) {
    const Run next = player.run(0, answers + Lines{answer});
    const bool is_new = form_of(next.question()) != form_of(run.question());
    if (next.end == End::asks && is_new && has_word(next.question(), {"players", "people"})) {
      return next.typed;
    }
  }
  return answers;
}

// A crash is the program's fault only if what we typed is what it asked for.
void blame_opening(const Run& run, bool is_understood, Examination& exam) {
  exam.findings.is_final = true;
  if (run.end == End::unknown) return;
  if (is_understood && run.has_broken()) {
    exam.fail_if_broken(run);
    return;
  }
  const std::string deed = run.end == End::asks
                               ? fmt::format("We could not answer {}.", quote(run.question()))
                               : exam.describe_end(run);
  exam.give_up(deed +
               " We can play a program that asks for the number of players, then for each name on "
               "a line of its own, and then for each hold. Play this one by hand.");
}

// It types a line only when it has seen the question, since a name can hang a read of a number.
Run type_names(const Lines& lines, Run run, Player& player) {
  for (const std::string& line : lines) {
    run = player.run(0, run.typed + Lines{line});
    if (run.end != End::asks || seems_to_ask_for_seconds(run.question())) break;
    if (form_of(run.question()) == player.opening.count_form) break;
  }
  return run;
}

}  // namespace

void learn_opening(Examination& exam) {
  Player& player = exam.player;
  Opening& opening = player.opening;
  opening = {find_first_answers(player)};
  const Run start = player.run(0, opening.first_answers);
  if (start.end != End::asks) {
    blame_opening(start, true, exam);
    return;
  }
  opening.first_form = form_of(question_in(start.screens.front()));
  opening.count_form = form_of(start.question());

  const Lines names = first_names(5);
  const Run counted = player.run(0, start.typed + Lines{"5"});
  const bool wants_count = has_word(start.question(), {"players", "people", "many"});
  if (counted.end != End::asks) {
    blame_opening(counted, wants_count, exam);
    return;
  }
  opening.name_form = form_of(counted.question());
  const Run short_of_one = type_names(Lines(names.begin(), names.end() - 1), counted, player);
  if (asks_twice(counted.screens.back(), opening.name_form) &&
      form_of(short_of_one.question()) != opening.name_form) {
    opening.skips_newline = true;
    exam.findings.faults[&whole_names] = {
        fmt::format("It did not wait for the first name. {}", leftover_newline_hint),
        counted.dialog(),
        {leftover_newline}};
  }

  const Lines lines = start.typed + opening.lines_for(names);
  exam.findings.report.replay = {player.request_for(0, lines + Lines(80, "10")), names, 0};
  Run run = type_names(opening.lines_for(names), start, player);
  const bool wants_names = wants_count && run.screens.size() > 1 &&
                           has_word(question_in(run.screens.end()[-2]), {"name"});
  const bool took_all = run.typed.size() == lines.size();
  for (int pauses = 0; pauses < 3 && run.end == End::asks && is_pause(run.question()); ++pauses) {
    run = player.run(0, run.typed + Lines{""});
  }
  opening.hold_form = form_of(run.question());
  const bool wants_hold = seems_to_ask_for_seconds(run.question());
  const bool is_new = opening.hold_form != opening.name_form &&
                      opening.hold_form != opening.count_form &&
                      !has_word(run.question(), {"y", "yes", "name"});
  const bool names_holder = is_new && !seats_in(run.screens.back()).empty();
  if (run.end == End::asks && took_all && (wants_hold || names_holder)) return;
  blame_opening(run, wants_names, exam);
}

void try_whole_names(Examination& exam) {
  const Lines names{"Zainab Farid", "Dmitri Yusuf", "Olivia"};
  const Opening& opening = exam.player.opening;
  const Lines lines = opening.first_answers + opening.lines_for(names);
  if (exam.player.play(0, names.size(), longest_hold).turns.empty()) return;
  const Game& game = exam.player.play_after(lines, 0, names.size(), longest_hold);
  if (game.run.end == End::unknown) return;
  std::string shown;
  for (const Turn& turn : game.turns) shown += turn.question + turn.outcome;
  if (!game.turns.empty() && seats_in(shown).empty()) return;  // It shows no names at all.
  exam.findings.met.insert(&whole_names);
  if (contains_one_of(lower_case(shown), {"zainab farid", "dmitri yusuf"})) return;
  exam.fail(
      whole_names,
      "The name 'Zainab Farid' was typed, but your program never showed it whole. Do you read "
      "a whole line for each name, with nextLine or getline?",
      game.run.dialog(lines.size()));
}

void try_too_few_players(Examination& exam) {
  Player& player = exam.player;
  const Opening& opening = player.opening;
  const Run none = player.run(0, opening.first_answers + Lines{"0"});
  const Run one = player.run(0, opening.first_answers + Lines{"1"});
  if (one.end == End::unknown || none.end == End::unknown) return;
  exam.findings.met.insert(&two_players);
  if (one.end == End::exited) {
    exam.findings.report.advice = {"Given one player, your program stops. It could ask again."};
  }
  const auto asks = [](const Run& run, const std::string& form) {
    return run.end == End::asks && form_of(run.question()) == form;
  };
  const auto fail = [&](int count, const Run& run) {
    exam.fail(two_players,
              fmt::format("It took {} as the number of players. Do you ask again while the number "
                          "is less than 2?",
                          count),
              run.dialog());
  };
  const std::string asked = form_of(one.screens.back());
  if (opening.skips_newline ? contains(asked, opening.name_form) : asks(one, opening.name_form)) {
    // It may yet refuse, or make it a game of two.
    const Run named = player.run(0, opening.first_answers + opening.lines_for(first_names(1)));
    const bool asks_more = asks(named, opening.name_form) || asks(named, opening.count_form) ||
                           has_word(named.question(), {"name", "least", "enough"});
    if (!asks_more) fail(1, named);
  }
  const bool has_begun = none.end == End::asks && player.asks_for_hold(none.question());
  if (has_begun || (none.has_broken() && !one.has_broken())) fail(0, none);
}

}  // namespace hotpotato::check::timed
