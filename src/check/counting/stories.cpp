#include "check/counting/stories.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t most_players_listed = 10;

bool lists_names(Game game, const Form& form, const Examination& exam) {
  return !uses_seats(form, exam) && game.players <= most_players_listed;
}

std::string player_in_words(std::int64_t seat, Game game, const Form& form,
                            const Examination& exam) {
  if (uses_seats(form, exam)) {
    return fmt::format("seat {}", form.convention.first_seat == 0 ? seat - 1 : seat);
  }
  const std::string name = player_names(seat).back();
  return lists_names(game, form, exam) ? name : fmt::format("{} (seat {})", name, seat);
}

std::string value_in_words(const Value& value) {
  if (value.type == Value::Type::object && value.items.empty()) return "an object";
  if (value.type != Value::Type::list && value.type != Value::Type::object) return value.text;
  std::vector<std::string> items;
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    const std::string key = value.keys.empty() ? "" : value.keys[at] + ": ";
    items.push_back(key + value_in_words(value.items[at]));
  }
  const std::string inside = fmt::to_string(fmt::join(items, ", "));
  return value.keys.empty() ? "[" + inside + "]" : "{" + inside + "}";
}

std::string what_came(const Response& response, bool shows_print) {
  if (response.reply.limit) return *response.reply.limit;
  if (response.error) return "crashed: " + response.error->text;
  if (shows_print) {
    const std::string& line = response.printed.telling_line;
    return line.empty() ? "printed nothing" : fmt::format("printed '{}'", printable(line, 100));
  }
  const std::string value = value_in_words(response.reply.value);
  return value.empty() ? "returned nothing" : "gave " + quote(value);
}

}  // namespace

std::string count_in_words(Game game, const Convention& convention) {
  if (convention.counts_holder) return fmt::format("a count of {}", game.count);
  return fmt::format("{} pass{}", game.count, game.count == 1 ? "" : "es");
}

std::string title_of_game(Game game, const Convention& convention) {
  return fmt::format("{} players, {}", game.players, count_in_words(game, convention));
}

std::string story_of(const Trial& trial, const Form& form, const Examination& exam) {
  const Game game = trial.game;
  const auto who = [&](std::int64_t seat) { return player_in_words(seat, game, form, exam); };
  const std::string players =
      lists_names(game, form, exam)
          ? listed(player_names(game.players))
          : fmt::format("{} player{}", game.players, game.players == 1 ? "" : "s");
  const std::string opening =
      fmt::format("With {} and {}", players, count_in_words(game, form.convention));
  const std::string_view subject = exam.is_program(form.callable) ? "program" : "function";
  const Seats wanted = answer_wanted(trial, form);
  if (trial.response->misuse) {
    return fmt::format("{}, your {} uses memory that is not its own: {}.", opening, subject,
                       trial.response->misuse->text);
  }
  if (trial.response->narration_fault && trial.response->has_ended_well()) {
    return fmt::format("{}, {}.", opening, *trial.response->narration_fault);
  }
  if (form.reader.is_order() && !trial.given.empty()) {
    const auto [should, does] = std::ranges::mismatch(wanted, trial.given);
    return fmt::format("{}, {} should be out in round {}; your {} has {} there.", opening,
                       who(*should), should - wanted.begin() + 1, subject, who(*does));
  }
  const std::string outcome = trial.given.empty()
                                  ? what_came(*trial.response, form.reader.is_printed())
                                  : "gave " + who(trial.given.front());
  return fmt::format("{}, {} should win; your {} {}.", opening, who(wanted.back()), subject,
                     outcome);
}

std::optional<std::string> first_wrong_round(const Trial& trial, const Form& form, bool with_print,
                                             const Examination& exam) {
  const Game game = trial.game;
  const Seats gone =
      counted_from_one(order_beside_winner(*trial.response, game.players, with_print), form, exam);
  const std::vector<Seat> order =
      mistakes::order_of(game.players, form.convention.passes_in(game), mistakes::none);
  const Seats right(order.begin(), order.end());
  const auto [should, does] = std::ranges::mismatch(right, gone);
  if (does == gone.end()) return std::nullopt;
  return fmt::format("It first goes wrong in round {}, where it puts out {} in place of {}.",
                     should - right.begin() + 1, player_in_words(*does, game, form, exam),
                     player_in_words(*should, game, form, exam));
}

std::string story_of_call(const Call& call, const Response& response, bool shows_print,
                          const Examination& exam) {
  const Request request = exam.request_for(call);
  std::string made;
  if (!exam.is_program(call.callable)) {
    made = fmt::format("{}({})", printable(exam.listing.callables[call.callable].name),
                       fmt::join(request.arguments, ", "));
  } else if (!request.input.empty() && response.reply.input == Reply::Input::unread) {
    made = "It read no input, and";
  } else if (request.input.empty()) {
    made = fmt::format("With the arguments {}, it", fmt::join(request.arguments, " "));
  } else {
    const std::vector<std::string_view> lines = split(trim(request.input), '\n');
    made = fmt::format("Given '{}', it", fmt::join(lines, "' and then '"));
  }
  return fmt::format("{} {}.", made, what_came(response, shows_print));
}

std::string describe_form(const Form& form, const Examination& exam) {
  const std::vector<std::string_view> words = words_of_form(form, exam);
  return fmt::format("It is a {} that takes {} and the count, and {} the {}.", words[0],
                     words[1] == "names" ? "the names" : "the number of players", words[2],
                     words[3]);
}

std::string describe_lacking_form(const Form& form, const Examination& exam) {
  return fmt::format("{} The exercise requires: {}.", describe_form(form, exam),
                     fmt::join(words_lacking(form, exam), ", "));
}

std::string command_for_game(Game game, const Form& form, const Examination& exam) {
  std::string players = fmt::format("--players {}", game.players);
  if (lists_names(game, form, exam)) {
    players = fmt::to_string(fmt::join(player_names(game.players), " "));
  }
  const bool is_from_zero = uses_seats(form, exam) && form.convention.first_seat == 0;
  return fmt::format("hotpotato simulate {} --{} {}{}", players,
                     form.convention.counts_holder ? "every" : "passes", game.count,
                     is_from_zero ? " --zero-based" : "");
}

}  // namespace hotpotato::check
