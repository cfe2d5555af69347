#include "check/counting/examination.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/candidates.hpp"
#include "check/counting/narration.hpp"
#include "check/submission/imports.hpp"
#include "check/words.hpp"

namespace hotpotato::check {

bool Examination::demands(std::string_view word) const {
  return std::ranges::count(exercise.form_words, word) > 0;
}

// These three read all the code, so their answers are kept for when the judge starts again.
bool Examination::is_in_a_loop(std::size_t callable) {
  const auto [known, is_new] = in_loops_.try_emplace(callable);
  if (is_new) known->second = is_called_in_a_loop(listing.callables[callable], submission.sources);
  return known->second;
}

bool Examination::calls(std::size_t caller, std::size_t callee) {
  const auto [known, is_new] = calls_.try_emplace({caller, callee});
  if (is_new) {
    known->second =
        is_called_by(listing.callables[callee], listing.callables[caller], submission.sources);
  }
  return known->second;
}

bool Examination::are_related(std::size_t one, std::size_t other) {
  const auto uses = [&](const std::string& user, const std::string& file) {
    const auto [used, is_new] = files_used_.try_emplace(user);
    if (is_new) used->second = files_used_by(user, submission.sources);
    return std::ranges::count(used->second, file) > 0;
  };
  const std::string& one_file = listing.callables[one].file;
  const std::string& other_file = listing.callables[other].file;
  return uses(one_file, other_file) || uses(other_file, one_file);
}

const Response& Examination::ask(const Call& call) {
  static const Response not_yet{.reply = {.limit = "was not run"}};
  if (const auto found = responses_.find(call); found != responses_.end()) return found->second;
  if (!awaited_ && !is_given_up(call)) awaited_ = call;
  return not_yet;
}

bool Examination::ask_all(const std::vector<Call>& calls) {
  if (awaited_) return false;
  std::ranges::remove_copy_if(calls, std::back_inserter(queued_), [&](const Call& call) {
    return has_answer(call) || is_given_up(call);
  });
  await_next();
  return !awaited_;
}

bool Examination::is_given_up(const Call& call) const {
  return call.edit && edited_codes_.at(call.callable).is_too_costly();
}

void Examination::await_next() {
  if (queued_.empty()) return;
  awaited_ = queued_.front();
  queued_.pop_front();
}

EditedCode& Examination::edited_code(std::size_t callable) {
  return edited_codes_.try_emplace(callable, submission, listing.callables[callable]).first->second;
}

std::vector<std::string> Examination::players_in(const Call& call) const {
  std::vector<std::string> players = player_names(call.game.players);
  if (call.has_namesakes) players.at(2) = players.front();
  if (!uses_seats(call.binding, listing.callables[call.callable])) return players;
  for (std::size_t index = 0; index < players.size(); ++index) {
    players[index] = fmt::to_string(call.first_seat + index);
  }
  return players;
}

Request Examination::request_for(const Call& call) const {
  // Enough for a queue that moves all its players at every pass.
  const std::uint64_t steps =
      1000 + (call.game.players + 20) * call.game.players * (call.game.count + 2);
  Request request{.callable = call.callable,
                  .is_afresh = call.is_afresh,
                  .keeps_print = call.keeps_print,
                  .seed = responses_.size() + 1,  // A solution that uses chance must show it.
                  .watches_heap = call.watches_heap,
                  .cpu_seconds = call.cpu_seconds,
                  .edited = call.edit ? edited_codes_.at(call.callable).sources() : nullptr,
                  .edit = call.edit.value_or(0),
                  .steps = steps};
  bind_game(call.binding, listing.callables[call.callable], players_in(call), call.game.count,
            call.first_seat, request);
  return request;
}

void Examination::take(Reply reply) {
  const Call call = std::exchange(awaited_, std::nullopt).value();
  if (call.edit && reply.is_lost) edited_code(call.callable).count_loss(*call.edit);
  if (is_given_up(call)) queued_.clear();
  responses_.emplace(call, interpret(std::move(reply), call));
  await_next();
}

Response Examination::interpret(Reply reply, const Call& call) const {
  const bool by_seats = uses_seats(call.binding, listing.callables[call.callable]);
  const Spelling spelling = by_seats ? Spelling() : Spelling(call.game.players);
  Response response{.reply = {},
                    .returned = read_returned(reply.value, spelling),
                    .printed = read_printed(reply.printed, spelling)};
  if (reply.error) response.error = describe_error(*reply.error, submission.sources);
  if (reply.misuse) response.misuse = describe_error(*reply.misuse, submission.sources);
  if (demands("narration") && call.game.players <= most_players_narrated) {
    const std::vector<std::string> names = player_names(by_seats ? 0 : call.game.players);
    response.narration_fault = fault_in_narration(
        reply.printed, call.game.players, call.game.count - (call.counts_holder ? 1 : 0),
        {names, call.first_seat == 0}, response.returned.winner.has_value());
  }
  response.reply = std::move(reply);
  return response;
}

}  // namespace hotpotato::check
