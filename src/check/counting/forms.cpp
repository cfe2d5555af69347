#include "check/counting/forms.hpp"

#include <algorithm>
#include <tuple>

namespace hotpotato::check {
namespace {

// A small game takes microseconds, but Java may first have classes to load. Processor time does not
// grow when the machine is busy.
constexpr double cpu_seconds_to_probe = 0.5;

// Each costs the time above, and often a new process.
constexpr int most_hangs_to_probe = 3;

// Every reader that finds answers when the game goes in as `form` says, the best first.
std::vector<Reader> readers_for(const Form& form, Examination& exam) {
  const bool is_program = exam.is_program(form.callable);
  Call call = first_probe(form, exam);
  const Response& first = exam.ask(call);
  const bool returns_a_name =
      first.has_ended_well() && first.returned.winner && !uses_seats(form, exam);
  if (returns_a_name && is_as_required(form, exam)) return {form.reader};
  // A program is costly to run, and has many bindings.
  if (is_program && (!first.has_ended_well() || first.printed.all.empty())) return {};

  std::vector<Sample> samples;
  for (const Game game : games_to_probe(form.convention)) {
    call.game = game;
    const Response& response = exam.ask(call);
    if (response.has_ended_well()) samples.push_back({game, &response});
    const bool has_crashed_twice = samples.empty() && &response != &first;
    if (response.has_hung() || has_crashed_twice) break;
    const bool is_fixed = is_program && samples.size() == 3 &&
                          samples[1].response->reply.printed == first.reply.printed &&
                          samples[2].response->reply.printed == first.reply.printed;
    if (is_fixed) return {};
  }
  return readers_that_fit(samples, uses_seats(form, exam));
}

// Lower is better. It goes by how the answers look, and not by whether they are right.
using Flaws = std::tuple<bool, bool, bool>;

Flaws flaws_of(const Form& form, Examination& exam) {
  const bool is_program = exam.is_program(form.callable);
  const Reply::Input input = first_response(form, exam).reply.input;
  return {!is_as_required(form, exam), is_program && input == Reply::Input::exhausted,
          is_program && !form.reader.is_sure};
}

// With the first reader that is as required, or else the first of all.
std::optional<Form> with_best_reader(Form form, Examination& exam) {
  std::optional<Form> first;
  for (const Reader& reader : readers_for(form, exam)) {
    form.reader = reader;
    if (is_as_required(form, exam)) return form;
    if (!first) first = form;
  }
  return first;
}

}  // namespace

const Callable& callable_of(const Form& form, const Examination& exam) {
  return exam.listing.callables[form.callable];
}

std::vector<std::string_view> words_of_form(const Form& form, const Examination& exam) {
  std::vector<std::string_view> words{exam.is_program(form.callable) ? "program" : "function",
                                      form.binding.gives_players() ? "names" : "number",
                                      form.reader.is_printed() ? "prints" : "returns",
                                      form.reader.is_order() ? "order" : "winner"};
  if (exam.demands("narration")) {
    if (!exam.demands("returns")) words[2] = "prints";
    words[3] = "narration";
  }
  return words;
}

std::vector<std::string_view> words_lacking(const Form& form, const Examination& exam) {
  const std::vector<std::string_view> words = words_of_form(form, exam);
  std::vector<std::string_view> lacking;
  for (const std::string_view word : exam.exercise.form_words) {
    const bool is_met =
        word == "returns" ? !form.reader.is_printed() : std::ranges::count(words, word) > 0;
    if (!is_met) lacking.push_back(word);
  }
  return lacking;
}

bool is_as_required(const Form& form, const Examination& exam) {
  return words_lacking(form, exam).empty();
}

bool uses_seats(const Form& form, const Examination& exam) {
  return uses_seats(form.binding, callable_of(form, exam));
}

Seats counted_from_one(Seats given, const Form& form, const Examination& exam) {
  if (uses_seats(form, exam) && form.convention.first_seat == 0) {
    for (std::int64_t& seat : given) ++seat;
  }
  return given;
}

Call call_of(const Form& form, Game game, const Examination& exam) {
  return {.callable = form.callable,
          .binding = form.binding,
          .game = game,
          .counts_holder = form.convention.counts_holder,
          .first_seat = form.convention.first_seat,
          .keeps_print = form.reader.is_printed() || form.is_silent || exam.demands("narration")};
}

Call first_probe(const Form& form, const Examination& exam) {
  Call call = call_of(form, games_to_probe(form.convention).front(), exam);
  call.is_afresh = true;
  call.keeps_print = true;
  // The time that a command takes to start is not known.
  if (!exam.exercise.command) call.cpu_seconds = cpu_seconds_to_probe;
  return call;
}

const Response& first_response(const Form& form, Examination& exam) {
  return exam.ask(first_probe(form, exam));
}

const Response* response_of_program(std::size_t callable, Examination& exam) {
  const std::vector<Callable>& all = exam.listing.callables;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!exam.is_program(index) || all[index].file != all[callable].file) continue;
    return &first_response(silent_form(index, bindings_for(all[index], {}).front(), exam), exam);
  }
  return nullptr;
}

Form silent_form(std::size_t callable, const Binding& binding, const Examination& exam) {
  using enum Reader::Place;
  const Reader usual = exam.is_program(callable) ? Reader{last_printed, 0, /*is_sure=*/false}
                                                 : Reader{returned_winner};
  return {callable, binding, usual, convention_of(exam.exercise), /*is_silent=*/true};
}

std::optional<Form> form_of(std::size_t callable, Takes takes, Examination& exam) {
  std::vector<Binding> bindings = bindings_for(exam.listing.callables[callable], takes);
  if (exam.exercise.command && std::erase(bindings, binding_for_run()) > 0) {
    bindings.insert(bindings.begin(), binding_for_run());
  }
  if (bindings.empty()) return std::nullopt;
  const Form silent = silent_form(callable, bindings.front(), exam);

  std::optional<Form> best;
  int hangs_seen = 0;
  for (const Binding& binding : bindings) {
    const bool is_typed_in = binding.way == Binding::Way::input;
    if (is_typed_in && binding != silent.binding && !reads_input(silent, exam)) continue;
    const Form form{callable, binding, silent.reader, silent.convention};
    const std::optional<Form> found = with_best_reader(form, exam);
    if (found && (!best || flaws_of(*found, exam) < flaws_of(*best, exam))) best = found;
    if (best && flaws_of(*best, exam) == Flaws()) break;
    if (!first_response(form, exam).has_hung()) continue;
    const bool is_as_declared = is_declared(binding, callable_of(form, exam));
    if (is_as_declared || ++hangs_seen == most_hangs_to_probe) break;
  }
  return best.value_or(silent);
}

bool reads_input(const Form& form, Examination& exam) {
  if (form.binding.way != Binding::Way::input) return false;
  const Response& first = first_response(form, exam);
  return first.has_hung() || first.reply.input != Reply::Input::unread;
}

}  // namespace hotpotato::check
