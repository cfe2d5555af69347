#pragma once

// One submission on its way to a report. The page makes the calls, in a worker.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "check/counting/judge.hpp"
#include "check/timed/judge.hpp"

namespace hotpotato::check {

/// A step is {"report": …}, or {"call": …} with the lines for the harness. A call comes with a
/// "failure" once the solution is known to be wrong. If it comes with files, they are edited
/// sources, on which a second harness is to be started for this call and for later ones.
class Checking {
 public:
  Checking(Exercise exercise, Submission submission, std::string name);

  /// Sends the page its files. The answer has a report if nothing is to be run.
  nlohmann::json introduce();

  /// These give the next step.
  nlohmann::json begin(std::string_view listing);
  nlohmann::json begin_edited(std::string_view listing);
  nlohmann::json take(std::string_view reply);
  nlohmann::json take_stop(const std::string& limit);
  nlohmann::json give_up(std::string_view finding);

  const Submission& submission() const { return submission_; }
  const Report& report() const { return report_; }

 private:
  nlohmann::json step_after(Reply reply);
  nlohmann::json next_step();
  nlohmann::json finish(Report report);
  nlohmann::json describe_call(const Request& request) const;
  nlohmann::json describe_replay() const;

  Exercise exercise_;
  Submission submission_;
  std::string name_;
  std::optional<std::variant<CountingJudge, TimedJudge>> judge_;
  Request request_;
  std::shared_ptr<const std::vector<File>> edited_;  // Those that the page has.
  Report report_;
};

}  // namespace hotpotato::check
