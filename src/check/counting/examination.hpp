#pragma once

// A submission, and the answers that it has given so far.
//
// The judge is written as if every answer were at hand. When it asks for one that is not, that call
// is noted, and it is handed a hang, on which all its loops end. Its result is then thrown away,
// and it starts again once the call has been made.

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/counting/players_said.hpp"
#include "check/exercise.hpp"
#include "check/protocol/messages.hpp"
#include "check/report/diagnostic.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

struct Call {
  std::size_t callable;
  std::size_t binding;
  Game game;
  bool is_afresh = false;
  bool keeps_print = false;
  std::optional<double> cpu_seconds{};
  std::optional<std::vector<std::size_t>> edits{};

  auto operator<=>(const Call&) const = default;
};

/// A reply, with all the reading that it needs done once.
struct Heard {
  Reply reply;
  Returned returned{};
  Printed printed{};
  std::optional<Diagnostic> trouble{};
  std::optional<std::string> narration_fault{};  ///< Looked for only if narration is required.
  std::vector<Heard> edited{};

  bool has_hung() const { return reply.limit.has_value(); }
  bool has_ended_well() const { return !has_hung() && !trouble; }
};

class Examination {
 public:
  Examination(Exercise asked, Submission handed_in, Listing offered)
      : exercise(std::move(asked)), submission(std::move(handed_in)), listing(std::move(offered)) {}

  Exercise exercise;
  Submission submission;
  Listing listing;

  bool counts_holder() const { return exercise.counts_holder.value_or(false); }
  std::size_t first_seat() const { return exercise.seats_from.value_or(1); }
  std::uint64_t passes_in(Game game) const { return game.count - (counts_holder() ? 1 : 0); }
  bool demands(std::string_view word) const;
  bool is_program(std::size_t callable) const {
    return listing.callables[callable].kind == Callable::Kind::program;
  }

  /// The reference is good for as long as this object.
  const Heard& ask(const Call& call);

  /// The first call that was asked for and has not been made.
  const std::optional<Call>& awaited() const { return awaited_; }

  Request request_for(const Call& call) const;

  /// Takes the reply to the awaited call.
  void take(Reply reply);

 private:
  Heard hear(Reply reply, const Call& call) const;

  std::map<Call, Heard> heard_;
  std::optional<Call> awaited_;
};

}  // namespace hotpotato::check
