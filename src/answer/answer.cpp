#include "answer/answer.hpp"

#include <span>

#include "answer/odds.hpp"
#include "answer/query_parts.hpp"
#include "answer/rig.hpp"
#include "answer/shared_order.hpp"
#include "answer/simulate.hpp"

namespace hotpotato::answer {
namespace {

using input::Command;
using input::Query;

template <typename Number>
void write_seats(const Query& query, const output::Layout& layout, const Progress& progress,
                 output::Sink& out) {
  const bool is_order = query.command == Command::order;
  output::SeatWriter writer(layout, is_order ? &query.rounds.first : nullptr, out);
  const auto receive = [&](std::span<const Number> seats) { writer.write(seats); };
  if (is_order) {
    solver::order(query.circle, query.count, query.rounds, receive, progress);
  } else {
    solver::survivors(query.circle, query.count, query.survivors, receive, progress);
  }
  writer.finish();
}

}  // namespace

void write_answer(const Query& query, const Limits& limits, const Progress& progress,
                  output::Sink& out, const std::optional<output::BatchRow>& batch) {
  if (!batch && write_shared_order(query, progress, out)) return;
  const output::Layout layout{query.format, labels_of(query), query.seed, batch};
  switch (query.command) {
    case Command::winner:
    case Command::order:
      if (query.circle.players.fits_ulong_p()) {
        write_seats<Seat>(query, layout, progress, out);
      } else {
        write_seats<solver::Integer>(query, layout, progress, out);
      }
      break;
    case Command::when:
      write_round(solver::when(query.circle, query.count, query.who, progress), layout, out);
      break;
    case Command::rig:
      write_winning_count(find_winning_count(query, limits, progress), layout, out);
      break;
    case Command::odds:
      write_odds(query, progress, out);
      break;
    default:
      write_simulation(query, progress, out);
  }
}

void write_empty_batch(const input::Arguments& shared, bool may_have_names, output::Sink& out) {
  if (input::read_format(shared) != Format::csv) return;
  output::Answer answer = output::Answer::winners;
  if (shared.command() == Command::order) answer = output::Answer::order;
  if (shared.command() == Command::when) answer = output::Answer::round;
  if (shared.command() == Command::rig) answer = output::Answer::winning_count;
  write_batch_header(answer, may_have_names, out);
}

}  // namespace hotpotato::answer
