#pragma once

// A form is what is run, how the game goes in, and where the answer comes out.

#include <optional>
#include <string_view>
#include <vector>

#include "check/counting/examination.hpp"
#include "check/counting/games.hpp"
#include "check/counting/readers.hpp"

namespace hotpotato::check {

struct Form {
  std::size_t callable;
  Binding binding;
  Reader reader;
  Convention convention;
  /// It gave no answers in any way, so the form is only what its heading or the exercise calls for.
  bool is_silent = false;
};

const Callable& callable_of(const Form& form, const Examination& exam);

/// The four words that --require takes, such as function, names, returns and winner.
std::vector<std::string_view> words_of_form(const Form& form, const Examination& exam);

/// Those that the exercise requires and the form lacks.
std::vector<std::string_view> words_lacking(const Form& form, const Examination& exam);

bool is_as_required(const Form& form, const Examination& exam);

/// Whether it knows the players by their seat numbers.
bool uses_seats(const Form& form, const Examination& exam);

/// The players that it gave, with the first seat as 1.
Seats counted_from_one(Seats given, const Form& form, const Examination& exam);

/// A call of the solution in this form.
Call call_of(const Form& form, Game game, const Examination& exam);

/// The call that begins the search for a form.
Call first_probe(const Form& form, const Examination& exam);
const Response& first_response(const Form& form, Examination& exam);

/// That of the program in the same file, if there is one.
const Response* response_of_program(std::size_t callable, Examination& exam);

/// The form in which a callable that gives no answers is judged.
Form silent_form(std::size_t callable, const Binding& binding, const Examination& exam);

/// The first form that gives answers and is as required, or else the first that gives answers, or
/// else a silent one. Nothing if the callable cannot take a game as `takes` says.
std::optional<Form> form_of(std::size_t callable, Takes takes, Examination& exam);

/// Whether it is a program that reads its input.
bool reads_input(const Form& form, Examination& exam);

}  // namespace hotpotato::check
