#include "input/query.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/bad_input.hpp"
#include "common/unicode.hpp"
#include "input/chance.hpp"
#include "input/number.hpp"
#include "input/players.hpp"
#include "input/schedule_text.hpp"

namespace hotpotato::input {
namespace {

constexpr std::uint64_t most_odds_players = 20'000;

Count read_count(const Arguments& arguments, Sources& sources, Chance& chance) {
  constexpr std::array ways{Option::passes, Option::every, Option::rhyme};
  const auto given = std::ranges::count_if(ways, [&](Option way) { return arguments.has(way); });
  if (given == 0) {
    throw BadInput(
        "give a count. There are two conventions, which differ by one:\n"
        "  --passes 3   three passes, then the holder is out: of Ann Bo Cy Di, that is Di\n"
        "  --every 3    every third player is out:            of Ann Bo Cy Di, that is Cy");
  }
  if (given > 1) throw BadInput("give only one of --passes, --every and --rhyme");

  // Odds weigh every possible draw, so they make none.
  const auto seed = [&] { return arguments.command() == Command::odds ? 0 : chance.seed(); };
  if (const auto& passes = arguments[Option::passes]) {
    return Count::passes(parse_schedule(*passes, passes_rules, sources, seed));
  }
  if (const auto& every = arguments[Option::every]) {
    return Count::every(parse_schedule(*every, every_rules, sources, seed));
  }
  return Count::every(count_words(*arguments[Option::rhyme]));
}

void read_opening(const Arguments& arguments, const Players& players, Query& query) {
  const auto& start = arguments[Option::start];
  const auto& first_out = arguments[Option::first_out];
  if (start && first_out) {
    throw BadInput("--start and --first-out both say where the game begins; give only one");
  }
  if (start) query.circle.holder = find_seat(players, *start, "--start", query.zero_based);
  if (first_out) {
    query.circle.holder = find_seat(players, *first_out, "--first-out", query.zero_based);
    query.circle.holder_is_out = true;
  }
}

void read_rounds(const std::optional<std::string>& text, const mpz_class& players,
                 solver::Rounds& rounds) {
  if (!text) {
    rounds.first = 1;
    rounds.last = players;
    return;
  }
  const auto range = split_range(*text);
  rounds.first = parse_big_number(range ? range->first : *text, "--rounds");
  rounds.last = range ? parse_big_number(range->second, "--rounds") : rounds.first;
  if (rounds.first > rounds.last) {
    throw BadInput("--rounds {} runs backwards; put the earlier round first", quote(*text));
  }
  if (rounds.first < 1 || rounds.last > players) {
    throw BadInput("--rounds {} is outside the game; give rounds from 1 to {}", quote(*text),
                   describe(players));
  }
}

void read_counts_to_try(const Arguments& arguments, Query& query) {
  if (const auto& from = arguments[Option::from]) {
    query.from = parse_number(*from, "--from", 1, largest_count);
  }
  if (const auto& up_to = arguments[Option::up_to]) {
    query.up_to = parse_number(*up_to, "--up-to", query.from, largest_count);
  }
}

void read_own_options(const Arguments& arguments, const Players& players, Query& query) {
  if (const auto& survivors = arguments[Option::survivors]) {
    const std::uint64_t most = players.count.fits_ulong_p() ? players.count.get_ui() : UINT64_MAX;
    query.survivors = parse_number(*survivors, "--survivors", 1, most);
  }
  if (const auto& front = arguments[Option::front]) {
    if (*front != "left" && *front != "right") {
      throw BadInput("--front is left or right, not {}", quote(*front));
    }
    query.front_on_left = *front == "left";
  }
  if (query.command == Command::order) {
    read_rounds(arguments[Option::rounds], players.count, query.rounds);
  }
  if (query.command == Command::when || query.command == Command::rig) {
    const auto& who = arguments[Option::who];
    if (!who) throw BadInput("say which player with --who, by name or seat number");
    query.who = find_seat(players, *who, "--who", query.zero_based);
    read_counts_to_try(arguments, query);
  }
}

void check_circle_size(const Arguments& arguments, const Query& query, const mpz_class& players) {
  if (query.command == Command::odds && players > most_odds_players) {
    throw BadInput("odds is limited to 20,000 players, not {}; for one game of any size use winner",
                   describe(players));
  }
  const bool jumps =
      query.count.is_fixed() && (query.command == Command::winner ||
                                 query.command == Command::when || arguments.has(Option::rounds));
  if (!jumps && players > solver::most_seated_players) {
    throw BadInput(
        "this question is limited to 4,000,000,000 players, not {}; for more, use "
        "winner, when or order --rounds with one fixed count",
        describe(players));
  }
}

}  // namespace

Format read_format(const Arguments& arguments) {
  const auto& name = arguments[Option::format];
  if (!name) return Format::text;
  const CommandInfo& command = info(arguments.command());
  const auto found = std::ranges::find(command.formats, *name);
  if (found == command.formats.end()) {
    throw BadInput("{} has no --format {}; choose from {}", command.name, quote(*name),
                   fmt::join(command.formats, ", "));
  }
  return static_cast<Format>(found - command.formats.begin());
}

Query read_query(const Arguments& arguments, Sources& sources) {
  Chance chance(arguments, sources);
  std::optional<Players> players = read_players(arguments, sources, chance);
  if (!players) throw BadInput("say who plays: give names, --roster FILE or --players N");

  const Command command = arguments.command();
  const Format format = read_format(arguments);
  Count count = command == Command::rig ? Count::passes(0) : read_count(arguments, sources, chance);
  Query query{.command = command,
              .names = players->names,
              .count = std::move(count),
              .seed = chance.seed_if_used(),
              .zero_based = arguments.has(Option::zero_based),
              .no_limit = arguments.has(Option::no_limit),
              .format = format};
  check_circle_size(arguments, query, players->count);
  read_opening(arguments, *players, query);
  read_own_options(arguments, *players, query);
  query.circle.players = std::move(players->count);
  return query;
}

}  // namespace hotpotato::input
