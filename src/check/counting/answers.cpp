#include "check/counting/answers.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// One that ends with * is the beginning of a word.
constexpr auto words_for_winner =
    std::to_array<std::string_view>({"winner*", "wins", "winning", "won", "surviv*", "ganador*",
                                     "vencedor*", "gagnant*", "gewinner*"});
constexpr auto words_for_out = std::to_array<std::string_view>(
    {"out", "eliminat*", "remov*", "kill*", "execut*", "dead", "die", "dies", "died"});

// The members in which an object keeps its player.
constexpr auto keys_for_player = std::to_array<std::string_view>(
    {"winner", "survivor", "name", "data", "value", "val", "element", "item", "id"});

// Not those with a sign or a decimal point, such as a time.
Seats whole_numbers_in(std::string_view text) {
  Seats numbers;
  std::size_t start = text.find_first_of("0123456789");
  while (start != std::string_view::npos) {
    std::string_view digits = text.substr(start);
    digits = digits.substr(0, digits.find_first_not_of("0123456789."));
    if (text.substr(start + digits.size()).starts_with("e-")) break;  // A short time, as in 4e-06.
    const std::size_t end = start + digits.size();
    while (digits.ends_with('.')) digits.remove_suffix(1);
    const bool is_negative = start == 1 && text.front() == '-';
    const auto number = plain_number(digits);
    if (number && !is_negative) numbers.push_back(static_cast<std::int64_t>(*number));
    start = text.find_first_of("0123456789", end);
  }
  return numbers;
}

// Where the last of these words begins in a text of small letters.
std::size_t last_word_in(std::string_view text, std::span<const std::string_view> words) {
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
  };
  for (std::size_t at = text.size(); at-- > 0;) {
    if (!is_letter(at) || is_letter(at - 1)) continue;
    for (std::string_view word : words) {
      const bool may_go_on = word.ends_with('*');
      if (may_go_on) word.remove_suffix(1);
      if (text.substr(at).starts_with(word) && (may_go_on || !is_letter(at + word.size()))) {
        return at;
      }
    }
  }
  return std::string_view::npos;
}

// As many as in "winner is player number 4".
std::string_view first_words(std::string_view text) {
  std::string_view rest = text;
  for (int word = 0; word < 5; ++word) take_until(rest, ' ');
  return text.substr(0, text.size() - rest.size());
}

// Whether a line without players is where the winner should have been. A bare None is only what
// Python prints for a function that has printed its own answer.
bool names_nobody(std::string_view line, std::string_view claim) {
  const bool has_no_value = has_word(line, {"none", "null", "undefined"}) && contains(line, " ");
  return has_no_value || contains_one_of(claim, {" is ", ":"});
}

std::optional<std::int64_t> only_player(const Seats& players) {
  if (std::set(players.begin(), players.end()).size() != 1) return std::nullopt;
  return players.front();
}

bool is_structured(const Value& value) {
  return value.type == Value::Type::list || value.type == Value::Type::object;
}

// In "out: Bo, Cy; winner: Ann", only the end counts.
std::optional<std::int64_t> winner_in_text(std::string_view text, const Spelling& spelling) {
  if (const auto only = only_player(spelling.players_in(text))) return only;
  const std::size_t label = last_word_in(lower_case(text), words_for_winner);
  if (label == std::string::npos) return std::nullopt;
  return only_player(spelling.players_in(text.substr(label)));
}

std::optional<std::int64_t> winner_in(const Value& value, const Spelling& spelling) {
  if (!is_structured(value)) return winner_in_text(value.text, spelling);
  for (const std::string_view key : keys_for_player) {
    const auto found = std::ranges::find(value.keys, key);
    if (found == value.keys.end()) continue;
    const auto winner = winner_in(value.items[found - value.keys.begin()], spelling);
    if (winner || key == "winner") return winner;
  }
  // Any other number in an object may be a size or an index.
  if (value.type == Value::Type::object && spelling.uses_seats()) return std::nullopt;

  // As in (winner, [those who are out]), or a queue that holds one list.
  Seats loose;
  std::vector<const Value*> inner;
  for (const Value& item : value.items) {
    if (is_structured(item)) inner.push_back(&item);
    for (const std::int64_t player : spelling.players_in(item.text)) loose.push_back(player);
  }
  if (loose.empty() && inner.size() == 1) return winner_in(*inner.front(), spelling);
  return only_player(loose);
}

Seats order_in(const Value& value, const Spelling& spelling) {
  if (!is_structured(value)) return spelling.players_in(value.text);
  Seats order;
  Seats longest_inside;
  for (const Value& item : value.items) {
    const auto player = value.type == Value::Type::list ? winner_in(item, spelling) : std::nullopt;
    if (player) order.push_back(*player);
    if (item.type != Value::Type::list) continue;
    longest_inside = std::ranges::max(longest_inside, order_in(item, spelling), {}, &Seats::size);
  }
  return longest_inside.empty() ? order : longest_inside;
}

}  // namespace

Spelling::Spelling(std::size_t players) {
  for (const std::string& name : player_names(players)) {
    const auto seat = std::ssize(seats_) + 1;
    seats_[lower_case(name)] = seat;
  }
}

Seats Spelling::players_in(std::string_view text) const {
  if (uses_seats()) return whole_numbers_in(text);
  Seats players;
  for (const std::string& word : words_of(text)) {
    if (const auto name = seats_.find(word); name != seats_.end()) players.push_back(name->second);
  }
  return players;
}

Returned read_returned(const Value& value, const Spelling& spelling) {
  return {winner_in(value, spelling), order_in(value, spelling)};
}

Printed read_printed(std::string_view text, const Spelling& spelling) {
  const std::string plain = without_escapes(text);
  Printed printed;
  bool follows_label = false;
  for (const std::string_view shown : split(plain, '\n')) {
    const std::string line = lower_case(trim(shown));
    if (line.empty()) continue;
    const Seats players = spelling.players_in(line);
    const std::size_t label = last_word_in(line, words_for_winner);
    const bool has_label = label != std::string::npos;
    const std::string_view claim =
        has_label ? first_words(std::string_view(line).substr(label)) : "";
    const bool is_labelled = has_label || std::exchange(follows_label, false);
    printed.lines_since_news = players.empty() && !has_label ? printed.lines_since_news + 1 : 0;
    if (players.empty()) {
      if (printed.all.empty()) printed.telling_line = trim(shown);
      follows_label = has_label;
      if (names_nobody(line, claim)) printed.has_empty_label = true;
      continue;
    }
    printed.all.insert(printed.all.end(), players.begin(), players.end());
    printed.has_empty_label = false;
    if (is_labelled || printed.labelled.empty()) printed.telling_line = trim(shown);
    if (is_labelled) {
      printed.labelled = players;
      printed.after_label = spelling.players_in(claim);
      follows_label = false;
    } else if (players.size() == 1 && last_word_in(line, words_for_out) != std::string::npos) {
      printed.gone.push_back(players.front());
    }
  }
  return printed;
}

}  // namespace hotpotato::check
