#pragma once

// The container's part of a report, for the judges of both games.

#include <span>
#include <string>

#include "check/exercise.hpp"
#include "check/protocol/messages.hpp"
#include "check/report/report.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::container {

/// A harness stops a watched game that takes too many steps. This is for one that hangs in a step.
inline constexpr double cpu_seconds_to_watch = 3;

/// Names the container, and checks it for the required words. The report must have its verdict on
/// the games. `watched` is the reply to one small game of these players, played with
/// `Request::watches_heap`, or null if the harness cannot watch.
void add_to_report(const Reply* watched, std::span<const std::string> players,
                   const Exercise& exercise, const Submission& submission, Report& report);

/// How many of a class play on each kind of container. Empty if that is known of none.
std::string count_in_class(std::span<const Report> reports);

}  // namespace hotpotato::check::container
