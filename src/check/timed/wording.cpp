#include "check/timed/wording.hpp"

#include <algorithm>
#include <array>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {
namespace {

// None is a part of a word, since many programs print a name with no space beside it.
constexpr std::array<std::string_view, 5> names{"Zainab", "Dmitri", "Yusuf", "Olivia", "Farid"};

std::optional<std::size_t> seat_at_start_of(std::string_view text) {
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const std::string_view name = names.at(seat);
    if ((text.front() | ' ') != (name.front() | ' ')) continue;  // In either case.
    if (lower_case(text.substr(0, name.size())) == lower_case(name)) return seat;
  }
  return std::nullopt;
}

bool offers_another_game(std::string_view question) {
  return has_word(question, {"again", "another", "replay", "quit", "exit", "stop", "yes", "y"});
}

// In any alphabet, and with their capitals.
Lines words_as_written(std::string_view text) {
  Lines words(1);
  while (!text.empty()) {
    const Character character = take_character(text);
    if (is_letter(character.code) || is_digit(character.code)) {
      words.back() += character.bytes;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

// The "q" of "press q to quit", or of "q to quit".
std::optional<std::string> answer_to(std::initializer_list<std::string_view> verbs,
                                     const Lines& words) {
  for (std::size_t at = 1; at + 2 < words.size(); ++at) {
    if (words[at + 1] != "to" || !has_word(words[at + 2], verbs)) continue;
    if (has_word(words[at], {"enter", "return"})) return "";
    if (has_word(words[at], {"anything", "something", "nothing", "space", "esc"})) continue;
    if (has_word(words[at - 1], {"type", "enter", "press"})) return words[at];
    if (has_word(words[at], {"q", "quit", "y", "yes", "n", "no"})) return words[at];
  }
  return std::nullopt;
}

}  // namespace

Lines first_names(std::size_t count) { return {names.begin(), names.begin() + count}; }

std::vector<std::size_t> seats_in(std::string_view text) {
  std::vector<std::size_t> seats;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (const auto seat = seat_at_start_of(text)) seats.push_back(*seat);
  }
  return seats;
}

std::string_view question_in(std::string_view screen) {
  std::string_view question;
  for (const std::string_view line : split(screen, '\n')) {
    for (std::string_view rest = line; !rest.empty() && question != line;) {
      if (is_letter(take_character(rest).code)) question = line;
    }
  }
  return trim(question);
}

std::vector<std::string_view> clauses_of(std::string_view text) {
  std::vector<std::string_view> clauses;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\n.!?,;:"), text.size() - 1) + 1;
    clauses.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return clauses;
}

std::string form_of(std::string_view text) {
  std::string form;
  while (!text.empty()) {
    if (const auto seat = seat_at_start_of(text)) {
      text.remove_prefix(names.at(*seat).size());
      if (!form.ends_with('@')) form += '@';
      continue;
    }
    const Character character = take_character(text);
    if (is_letter(character.code)) form += character.bytes;
    if (is_digit(character.code) && !form.ends_with('#')) form += '#';
  }
  return form;
}

bool asks_twice(std::string_view screen, const std::string& form) {
  const std::string whole = form_of(screen);
  return !form.empty() && whole.find(form) != whole.rfind(form);
}

bool is_pause(std::string_view question) {
  return has_word(question, {"press", "hit"}) && has_word(question, {"enter", "return", "key"}) &&
         !offers_another_game(question) &&
         !has_word(question, {"or", "type", "how", "number", "name", "seconds", "10"});
}

bool seems_to_ask_for_count(std::string_view question) {
  return has_word(question, {"players", "people", "playing"}) &&
         has_word(question, {"many", "number", "amount"});
}

bool seems_to_ask_for_seconds(std::string_view question) {
  if (seems_to_ask_for_count(question) || offers_another_game(question)) return false;
  const bool has_range = has_word(question, {"1"}) && has_word(question, {"10"});
  return (has_range || has_word(question, {"seconds", "hold"})) &&
         !has_word(question, {"continue", "name"});
}

bool says_out(std::string_view text) {
  return has_word(text, {"out", "eliminated", "caught", "loses", "lost", "removed", "burned"});
}

Choice choice_in(std::string_view screen) {
  const Lines words = words_as_written(screen);
  Choice choice{answer_to({"play", "continue", "restart", "replay"}, words),
                answer_to({"quit", "exit", "stop", "end"}, words)};
  const std::string_view question = question_in(screen);
  const bool is_yes_to_go_on = has_word(question, {"again", "another", "replay", "continue"}) &&
                               !has_word(question, {"quit", "exit", "stop", "end"});
  if (!is_yes_to_go_on || choice.go_on || choice.quit) return choice;
  for (const std::string& word : words_as_written(question)) {
    if (has_word(word, {"y", "yes"})) choice.go_on = word;
    if (has_word(word, {"n", "no"})) choice.quit = word;
  }
  return choice;
}

Lines possible_answers(std::string_view question) {
  Lines answers{"1", "2", "0", "3", "4", "y", "n", "yes", "no", "Y", "N", "", "quit", "q"};
  const Lines words = words_as_written(question);
  answers.insert(answers.end(), words.rbegin(), words.rend());
  answers.resize(std::min<std::size_t>(answers.size(), 40));
  return answers;
}

}  // namespace hotpotato::check::timed
