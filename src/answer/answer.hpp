#pragma once

// A query in, its answer out. The command line and the server both come through here.

#include <limits>
#include <optional>
#include <stdexcept>

#include "common/sizes.hpp"
#include "input/query.hpp"
#include "output/answers.hpp"
#include "output/sink.hpp"

namespace hotpotato::answer {

struct Limits {
  double steps = 1e11;
  double simulation_bytes = 1024 * mebibyte;
  /// Whether --no-limit is obeyed.
  bool can_be_lifted = true;
  /// What the solver may take. The command leaves this to the system.
  double memory_bytes = std::numeric_limits<double>::infinity();

  bool are_lifted_by(const input::Query& query) const { return can_be_lifted && query.no_limit; }
};

/// It may throw to cancel the work.
using solver::Progress;

/// A fair question with no answer: no count that was tried makes that player win.
class NoAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws BadInput, at once, if the query would take more than the limits allow.
void check_limits(const input::Query& query, const Limits& limits);

/// Answers a query that has passed check_limits. The caller flushes `out`.
void write_answer(const input::Query& query, const Limits& limits, const Progress& progress,
                  output::Sink& out, const std::optional<output::BatchRow>& batch = {});

/// The answer to a batch with no questions: in CSV a header, and otherwise nothing.
void write_empty_batch(const input::Arguments& shared, bool may_have_names, output::Sink& out);

}  // namespace hotpotato::answer
