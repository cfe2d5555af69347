#include "check/counting/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "check/counting/bindings.hpp"
#include "check/counting/stories.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

std::vector<Trial> wrong_trials(const Grade& grade) {
  std::vector<Trial> wrong = grade.trials;
  std::erase_if(wrong, [](const Trial& trial) { return trial.is_right; });
  return wrong;
}

// In JavaScript, the `name` of a text is not an error, but nothing.
bool may_want_objects(const Submission& submission) {
  const auto reads_name = [](const File& source) { return contains(source.text, ".name"); };
  return submission.language == Language::javascript &&
         std::ranges::any_of(submission.sources, reads_name);
}

// A function may wrap its answer as {winner: ...}. A constructor's object may not have played yet.
const Value& answer_returned(const Heard& heard, const Form& form, const Examination& exam) {
  const Value& value = heard.reply.value;
  const bool is_function = exam.listing.callables[form.callable].kind == Callable::Kind::function;
  const bool is_wrapped = value.keys == std::vector<std::string>{"winner"};
  return is_function && is_wrapped ? value.items.front() : value;
}

// Whether it gave something that may well be an answer, in a shape that we cannot read.
bool is_unreadable(const Trial& trial, const Form& form, const Examination& exam) {
  const Heard& heard = *trial.heard;
  if (!trial.given.empty() || !heard.has_ended_well()) return false;
  if (exam.is_program(form.callable)) return form.is_declared || !is_standard(form, exam);
  if (form.reader.is_printed()) return true;
  const Value& answer = answer_returned(heard, form, exam);
  switch (answer.type) {
    case Value::Type::nothing:
      return form.is_declared && (!is_standard(form, exam) || !heard.printed.all.empty() ||
                                  may_want_objects(exam.submission));
    case Value::Type::number:
      return form.is_declared && !uses_seats(form, exam);
    case Value::Type::text:
      return form.is_declared && uses_seats(form, exam);
    case Value::Type::list:
      return form.is_declared && uses_seats(form, exam) && !answer.items.empty();
    case Value::Type::object:
      break;
  }
  return form.is_declared;
}

bool is_misread(const Grade& grade, Marked marked, const Examination& exam) {
  const Form& form = grade.form;
  const std::vector<Trial> wrong = wrong_trials(grade);
  const auto is_unread = [&](const Trial& trial) {
    // An edit may also turn an answer that we cannot read into one that we can.
    const Reply& reply = trial.heard->reply;
    const bool hides_nothing = reply.printed.empty() && reply.value.type <= Value::Type::number;
    if (marked == Marked::by_mending && hides_nothing) return false;
    return is_unreadable(trial, form, exam);
  };
  return form.is_declared ? std::ranges::any_of(wrong, is_unread)
                          : std::ranges::all_of(wrong, is_unread);
}

bool is_convention_open(const Grade& grade, const Examination& exam) {
  const bool is_count_open = grade.diagnosis->mistakes.empty() || !exam.exercise.counts_holder;
  const bool are_seats_open = !grade.diagnosis->has_other_seats || !exam.exercise.seats_from;
  return is_count_open && are_seats_open;
}

// What the exercise may have promised, or asked for, that we were not told.
std::optional<std::string> doubt_about_exercise(const Grade& grade, const Examination& exam) {
  if (grade.has_other_convention(exam) && is_convention_open(grade, exam)) {
    const std::string own = fmt::format("--counts {}", exam.counts_holder() ? "every" : "passes");
    const std::string seats = fmt::format("--seats-from {}", exam.first_seat());
    return fmt::format(
        "Exercises differ in how they count. If yours counts as this solution does, it is right: "
        "check it with {}. If not, check it with {}.",
        flags_that_suit(grade, exam), grade.diagnosis->mistakes.empty() ? seats : own);
  }
  if (const auto room = room_of(grade); room && !exam.exercise.most_players) {
    return fmt::format(
        "It is right in every game of up to {} players. Say how many the exercise promises, as in "
        "--most-players {}.",
        *room, *room);
  }
  const std::vector<Trial> wrong = wrong_trials(grade);
  const auto refuses_count = [](const Trial& trial) {
    const std::optional<Diagnostic>& trouble = trial.heard->trouble;
    const bool is_on_purpose = !trouble || has_word(trouble->text, {"raise", "throw", "assert"});
    return trial.given.empty() && trial.game.count > trial.game.players && is_on_purpose;
  };
  if (std::ranges::all_of(wrong, refuses_count) && !wrong.back().heard->has_hung()) {
    return "It is right whenever the count is no larger than the number of players, which some "
           "exercises promise. Look at it yourself.";
  }
  const auto has_winner_first = [&](const Trial& trial) {
    return !trial.given.empty() &&
           trial.given.front() == answer_wanted(trial, grade.form, exam).back();
  };
  if (grade.form.reader.is_order() && std::ranges::all_of(grade.trials, has_winner_first)) {
    return "Its order begins with the winner, which some exercises ask for. Look at it yourself.";
  }
  const auto has_spare_place = [&](const Trial& trial) {
    const Said wanted = answer_wanted(trial, grade.form, exam);
    return trial.given.size() == trial.game.players && trial.given.back() <= 1 &&
           std::equal(wanted.begin(), wanted.end() - 1, trial.given.begin());
  };
  if (grade.form.reader.is_order() && std::ranges::all_of(wrong, has_spare_place)) {
    return "Its order is right but for its last place, which may just be unused. Look at it "
           "yourself.";
  }
  const auto wants_more = [](const Trial& trial) {
    return trial.heard->reply.input == Reply::Input::exhausted;
  };
  if (std::ranges::any_of(wrong, wants_more)) {
    return "It asks for more input than the players and the count. Look at it yourself.";
  }
  return std::nullopt;
}

}  // namespace

bool plays_the_game(const Grade& grade) {
  const auto right = std::ranges::count(grade.trials, true, &Trial::is_right);
  if (right >= 12 || grade.is_right()) return true;  // Luck gets about 5 of the 24.
  // A helper for one round, or a list of players that we misread, fits these.
  constexpr mistakes::Slips by_accident = mistakes::first_out | mistakes::last_out |
                                          mistakes::stops_early | mistakes::stack |
                                          mistakes::no_passes;
  return grade.diagnosis && (grade.diagnosis->slips() & by_accident) == 0;
}

std::string flags_that_suit(const Grade& grade, const Examination& exam) {
  if (!grade.has_other_convention(exam)) return "";
  std::vector<std::string> flags;
  if (!grade.diagnosis->mistakes.empty()) {
    flags.push_back(fmt::format("--counts {}", exam.counts_holder() ? "passes" : "every"));
  }
  if (grade.diagnosis->has_other_seats) {
    flags.push_back(fmt::format("--seats-from {}", 1 - exam.first_seat()));
  }
  return fmt::to_string(fmt::join(flags, " "));
}

std::optional<std::size_t> room_of(const Grade& grade) {
  constexpr std::size_t smallest_room = 10;
  const std::vector<Trial> wrong = wrong_trials(grade);
  const Game smallest = std::ranges::min(wrong, {}, &Trial::game).game;
  std::size_t room = 0;
  for (const Trial& trial : grade.trials) {
    if (trial.game.players < smallest.players) room = std::max(room, trial.game.players);
  }
  return room >= smallest_room ? std::optional(room) : std::nullopt;
}

std::optional<std::string> doubt_about_right(const Grade& grade, const Examination& exam) {
  const Form& form = grade.form;
  const auto has_empty_label = [](const Trial& trial) {
    return trial.heard->printed.has_empty_label;
  };
  if (form.reader.is_printed() && std::ranges::all_of(grade.trials, has_empty_label)) {
    return "Its game is right, but its last line about the winner names no player. Look at it "
           "yourself.";
  }
  if (form.reader.is_order() || exam.demands("winner") || exam.demands("narration")) return {};
  std::vector<std::string> faults;
  for (const Trial& trial : grade.trials) {
    const auto round =
        first_wrong_round(trial, form, /*with_print=*/form.reader.is_printed(), exam);
    if (round) {
      faults.push_back(
          fmt::format("Take the game of {}. {}", title_of_game(trial.game, exam), *round));
    }
  }
  if (2 * faults.size() < grade.trials.size()) return std::nullopt;
  return fmt::format(
      "Its winner is right, but it seems to give a wrong order too. {} If the exercise asks only "
      "for the winner, check it with --require winner.",
      faults.front());
}

std::optional<std::string> doubt_about(const Grade& grade, Marked marked, const Examination& exam) {
  const Form& form = grade.form;
  const std::vector<Trial> wrong = wrong_trials(grade);
  for (const Trial& trial : wrong) {
    if (trial.heard->trouble && trial.heard->trouble->excuse) return trial.heard->trouble->excuse;
  }
  if (!is_standard(form, exam)) {
    if (auto doubt = doubt_about_exercise(grade, exam)) return doubt;
  }
  if (contains(bindings[form.binding].pattern, "{start}")) {
    return "It takes a starting place too, and we may have given it the wrong one. Look at it "
           "yourself.";
  }
  if (is_misread(grade, marked, exam)) {
    return "We could not find its answer. It should return the winner, or print a line such as "
           "\"The winner is ...\".";
  }
  // It may give the seat in both numberings.
  const bool may_be_other_number =
      !form.reader.is_sure && grade.diagnosis && grade.diagnosis->has_other_seats;
  if (plays_the_game(grade) && !may_be_other_number) return std::nullopt;

  const auto is_well_narrated = [](const Trial& trial) { return !trial.heard->narration_fault; };
  const bool is_misnarrated = !std::ranges::all_of(wrong, is_well_narrated);
  const auto has_right_answer = [&](const Trial& trial) {
    return trial.given == answer_wanted(trial, form, exam);
  };
  if (is_misnarrated && std::ranges::all_of(grade.trials, has_right_answer)) return std::nullopt;
  const auto has_broken_down = [](const Trial& trial) { return !trial.heard->has_ended_well(); };
  if (marked != Marked::by_nothing && std::ranges::any_of(wrong, has_broken_down)) return {};
  if (!form.reader.is_sure && !is_standard(form, exam)) {
    return "It gives several players or numbers, and we may have taken the wrong one for its "
           "answer. Have it "
           "end with a line such as \"The winner is ...\".";
  }
  if (marked != Marked::by_nothing) return std::nullopt;
  if (!exam.is_program(form.callable)) {
    return "That function may be only a helper. If it is the solution, say so with --function.";
  }
  if (grade.diagnosis) return std::nullopt;
  return "None of the usual mistakes fits its answers, so it may play another game, or expect "
         "other input. Look at it yourself.";
}

}  // namespace hotpotato::check
