#pragma once

// A submission, and the answers that it has given so far.
//
// The judge is written as if every answer were at hand. When it asks for one that is not, that call
// is noted, and it is handed a hang, on which all its loops end. Its result is then thrown away,
// and it starts again once the call has been made.

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/counting/answers.hpp"
#include "check/counting/bindings.hpp"
#include "check/edits/edited_code.hpp"
#include "check/exercise.hpp"
#include "check/protocol/messages.hpp"
#include "check/report/diagnostic.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

struct Call {
  std::size_t callable;
  Binding binding;
  Game game;
  bool counts_holder;
  std::size_t first_seat;
  bool is_afresh = false;
  bool keeps_print = false;
  bool has_namesakes = false;  ///< The third player has the first one's name.
  bool watches_heap = false;
  std::optional<double> cpu_seconds{};
  std::optional<std::size_t> edit{};  ///< It is a call of the edited code.
  std::size_t drops = 0;              ///< Which version of that.

  auto operator<=>(const Call&) const = default;
};

/// A reply, with all the reading that it needs done once.
struct Response {
  Reply reply;
  Returned returned{};
  Printed printed{};
  std::optional<Diagnostic> error{};
  std::optional<Diagnostic> misuse{};            ///< Of memory.
  std::optional<std::string> narration_fault{};  ///< Looked for only if narration is required.

  bool has_hung() const { return reply.limit.has_value(); }
  bool has_ended_well() const { return !has_hung() && !error; }
};

class Examination {
 public:
  Examination(Exercise asked, Submission handed_in, Listing offered)
      : exercise(std::move(asked)), submission(std::move(handed_in)), listing(std::move(offered)) {}

  Exercise exercise;
  Submission submission;
  Listing listing;

  bool demands(std::string_view word) const;
  bool is_program(std::size_t callable) const {
    return listing.callables[callable].kind == Callable::Kind::program;
  }

  bool is_in_a_loop(std::size_t callable);
  bool calls(std::size_t caller, std::size_t callee);

  /// Whether the two callables are in one file, or the file of one uses that of the other.
  bool are_related(std::size_t one, std::size_t other);

  /// The reference is good for as long as this object.
  const Response& ask(const Call& call);

  /// Whether all have been answered. If not, they are all made before the judge starts again.
  bool ask_all(const std::vector<Call>& calls);

  /// It is made at the first use.
  EditedCode& edited_code(std::size_t callable);

  bool has_answer(const Call& call) const { return responses_.contains(call); }

  /// The first call that was asked for and has not been made.
  const std::optional<Call>& awaited() const { return awaited_; }

  /// Their names or their seats, as the solution is told them.
  std::vector<std::string> players_in(const Call& call) const;

  Request request_for(const Call& call) const;

  /// Takes the reply to the awaited call.
  void take(Reply reply);

 private:
  bool is_given_up(const Call& call) const;
  void await_next();
  Response interpret(Reply reply, const Call& call) const;

  std::map<Call, Response> responses_;
  std::optional<Call> awaited_;
  std::map<std::size_t, bool> in_loops_;
  std::deque<Call> queued_;  // These follow the awaited one.
  std::map<std::size_t, EditedCode> edited_codes_;
  std::map<std::pair<std::size_t, std::size_t>, bool> calls_;
  std::map<std::string, std::vector<std::string>> files_used_;
};

}  // namespace hotpotato::check
