#include "check/counting/readers.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace hotpotato::check {
namespace {

using Samples = std::span<const Sample>;

Seats one_from_end(const Seats& players, std::size_t skipped) {
  if (skipped >= players.size()) return {};
  return {players[players.size() - 1 - skipped]};
}

bool are_all_different(const Seats& players) {
  return std::set(players.begin(), players.end()).size() == players.size();
}

Seats answer_in(const Sample& sample, const Reader& reader) {
  return reader.read(*sample.response, sample.game.players);
}

// Seats may be counted from 0 or from 1.
bool finds_players(Samples samples, const Reader& reader) {
  return std::ranges::all_of(samples, [&](const Sample& sample) {
    const Seats answer = answer_in(sample, reader);
    return !answer.empty() && std::ranges::min(answer) >= 0 &&
           std::cmp_less_equal(std::ranges::max(answer), sample.game.players);
  });
}

// Whether it only repeats the game: a fixed number, or one that follows the size or the count.
bool is_echo(Samples samples, const Reader& reader) {
  std::set<std::int64_t> numbers;
  std::set<std::int64_t> from_size;
  std::set<std::int64_t> from_count;
  for (const Sample& sample : samples) {
    const Seats answer = answer_in(sample, reader);
    if (answer.empty()) return false;
    numbers.insert(answer.front());
    from_size.insert(static_cast<std::int64_t>(sample.game.players) - answer.front());
    from_count.insert(static_cast<std::int64_t>(sample.game.count) - answer.front());
  }
  return numbers.size() == 1 || from_size.size() == 1 || from_count.size() == 1;
}

// The players as they sit are no order of going out.
bool finds_orders(Samples samples, const Reader& reader) {
  const auto is_seating = [&](const Sample& sample) {
    return std::ranges::is_sorted(answer_in(sample, reader));
  };
  return finds_players(samples, reader) && !std::ranges::all_of(samples, is_seating);
}

// Looks among the players in one place for the last that is no echo.
std::optional<Reader> winner_among(Samples samples, Reader::Place place, Seats Printed::* players,
                                   bool by_seats) {
  constexpr std::size_t most_skipped = 8;
  std::set<std::size_t> counts;
  for (const Sample& sample : samples) counts.insert((sample.response->printed.*players).size());
  const std::size_t fewest = *counts.begin();
  const bool is_always_alike = counts.size() == 1 && fewest <= most_skipped;
  // One name is an answer even if it is always the same, as one number might not be.
  if (is_always_alike && fewest == 1 && !by_seats) return Reader{place};

  std::vector<Reader> varying;
  for (std::size_t skipped = 0; skipped < std::min(fewest, most_skipped); ++skipped) {
    if (!is_echo(samples, {place, skipped})) varying.push_back({place, skipped});
  }
  for (Reader reader : varying) {
    reader.is_sure = is_always_alike && varying.size() == 1;
    if (finds_players(samples, reader)) return reader;
  }
  return std::nullopt;
}

std::optional<Reader> printed_order_in(Samples samples) {
  for (const std::size_t left_out : {0, 1}) {
    Reader reader{Reader::Place::printed_order, left_out};
    reader.is_sure = std::ranges::all_of(samples, [&](const Sample& sample) {
      return sample.response->printed.all.size() + left_out == sample.game.players;
    });
    if (finds_orders(samples, reader)) return reader;
  }
  return std::nullopt;
}

std::vector<Reader> printed_readers(Samples samples, bool by_seats) {
  using enum Reader::Place;
  std::vector<Reader> readers;
  const auto labelled = winner_among(samples, labelled_line, &Printed::labelled, by_seats);
  if (labelled && labelled->is_sure) readers.push_back(*labelled);
  const Reader following{after_label, 0, /*is_sure=*/false};
  if (finds_players(samples, following) && !is_echo(samples, following)) {
    readers.push_back(following);
  }
  if (labelled && !labelled->is_sure) readers.push_back(*labelled);
  const auto order = printed_order_in(samples);
  if (order) readers.push_back(*order);
  const auto last = winner_among(samples, last_printed, &Printed::all, by_seats);
  if (last) readers.push_back(*last);
  const Reader gone{printed_gone, 0, /*is_sure=*/false};
  if (finds_orders(samples, gone)) readers.push_back(gone);
  return readers;
}

}  // namespace

Seats Reader::read(const Response& response, std::size_t players) const {
  const Printed& printed = response.printed;
  if (!response.has_ended_well()) return {};
  switch (place) {
    case Place::returned_winner:
      return response.returned.winner ? Seats{*response.returned.winner} : Seats();
    case Place::returned_first:
      if (response.reply.value.items.size() != 2 || response.returned.order.empty()) return {};
      return {response.returned.order.front()};
    case Place::returned_order:
    case Place::printed_gone: {
      const Seats& order = is_printed() ? printed.gone : response.returned.order;
      return order.size() == players || order.size() + 1 == players ? order : Seats();
    }
    case Place::labelled_line:
      return one_from_end(printed.labelled, skipped);
    case Place::after_label:
      return printed.after_label.empty() ? Seats() : Seats{printed.after_label.front()};
    case Place::last_printed:
      return one_from_end(printed.all, skipped);
    case Place::printed_order:
      break;
  }
  const auto length = static_cast<std::ptrdiff_t>(players - skipped);
  if (length > std::ssize(printed.all)) return {};
  const Seats order(printed.all.end() - length, printed.all.end());
  return are_all_different(order) ? order : Seats();
}

Seats order_beside_winner(const Response& response, std::size_t players, bool with_print) {
  const Printed& printed = response.printed;
  // As in "Order: 3 1 5 2" and then "Survivor: 4".
  const bool ends_with_winner =
      printed.all.size() == players &&
      (printed.labelled.empty() || printed.labelled == Seats{printed.all.back()}) &&
      (players < 4 || !std::is_sorted(printed.all.begin(), printed.all.end() - 1));
  Seats order;
  if (with_print) order = printed.gone.empty() && ends_with_winner ? printed.all : printed.gone;
  if (order.empty() && response.reply.value.items.size() > 1) order = response.returned.order;
  const bool is_whole = order.size() == players || order.size() + 1 == players;
  const bool is_seating = order.size() == players && std::ranges::is_sorted(order);
  return is_whole && !is_seating ? order : Seats();
}

std::vector<Reader> readers_that_fit(Samples samples, bool by_seats) {
  if (samples.empty()) return {};
  const Reader winner{Reader::Place::returned_winner};
  const Reader order{Reader::Place::returned_order};
  const Reader first{Reader::Place::returned_first, 0, /*is_sure=*/false};
  const bool has_winner = finds_players(samples, winner);
  // A function that prints its answer may end with `return 0`.
  const bool is_status = by_seats && is_echo(samples, winner);

  std::vector<Reader> readers;
  if (has_winner && !is_status) readers.push_back(winner);
  if (finds_orders(samples, order)) readers.push_back(order);
  if (finds_players(samples, first) && !is_echo(samples, first)) readers.push_back(first);
  std::ranges::copy(printed_readers(samples, by_seats), std::back_inserter(readers));
  if (has_winner && is_status) readers.push_back(winner);
  return readers;
}

}  // namespace hotpotato::check
