#include "check/counting/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/candidates.hpp"
#include "check/counting/mending.hpp"
#include "check/counting/stories.hpp"
#include "check/counting/variants.hpp"
#include "check/submission/paths.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

bool may_be_right(const Grade& grade, Examination& exam) {
  const std::optional<Variant> variant = variant_that_fits(grade, exam);
  return grade.is_right() || (variant && variant->may_be_meant);
}

// A function with the same parameters that gives something, though we may not be able to read it.
bool is_twin(const Form& chosen, const Form& other, Examination& exam) {
  if (!have_same_parameters(callable_of(chosen, exam), callable_of(other, exam))) return false;
  const Response& response = first_response(other, exam);
  return !other.is_silent || !response.has_ended_well() || !response.reply.value.items.empty();
}

// A program that reads the whole game, and then says who won.
bool claims_a_winner(const Candidate& program, Examination& exam) {
  const Response& response = first_response(program.grade.form, exam);
  return program.is_attempt || (response.has_ended_well() && !response.printed.labelled.empty() &&
                                response.reply.input == Reply::Input::read);
}

// Files that know nothing of each other may be several students' work.
bool is_rival_stranger(const Grade& chosen, const Candidate& other, const Examination& exam) {
  const Form& form = other.grade.form;
  const bool is_in_same_folder =
      folder_part(callable_of(chosen.form, exam).file) == folder_part(callable_of(form, exam).file);
  if (is_in_same_folder && chosen.is_right() && other.grade.is_right()) return false;
  return other.is_attempt || (!form.is_silent && !uses_seats(form, exam));
}

bool is_rival_relative(const Grade& chosen, const Candidate& other, Examination& exam) {
  const std::size_t ours = chosen.form.callable;
  const std::size_t theirs = other.grade.form.callable;
  // A helper may count in its own way, unless its name makes it the likelier solution.
  const bool is_its_helper = exam.calls(ours, theirs) || is_for_one_round(other, exam);
  if (!may_be_right(chosen, exam)) {
    const bool is_likelier = is_named(theirs, exam) && !is_named(ours, exam);
    return (!is_its_helper || is_likelier) && may_be_right(other.grade, exam);
  }
  if (exam.is_program(theirs)) {
    return claims_a_winner(other, exam) && !may_be_right(other.grade, exam);
  }
  if (is_its_helper || exam.is_program(ours) || exam.calls(theirs, ours)) return false;
  const bool is_second = other.is_attempt || is_twin(chosen.form, other.grade.form, exam);
  const bool agrees =
      may_be_right(other.grade, exam) && other.grade.is_right() == chosen.is_right();
  return is_second && !agrees;
}

// A function may wrap its answer as {winner: ...}. A constructor's object may not have played yet.
const Value& answer_returned(const Response& response, const Form& form, const Examination& exam) {
  const Value& value = response.reply.value;
  const bool is_function = callable_of(form, exam).kind == Callable::Kind::function;
  const bool is_wrapped = value.keys == std::vector<std::string>{"winner"};
  return is_function && is_wrapped ? value.items.front() : value;
}

// Only in Python does a function that gives nothing surely have no other way to answer. Elsewhere
// it may be void, or want players that have a `name`.
bool may_answer_otherwise(const Examination& exam) {
  const auto reads_name = [](const File& source) { return contains(source.text, ".name"); };
  if (exam.submission.language != Language::javascript) {
    return exam.submission.language != Language::python;
  }
  return std::ranges::any_of(exam.submission.sources, reads_name);
}

// Whether it gave something that may well be an answer, in a shape that we cannot read.
bool is_unreadable(const Trial& trial, const Form& form, const Examination& exam) {
  const Response& response = *trial.response;
  if (!trial.given.empty() || !response.has_ended_well()) return false;
  const Printed& printed = response.printed;
  const auto has_winner = [&](const Seats& given) {
    const std::int64_t winner = answer_wanted(trial, form).back();
    return std::ranges::count(counted_from_one(given, form, exam), winner) > 0;
  };
  if (form.reader.is_printed() && !form.is_silent) return has_winner(printed.all);
  if (!form.is_silent) return false;
  const Value& answer = answer_returned(response, form, exam);
  switch (answer.type) {
    case Value::Type::nothing:
      if (exam.exercise.takes.empty()) {
        return !printed.telling_line.empty() || may_answer_otherwise(exam);
      }
      return !printed.telling_line.empty() && printed.lines_since_news < 3;
    case Value::Type::number:
      return !uses_seats(form, exam);
    case Value::Type::text:
      return uses_seats(form, exam) || has_winner(response.returned.order);
    case Value::Type::list:
      return uses_seats(form, exam) && !answer.items.empty();
    case Value::Type::object:
      break;
  }
  return true;
}

bool is_misread(const Grade& grade, const Examination& exam) {
  const std::vector<Trial> wrong = grade.wrong_trials();
  const std::size_t unreadable = std::ranges::count_if(
      wrong, [&](const Trial& trial) { return is_unreadable(trial, grade.form, exam); });
  return 2 * unreadable > wrong.size();
}

// A question after the answer, in a function or with --takes, can only be "Play again?".
bool wants_more_input(const Grade& grade, const Examination& exam) {
  const bool may_ask_for_game = exam.is_program(grade.form.callable) && exam.exercise.takes.empty();
  return std::ranges::all_of(grade.trials, [&](const Trial& trial) {
    return trial.response->reply.input == Reply::Input::exhausted &&
           (trial.given.empty() || may_ask_for_game);
  });
}

bool has_program_that_reads(Examination& exam) {
  for (std::size_t index = 0; index < exam.listing.callables.size(); ++index) {
    if (!exam.is_program(index)) continue;
    if (response_of_program(index, exam)->reply.input != Reply::Input::unread) return true;
  }
  return false;
}

Doubt doubt_with_takes(std::string reason, const Form& form, Examination& exam) {
  if (const std::optional<Offer> offer = takes_that_fit(exam)) return {std::move(reason), {*offer}};
  if (!exam.exercise.takes.empty()) return {reason + " Look at it yourself."};
  const std::string words = form.binding.words();
  return {std::move(reason),
          {{"If your exercise takes " + words + " and no more", {{"takes", words}}}}};
}

// Answers that fit the game show that we called it and read it rightly. So does a mending edit.
std::optional<Doubt> doubt_about_answers(const Grade& grade, Examination& exam) {
  const Form& form = grade.form;
  const std::vector<Trial> wrong = grade.wrong_trials();
  const bool may_give_both_numbers =
      !form.reader.is_sure && grade.diagnosis && grade.diagnosis->has_other_seats;
  if (grade.plays_the_game() && !may_give_both_numbers) return std::nullopt;
  const auto has_only_wrong_words = [&](const Trial& trial) {
    return trial.given == answer_wanted(trial, form);
  };
  if (std::ranges::all_of(wrong, has_only_wrong_words)) return std::nullopt;
  const auto has_no_answer = [](const Trial& trial) { return trial.given.empty(); };
  const auto has_broken_down = [](const Trial& trial) { return !trial.response->has_ended_well(); };
  const bool is_read = form.reader.is_sure || std::ranges::any_of(wrong, has_broken_down) ||
                       std::ranges::all_of(wrong, has_no_answer);
  const auto is_mended = [&] { return !mending_of(form, exam).lines.empty(); };
  if (is_read) {
    if (grade.diagnosis || is_binding_known(form, exam) || is_mended()) return std::nullopt;
    return doubt_with_takes(
        "None of the usual mistakes fits its answers, so it may expect other input.", form, exam);
  }
  const auto prints_just_one = [&](const Trial& trial) {
    const Printed& printed = trial.response->printed;
    return form.reader.is_printed() && (printed.labelled.size() == 1 || printed.all.size() <= 1);
  };
  const bool is_stated = !exam.exercise.takes.empty() && is_binding_known(form, exam);
  const bool has_one_answer = std::ranges::all_of(wrong, prints_just_one);
  if (has_one_answer && (is_stated || is_mended())) return std::nullopt;
  return Doubt{
      "It gives several players or numbers, and we may have taken the wrong one for its answer. "
      "Have it end with a line such as \"The winner is ...\"."};
}

}  // namespace

Offer offer_of_function(const Callable& function) {
  const std::string name = printable(function.name);
  return {fmt::format("If {} is the solution", name), {{"function", name}}};
}

std::optional<Doubt> doubt_about_rivals(const Grade& chosen,
                                        const std::vector<Candidate>& candidates,
                                        Examination& exam) {
  const Callable& ours = callable_of(chosen.form, exam);
  std::vector<Callable> rivals{ours};
  bool has_stranger = false;
  for (const Candidate& other : candidates) {
    const Form& form = other.grade.form;
    const Callable& theirs = callable_of(form, exam);
    if (&theirs == &ours || !is_as_required(form, exam)) continue;
    if (theirs.file != ours.file && is_a_test(theirs.file)) continue;
    if (exam.are_related(chosen.form.callable, form.callable)) {
      if (is_rival_relative(chosen, other, exam)) rivals.push_back(theirs);
    } else if (is_rival_stranger(chosen, other, exam)) {
      rivals.push_back(theirs);
      has_stranger = true;
    }
  }
  if (rivals.size() == 1) return std::nullopt;
  Doubt doubt{fmt::format("More than one could be the solution: {}.", list_of_callables(rivals))};
  if (has_stranger) {
    doubt.reason +=
        " Check one at a time. If they are several students' work, mark them as a class.";
    return doubt;
  }
  doubt.reason += " They do not all give the same answers.";
  for (const Callable& rival : rivals) {
    const Offer program{"If your exercise asks for a whole program", {{"require", "program"}}};
    doubt.offers.push_back(rival.kind == Callable::Kind::program ? program
                                                                 : offer_of_function(rival));
  }
  return doubt;
}

std::optional<Doubt> doubt_about_right(const Grade& grade, Examination& exam) {
  const Form& form = grade.form;
  const Response* const program =
      exam.is_program(form.callable) ? nullptr : response_of_program(form.callable, exam);
  if (program != nullptr && program->error && program->error->cause == Cause::unknown_name &&
      program->reply.input == Reply::Input::unread) {
    return Doubt{
        fmt::format("Its function is right, but its file does not run: {}. Mend that line.",
                    program->error->text)};
  }
  // We read no prompts, so it may ask for the one and use it as the other.
  if (form.binding.words() == "k,n" && exam.exercise.takes.empty() &&
      !is_declared(form.binding, callable_of(form, exam))) {
    return Doubt{"It is right only if the count comes before the number of players.",
                 {{"If your exercise takes the count first", {{"takes", "k,n"}}},
                  {"If it takes the number of players first", {{"takes", "n,k"}}}}};
  }
  const auto has_empty_label = [](const Trial& trial) {
    return trial.response->printed.has_empty_label;
  };
  if (form.reader.is_printed() && std::ranges::any_of(grade.trials, has_empty_label)) {
    return Doubt{
        "Its game is right, but in some game its last line about the winner names no player. Look "
        "at it yourself."};
  }
  if (form.reader.is_order() || exam.demands("winner") || exam.demands("narration")) return {};
  std::vector<std::string> faults;
  for (const Trial& trial : grade.trials) {
    if (const auto round = first_wrong_round(trial, form, form.reader.is_printed(), exam)) {
      faults.push_back(fmt::format("Take the game of {}. {}",
                                   title_of_game(trial.game, form.convention), *round));
    }
  }
  if (2 * faults.size() < grade.trials.size()) return std::nullopt;
  return Doubt{"Its winner is right, but it seems to give a wrong order too. " + faults.front(),
               {{"If your exercise asks only for the winner", {{"require", "winner"}}}}};
}

std::optional<Doubt> doubt_about_wrong(const Grade& grade, Examination& exam) {
  const Form& form = grade.form;
  for (const Trial& trial : grade.wrong_trials()) {
    const std::optional<Diagnostic>& error = trial.response->error;
    if (!error || !error->excuse) continue;
    const std::string& version = exam.listing.version;
    return Doubt{*error->excuse + (version.empty() ? "" : " " + tried_with(version)),
                 offers_for(*error)};
  }
  if (form.binding.gives_start() && exam.exercise.takes.empty()) {
    return doubt_with_takes(
        "It takes a starting place too, and we may have given it the wrong one.", form, exam);
  }
  if (wants_more_input(grade, exam)) {
    return doubt_with_takes("It asks for more input than we gave it.", form, exam);
  }
  if (is_misread(grade, exam)) {
    return Doubt{
        "We could not find its answer. It should return the winner, or print a line such as "
        "\"The winner is ...\"."};
  }
  return doubt_about_answers(grade, exam);
}

std::optional<Doubt> doubt_about_form(const Form& form, Examination& exam) {
  if (form.is_silent || is_as_required(form, exam)) return std::nullopt;
  const Call probe = first_probe(form, exam);
  const std::size_t printed = exam.ask(probe).printed.all.size();
  const auto may_have = [&](std::string_view word) {
    if (word == "prints") return printed > 0;
    if (word == "order") return printed + 1 >= probe.game.players;
    return word == "program" && has_program_that_reads(exam);
  };
  if (!std::ranges::all_of(words_lacking(form, exam), may_have)) return std::nullopt;
  return Doubt{describe_lacking_form(form, exam) +
               " It may do that too, in a way that we cannot follow. Look at it yourself."};
}

}  // namespace hotpotato::check
