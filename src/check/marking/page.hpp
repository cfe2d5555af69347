#pragma once

#include <cstddef>
#include <functional>

#include "check/marking/marked_class.hpp"
#include "check/submission/submission.hpp"
#include "output/sink.hpp"

namespace hotpotato::check::marking {

/// Writes report.html, which has no script and fetches nothing. It asks for each student's
/// submission once, by their index in the results, so the class's code is never in memory at once.
void write_page(const MarkedClass& marked,
                const std::function<Submission(std::size_t)>& submission_at, output::Sink& out);

}  // namespace hotpotato::check::marking
