#include "answer/odds.hpp"

#include <vector>

#include "answer/query_parts.hpp"
#include "hotpotato/odds.hpp"
#include "output/odds.hpp"

namespace hotpotato::answer {

double odds_steps(const input::Query& query) {
  const double players = query.circle.players.get_d();
  // A drawn count takes three sweeps over each circle, and a circle holds half the players on
  // average.
  return query.count.is_drawn() && !query.count.is_fixed() ? 1.5 * players * players : players;
}

void write_odds(const input::Query& query, const Progress& progress, output::Sink& out) {
  const std::vector<double> chances =
      odds(query.circle.players.get_ui(), query.count, opening_of(query), progress);
  const output::Labels labels = labels_of(query);
  if (query.format == input::Format::json) {
    output::write_odds_json(chances, labels, query.seed, out);
  } else if (query.format == input::Format::csv) {
    output::write_odds_csv(chances, labels, out);
  } else {
    output::write_odds_text(chances, labels, out);
  }
}

}  // namespace hotpotato::answer
