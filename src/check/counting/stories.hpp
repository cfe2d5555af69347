#pragma once

// A game, a call and its answer, in words.

#include <optional>
#include <string>

#include "check/counting/grade.hpp"

namespace hotpotato::check {

/// "2 passes"
std::string count_in_words(Game game, const Convention& convention);

/// "5 players, 2 passes"
std::string title_of_game(Game game, const Convention& convention);

/// "With Ann and Bo and 1 pass, Ann should win; your function gave Bo."
std::string story_of(const Trial& trial, const Form& form, const Examination& exam);

/// The first round that differs, if it gave an order beside its winner, or printed who goes out.
std::optional<std::string> first_wrong_round(const Trial& trial, const Form& form, bool with_print,
                                             const Examination& exam);

/// The call as code or as input, and what came of it.
std::string story_of_call(const Call& call, const Response& response, bool shows_print,
                          const Examination& exam);

/// The form in a sentence.
std::string describe_form(const Form& form, const Examination& exam);

/// The same, and what the exercise requires in its place.
std::string describe_lacking_form(const Form& form, const Examination& exam);

/// The command that tells the right game.
std::string command_for_game(Game game, const Form& form, const Examination& exam);

}  // namespace hotpotato::check
