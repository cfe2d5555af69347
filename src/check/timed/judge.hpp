#pragma once

// Marking the timed game, by replaying it with its chance fixed. Like the counting game's, this
// judge is a value: it starts no process, reads no clock and throws nothing.

#include <cstddef>
#include <variant>

#include "check/timed/examination.hpp"

namespace hotpotato::check {

class TimedJudge {
 public:
  TimedJudge(Exercise exercise, Submission submission, const Listing& listing);

  std::variant<Request, Report> next();

  /// Takes the reply to the request that `next` gave.
  void take(Reply reply) { exam_.player.take(std::move(reply)); }

 private:
  timed::Examination exam_;
  std::size_t trials_done_ = 0;
};

}  // namespace hotpotato::check
