#include "check/counting/forms.hpp"

#include <algorithm>

#include "check/counting/bindings.hpp"
#include "check/counting/games.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// A small game takes microseconds, but Java may first have classes to load. Processor time does not
// grow when the machine is busy.
constexpr double cpu_seconds_to_probe = 0.5;

// The usual case, which needs no further look.
bool returns_a_name(const Form& form, const Heard& heard, const Examination& exam) {
  return heard.has_ended_well() && heard.returned.winner && !uses_seats(form, exam) &&
         words_lacking(form, exam).empty();
}

}  // namespace

std::vector<std::string_view> words_of_form(const Form& form, const Examination& exam) {
  std::vector<std::string_view> words{exam.is_program(form.callable) ? "program" : "function",
                                      gives_players(bindings[form.binding]) ? "names" : "number",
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

bool is_standard(const Form& form, const Examination& exam) {
  if (form.reader.is_order() || contains(bindings[form.binding].pattern, "{start}")) return false;
  if (exam.exercise.command) return form.binding == binding_for_run;
  return form.reader.place == Reader::Place::returned_winner && !uses_seats(form, exam);
}

bool uses_seats(const Form& form, const Examination& exam) {
  return uses_seats(bindings[form.binding], exam.listing.callables[form.callable]);
}

Call first_probe(std::size_t callable, std::size_t binding, const Examination& exam) {
  Call call{callable, binding, games_to_probe(exam.exercise).front(), true, true};
  // The time that a command takes to start is not known.
  if (!exam.exercise.command) call.cpu_seconds = cpu_seconds_to_probe;
  return call;
}

std::vector<Form> forms_with(std::size_t callable, std::size_t binding, Examination& exam) {
  Form form{callable, binding, {Reader::Place::returned_winner}};
  Call call = first_probe(callable, binding, exam);
  const Heard& first = exam.ask(call);
  if (returns_a_name(form, first, exam)) return {form};
  // A program is costly to run, and has many bindings.
  if (exam.is_program(callable) && (!first.has_ended_well() || first.printed.all.empty())) {
    return {};
  }

  std::vector<Sample> samples;
  for (const Game game : games_to_probe(exam.exercise)) {
    call.game = game;
    const Heard& heard = exam.ask(call);
    if (heard.has_ended_well()) samples.push_back({game, &heard});
    const bool has_crashed_twice = samples.empty() && &heard != &first;
    if (heard.has_hung() || has_crashed_twice) break;
    const bool is_fixed = exam.is_program(callable) && samples.size() == 3 &&
                          samples[1].heard->reply.printed == first.reply.printed &&
                          samples[2].heard->reply.printed == first.reply.printed;
    if (is_fixed) return {};
  }
  std::vector<Form> forms;
  for (const Reader& reader : readers_that_fit(samples, uses_seats(form, exam))) {
    form.reader = reader;
    forms.push_back(form);
  }
  return forms;
}

}  // namespace hotpotato::check
