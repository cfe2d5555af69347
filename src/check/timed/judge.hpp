#pragma once

// Marking the timed game, by replaying it with its chance fixed. Like the counting game's, this
// judge is a value: it starts no process, reads no clock and throws nothing.

#include <cstddef>
#include <variant>

#include "check/timed/examination.hpp"

namespace hotpotato::check {

class TimedJudge {
 public:
  TimedJudge(const Exercise& exercise, Submission submission, const Listing& listing);

  std::variant<Request, Report> next();

  /// Takes the reply to the request that `next` gave.
  void take(Reply reply);

 private:
  std::variant<Request, Report> add_container(Report report);

  timed::Examination exam_;
  std::size_t trials_done_ = 0;
  bool can_watch_heap_;
  bool is_watching_ = false;
  Reply watched_;
};

}  // namespace hotpotato::check
