#pragma once

// Telling what a program says and asks, whatever its wording.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::check::timed {

using Lines = std::vector<std::string>;

/// The names of the first players, of up to five.
Lines first_names(std::size_t count);

/// The seat, from 0, of each player whom the text names.
std::vector<std::size_t> seats_in(std::string_view text);

/// The last line that has a letter in it.
std::string_view question_in(std::string_view screen);

/// The parts between the ends of lines and the marks of punctuation.
std::vector<std::string_view> clauses_of(std::string_view text);

/// The text's letters, with names in a row as one @ and every number as #.
std::string form_of(std::string_view text);

/// Whether the screen has a question of this form twice, so that the first did not wait.
bool asks_twice(std::string_view screen, const std::string& form);

/// "Press Enter to continue", with nothing to choose.
bool is_pause(std::string_view question);

bool seems_to_ask_for_count(std::string_view question);
bool seems_to_ask_for_seconds(std::string_view question);
bool says_out(std::string_view text);

/// The answers that the end of a game offers in so many words.
struct Choice {
  std::optional<std::string> go_on;
  std::optional<std::string> quit;
};

Choice choice_in(std::string_view screen);

/// The usual answers to such a question, and then its own words.
Lines possible_answers(std::string_view question);

}  // namespace hotpotato::check::timed
