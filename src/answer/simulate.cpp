#include "answer/simulate.hpp"

#include <algorithm>

#include "answer/query_parts.hpp"
#include "output/diagram.hpp"
#include "output/events.hpp"
#include "output/narration.hpp"
#include "output/page.hpp"

namespace hotpotato::answer {
namespace {

using input::Format;

// Of the numbers from 1 to `last`.
double mean_digits(std::uint64_t last) {
  std::uint64_t digits = 0;
  for (std::uint64_t power = 1; power <= last; power *= 10) digits += last - power + 1;
  return static_cast<double>(digits) / static_cast<double>(last);
}

// 0 if the seats have no names.
double mean_name_bytes(const input::Query& query) {
  if (!query.names) return 0;
  std::size_t bytes = 0;
  for (const std::string& name : *query.names) bytes += name.size();
  return static_cast<double>(bytes) / static_cast<double>(query.names->size());
}

struct Size {
  double events = 0;
  double places_in_line = 0;  // The length of the line, summed over the events.
};

Size size_of_game(const input::Query& query) {
  // A longer game is far past any limit, and the rest of it is taken to be like its start.
  constexpr std::uint64_t most_rounds_counted = 40'000'000;
  const std::uint64_t players = query.circle.players.get_ui();
  const std::uint64_t rounds = players - query.survivors;
  const std::uint64_t counted = std::min(rounds, most_rounds_counted);
  Count count = query.count;
  Size size;
  for (std::uint64_t round = 0; round < counted; ++round) {
    const bool has_passes = round > 0 || !query.circle.holder_is_out;
    const double events = 1 + (has_passes ? static_cast<double>(count.next_passes()) : 0);
    size.events += events;
    size.places_in_line += events * static_cast<double>(players - round);
  }
  const double scale =
      counted == 0 ? 0 : static_cast<double>(rounds) / static_cast<double>(counted);
  return {size.events * scale, size.places_in_line * scale};
}

}  // namespace

double simulation_bytes(const input::Query& query) {
  const double players = query.circle.players.get_d();
  const double number = mean_digits(query.circle.players.get_ui());
  const double name = mean_name_bytes(query);
  const Size size = size_of_game(query);
  if (query.format == Format::svg) {
    return output::diagram_bytes(players, players - static_cast<double>(query.survivors),
                                 size.events, name);
  }
  // The constants are the fixed words and punctuation of each format.
  if (query.format == Format::text) {
    const double place = query.names ? name + 4 : number + 2;
    return (size.places_in_line + players) * place + size.events * (place + 26);
  }
  // No player is written, but the line takes a word for each.
  if (query.format == Format::csv) return size.events * (3 * number + 2 * name + 9) + players * 8;
  const double player = number + 10 + (query.names ? name + 10 : 0);
  const double outs = players - static_cast<double>(query.survivors);
  return (size.events - outs) * (3 * number + 39) + outs * (2 * number + 32) +
         (players + static_cast<double>(query.survivors)) * player;
}

void write_simulation(const input::Query& query, const Progress& progress, output::Sink& out) {
  output::Simulation simulation{
      .game = CountingGame(query.circle.players.get_ui(), query.count, opening_of(query)),
      .survivors = query.survivors,
      .labels = labels_of(query),
      .seed = query.seed,
      .front_on_left = query.front_on_left,
      .progress = progress};
  switch (query.format) {
    case Format::text:
      output::write_narration(std::move(simulation), out);
      break;
    case Format::json:
      output::write_events_json(std::move(simulation), out);
      break;
    case Format::csv:
      output::write_events_csv(std::move(simulation), out);
      break;
    case Format::svg:
      output::write_diagram(std::move(simulation), out);
      break;
    case Format::html:
      output::write_page(std::move(simulation), out);
      break;
  }
}

}  // namespace hotpotato::answer
