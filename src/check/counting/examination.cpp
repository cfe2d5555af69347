#include "check/counting/examination.hpp"

#include <algorithm>

#include "check/counting/bindings.hpp"
#include "check/counting/narration.hpp"
#include "check/words.hpp"

namespace hotpotato::check {

bool Examination::demands(std::string_view word) const {
  return std::ranges::count(exercise.form_words, word) > 0;
}

const Heard& Examination::ask(const Call& call) {
  static const Heard not_yet{.reply = {.limit = "was not run"}};
  if (const auto found = heard_.find(call); found != heard_.end()) return found->second;
  if (!awaited_) awaited_ = call;
  return not_yet;
}

Request Examination::request_for(const Call& call) const {
  // Enough for a queue that moves all its players at every pass.
  const std::uint64_t steps =
      1000 + (call.game.players + 20) * call.game.players * (call.game.count + 2);
  Request request{.callable = call.callable,
                  .is_afresh = call.is_afresh,
                  .keeps_print = call.keeps_print,
                  .cpu_seconds = call.cpu_seconds,
                  .edits = call.edits,
                  .steps = steps};
  bind_game(bindings[call.binding], listing.callables[call.callable], call.game, first_seat(),
            request);
  return request;
}

void Examination::take(Reply reply) {
  const Call call = std::exchange(awaited_, std::nullopt).value();
  heard_.emplace(call, hear(std::move(reply), call));
}

Heard Examination::hear(Reply reply, const Call& call) const {
  const bool by_seats = uses_seats(bindings[call.binding], listing.callables[call.callable]);
  const Spelling spelling = by_seats ? Spelling() : Spelling(call.game.players);
  Heard heard{.reply = {},
              .returned = read_returned(reply.value, spelling),
              .printed = read_printed(reply.printed, spelling)};
  if (reply.error) heard.trouble = describe_error(*reply.error, submission.sources);
  if (demands("narration") && call.game.players <= most_players_narrated) {
    const std::vector<std::string> names = player_names(by_seats ? 0 : call.game.players);
    heard.narration_fault =
        fault_in_narration(reply.printed, call.game.players, passes_in(call.game),
                           {names, first_seat() == 0}, heard.returned.winner.has_value());
  }
  for (Reply& edited : std::exchange(reply.edited, {})) {
    heard.edited.push_back(hear(std::move(edited), call));
  }
  heard.reply = std::move(reply);
  return heard;
}

}  // namespace hotpotato::check
