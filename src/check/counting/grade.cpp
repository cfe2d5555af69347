#include "check/counting/grade.hpp"

#include <algorithm>

#include "check/counting/games.hpp"

namespace hotpotato::check {
namespace {

// With fewer answers, a wrong game could fit by luck.
constexpr std::size_t fewest_answers_to_diagnose = 8;

constexpr double cpu_seconds_for_extras = 0.15;

// Each game that hangs costs the whole time limit, so the first is the last.
void play_marked_games(Grade& grade, Examination& exam) {
  grade.trials.clear();
  for (const Game game : games_to_mark(grade.form.convention)) {
    Call call = call_of(grade.form, game, exam);
    // Probes that crashed or hung may have left anything behind.
    call.is_afresh = grade.is_afresh || (grade.form.is_silent && grade.trials.empty());
    const Response& response = exam.ask(call);
    grade.trials.push_back(trial_of(game, response, grade.form, exam));
    if (response.has_hung()) return;
  }
}

// A solution with a global queue may be right only once in a run, which is all that was asked.
bool depends_on_earlier_games(const Grade& grade, Examination& exam) {
  const auto wrong = std::ranges::find(grade.trials, false, &Trial::is_right);
  if (wrong == grade.trials.end() || exam.is_program(grade.form.callable)) return false;
  Call call = call_of(grade.form, wrong->game, exam);
  call.is_afresh = true;
  const Trial again = trial_of(wrong->game, exam.ask(call), grade.form, exam);
  return again.given != wrong->given || again.is_right() ||
         again.response->has_hung() != wrong->response->has_hung();
}

// A crash says nothing against a mistake. Nor does a count of 1, which cannot be one pass short.
std::vector<Trial> telling_trials(const Grade& grade) {
  std::vector<Trial> trials = grade.trials;
  std::erase_if(trials, [&](const Trial& trial) {
    return trial.given.empty() || grade.form.convention.passes_in(trial.game) == 0;
  });
  return trials;
}

// One mistake if one will do, or else two together.
std::vector<std::vector<mistakes::Mistake>> mistakes_to_try() {
  std::vector<std::vector<mistakes::Mistake>> sets{{}};
  for (const mistakes::Mistake& one : mistakes::all) sets.push_back({one});
  for (std::size_t one = 0; one < mistakes::all.size(); ++one) {
    for (std::size_t other = one + 1; other < mistakes::all.size(); ++other) {
      sets.push_back({mistakes::all.at(one), mistakes::all.at(other)});
    }
  }
  return sets;
}

std::optional<Diagnosis> diagnose(const Grade& grade, const Examination& exam) {
  const std::vector<Trial> trials = telling_trials(grade);
  if (trials.size() < std::min(fewest_answers_to_diagnose, grade.trials.size() - 1)) return {};
  const auto explains = [&](const Diagnosis& diagnosis) {
    const int to_other_seats = grade.form.convention.first_seat == 1 ? -1 : 1;
    return std::ranges::all_of(trials, [&](const Trial& trial) {
      Seats wanted = answer_wanted(trial, grade.form, diagnosis.deviations());
      for (std::int64_t& seat : wanted) seat += diagnosis.has_other_seats ? to_other_seats : 0;
      return wanted == trial.given;
    });
  };
  if (explains({})) return std::nullopt;  // Its answers are right, where it gives any.
  static const std::vector<std::vector<mistakes::Mistake>> sets = mistakes_to_try();
  for (const std::vector<mistakes::Mistake>& set : sets) {
    if (explains({set})) return Diagnosis{set};
    if (uses_seats(grade.form, exam) && explains({set, true})) return Diagnosis{set, true};
  }
  return std::nullopt;
}

}  // namespace

Seats answer_wanted(const Trial& trial, const Form& form, mistakes::Deviations deviations) {
  const std::vector<Seat> order =
      mistakes::order_of(trial.game.players, form.convention.passes_in(trial.game), deviations);
  if (!form.reader.is_order()) {
    return {static_cast<std::int64_t>(mistakes::answer_of(order, deviations))};
  }
  Seats wanted(order.begin(), order.end());
  if (trial.given.size() + 1 == wanted.size()) wanted.pop_back();
  return wanted;
}

Trial trial_of(Game game, const Response& response, const Form& form, const Examination& exam) {
  const Seats given = form.reader.read(response, game.players);
  Trial trial{game, &response, counted_from_one(given, form, exam), false};
  trial.has_right_answer = !trial.given.empty() && trial.given == answer_wanted(trial, form) &&
                           !response.narration_fault;
  return trial;
}

mistakes::Deviations Diagnosis::deviations() const {
  mistakes::Deviations all = mistakes::none;
  for (const mistakes::Mistake& mistake : mistakes) all |= mistake.deviation;
  return all;
}

bool Grade::is_right() const {
  return !trials.empty() && std::ranges::all_of(trials, &Trial::is_right);
}

std::vector<Trial> Grade::wrong_trials() const {
  std::vector<Trial> wrong = trials;
  std::erase_if(wrong, [](const Trial& trial) { return trial.is_right(); });
  return wrong;
}

bool Grade::plays_the_game() const {
  const std::size_t right = std::ranges::count(trials, true, &Trial::has_right_answer);
  if (2 * right >= games_to_mark(form.convention).size()) return true;  // Luck gets 5 of 24.
  // A helper for one round, or a list of players that we misread, fits these.
  constexpr mistakes::Deviations by_accident =
      mistakes::need_no_game | mistakes::last_out | mistakes::stops_early;
  return diagnosis && (diagnosis->deviations() & by_accident) == 0;
}

Grade grade_form(const Form& form, Examination& exam) {
  Grade grade{form};
  play_marked_games(grade, exam);
  if (depends_on_earlier_games(grade, exam)) {
    grade.is_afresh = true;
    play_marked_games(grade, exam);
  }
  if (!grade.is_right() && !exam.awaited()) grade.diagnosis = diagnose(grade, exam);
  return grade;
}

Trial play_extra(const Grade& grade, Game game, Examination& exam) {
  Call call = call_of(grade.form, game, exam);
  call.is_afresh = grade.is_afresh;
  call.keeps_print = true;
  if (!exam.exercise.command) call.cpu_seconds = cpu_seconds_for_extras;
  return trial_of(game, exam.ask(call), grade.form, exam);
}

Trial smallest_wrong(const Grade& grade, Trial wrong, std::size_t right_size, Examination& exam) {
  while (right_size + 1 < wrong.game.players && !wrong.response->has_hung()) {
    const Game between{(right_size + wrong.game.players) / 2, wrong.game.count};
    const Trial trial = play_extra(grade, between, exam);
    if (trial.response->has_hung()) break;
    if (trial.is_right()) {
      right_size = between.players;
    } else {
      wrong = trial;
    }
  }
  return wrong;
}

}  // namespace hotpotato::check
