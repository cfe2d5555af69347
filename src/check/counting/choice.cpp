#include "check/counting/choice.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "check/counting/candidates.hpp"
#include "check/counting/mending.hpp"
#include "common/sorting.hpp"

namespace hotpotato::check {
namespace {

// A program comes before most functions, since it may turn a function's answer into its own.
enum class Standing {
  silent,
  function,
  silent_named_function,
  named_function,
  program,
  named_function_of_names,
};

Standing standing_of(const Form& form, const Examination& exam) {
  using enum Standing;
  if (exam.is_program(form.callable)) return form.is_silent ? silent : program;
  if (!is_named(form.callable, exam)) return form.is_silent ? silent : function;
  if (form.is_silent) return silent_named_function;
  return uses_seats(form, exam) ? named_function : named_function_of_names;
}

// Beside a named function, only a program, its caller, a twin or a stranger could be another
// solution.
bool is_needless(std::size_t index, const Form& earlier, Examination& exam) {
  const std::vector<Callable>& all = exam.listing.callables;
  if (!is_named(earlier.callable, exam) || !exam.are_related(earlier.callable, index)) return false;
  return !exam.is_program(index) && !is_named(index, exam) &&
         !exam.calls(index, earlier.callable) &&
         !have_same_parameters(all[earlier.callable], all[index]);
}

// By their names, and then the functions before the programs.
std::vector<std::size_t> callables_in_order(const Examination& exam) {
  const std::vector<Callable>& all = exam.listing.callables;
  std::vector<std::size_t> indexes;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const bool is_wanted = !exam.exercise.function || is_named(index, exam);
    if (is_wanted && exam.submission.may_hold_solution(all[index].file)) indexes.push_back(index);
  }
  sort_by<std::greater<>>(indexes, [&](std::size_t index) {
    return std::pair(rank_of(all[index], exam.exercise.function), !exam.is_program(index));
  });
  return indexes;
}

// Even `play` may play just one round: it is called in a loop, and gives the loser or nothing.
bool is_marked_by_name(const Grade& grade, Examination& exam) {
  const Form& form = grade.form;
  if (!is_named(form.callable, exam)) return false;
  const bool may_be_one_round =
      form.is_silent
          ? first_response(form, exam).has_ended_well()
          : grade.diagnosis && (grade.diagnosis->deviations() & mistakes::first_out) != 0;
  return exam.exercise.function || !may_be_one_round || !exam.is_in_a_loop(form.callable);
}

Candidate candidate_of(const Form& form, Examination& exam) {
  const Grade grade = form.is_silent ? Grade{form} : grade_form(form, exam);
  const bool has_the_name = is_marked_by_name(grade, exam);
  if (grade.plays_the_game()) return {grade, true};

  // Against what its heading says, answers that only look like players count for nothing.
  const Callable& callable = callable_of(form, exam);
  const Binding likeliest = bindings_for(callable, exam.exercise.takes).front();
  if (form.binding != likeliest && is_declared(likeliest, callable)) {
    return {{silent_form(form.callable, likeliest, exam)}, has_the_name};
  }
  const bool is_stated = exam.is_program(form.callable) && !exam.exercise.takes.empty();
  return {grade, has_the_name || (is_stated && form.reader.is_sure)};
}

// The one key. No part of it is better for a right game than for a usual wrong one.
auto key_of(const Candidate& candidate, std::span<const Candidate> all, Examination& exam) {
  const Form& form = candidate.grade.form;
  const Callable& callable = callable_of(form, exam);
  const auto wraps_it = [&](const Candidate& other) {
    const Form& caller = other.grade.form;
    return other.is_attempt && !caller.is_silent && is_as_required(caller, exam) &&
           exam.calls(caller.callable, form.callable);
  };
  const Standing standing = standing_of(form, exam);
  const bool is_outermost =
      standing == Standing::named_function_of_names || std::ranges::none_of(all, wraps_it);
  return std::tuple(candidate.is_attempt, is_as_required(form, exam), is_outermost, standing,
                    !is_a_test(callable.file), rank_of(callable, exam.exercise.function));
}

// Nothing marks it, so it must at least look like a whole game from the outside.
bool looks_like_a_solution(const Form& form, Examination& exam) {
  if (!form.is_silent) return !uses_seats(form, exam) || !exam.exercise.takes.empty();
  return is_declared(form.binding, callable_of(form, exam)) && !exam.exercise.takes.empty() &&
         !first_response(form, exam).has_ended_well();
}

// A program that breaks down on every input still shows what it takes, if one edit makes it right.
std::optional<Form> form_shown_by_mending(std::size_t program, Examination& exam) {
  int tries_left = 4;
  for (const Binding& binding :
       bindings_for(exam.listing.callables[program], exam.exercise.takes)) {
    Form form = silent_form(program, binding, exam);
    const Call probe = first_probe(form, exam);
    if (!exam.has_answer(probe) || !reads_input(form, exam)) continue;
    const Response& response = exam.ask(probe);
    if (response.has_ended_well() || response.reply.input == Reply::Input::exhausted) continue;
    if (!mending_of(form, exam).lines.empty()) return form;
    if (--tries_left == 0) break;
  }
  return std::nullopt;
}

// A function that one small edit makes right is the solution, whatever its name and its answers.
std::optional<Form> function_shown_by_mending(const std::vector<Form>& functions,
                                              Examination& exam) {
  constexpr std::size_t most_functions_to_edit = 3;
  if (functions.size() > most_functions_to_edit) return std::nullopt;
  for (const Form& function : functions) {
    const Mending mending = mending_of(function, exam);
    // One that lacks only a `return` may answer by changing its list.
    const bool lacks_return = mending.adds_statement && function.is_silent &&
                              first_response(function, exam).has_ended_well();
    if (!mending.lines.empty() && !lacks_return) return function;
  }
  return std::nullopt;
}

}  // namespace

bool is_named(std::size_t callable, const Examination& exam) {
  return rank_of(exam.listing.callables[callable], exam.exercise.function) > 0;
}

std::vector<Candidate> list_candidates(Examination& exam) {
  std::vector<Candidate> listed;
  for (const std::size_t index : callables_in_order(exam)) {
    if (!listed.empty() && is_needless(index, listed.front().grade.form, exam)) continue;
    const std::optional<Form> form = form_of(index, exam.exercise.takes, exam);
    if (form) listed.push_back(candidate_of(*form, exam));
    if (exam.awaited()) return {};
  }
  std::vector<Candidate> sorted = listed;
  sort_by<std::greater<>>(sorted, [&](const Candidate& one) { return key_of(one, listed, exam); });
  return sorted;
}

bool is_for_one_round(const Candidate& candidate, Examination& exam) {
  return !candidate.is_attempt && exam.is_in_a_loop(candidate.grade.form.callable);
}

bool is_binding_known(const Form& form, const Examination& exam) {
  const Takes takes = exam.exercise.takes;
  if (exam.is_program(form.callable)) {
    if (exam.exercise.command && form.binding == binding_for_run()) return true;
    // It may want its names laid out in a way that we did not try.
    return !takes.empty() && (!form.is_silent || !form.binding.gives_players());
  }
  const Callable& callable = callable_of(form, exam);
  const bool is_stated = takes.size() == callable.parameters.size();
  // Two parameters cannot be mixed up and still give players, but three can.
  const bool is_shown = !form.is_silent && callable.parameters.size() == 2;
  return is_stated || is_shown || is_declared(form.binding, callable);
}

std::optional<Form> choose(const std::vector<Candidate>& candidates, Examination& exam) {
  if (candidates.empty()) return std::nullopt;
  if (candidates.front().is_attempt || exam.exercise.command) return candidates.front().grade.form;

  std::vector<Form> functions;
  std::vector<Form> programs;
  for (const Candidate& candidate : candidates) {
    const Form& form = candidate.grade.form;
    if (exam.is_program(form.callable)) {
      if (!form.is_silent || reads_input(form, exam)) programs.push_back(form);
    } else if (!is_for_one_round(candidate, exam)) {
      functions.push_back(form);
    }
  }
  if (programs.size() == 1) {
    const Form& program = programs.front();
    if (!program.is_silent || is_binding_known(program, exam)) return program;
    if (auto shown = form_shown_by_mending(program.callable, exam)) return shown;
  }
  const bool is_alone = functions.size() == 1 && programs.empty();
  if (is_alone && looks_like_a_solution(functions.front(), exam)) return functions.front();
  return function_shown_by_mending(functions, exam);
}

}  // namespace hotpotato::check
