#include "input/options.hpp"

#include <algorithm>

#include "common/bad_input.hpp"
#include "common/unicode.hpp"

namespace hotpotato::input {
namespace {

using enum Command;

std::vector<CommandInfo> make_commands() {
  const std::vector<std::string_view> plain{"text", "json", "csv"};
  return {
      {play,
       "play",
       "play the timed game: hold the potato, but not until its fuse ends",
       {},
       {"play", "play Ann Bo Cy --fuse 10..40", "play Ann --bots sharp,bold --to 100 --hints"}},
      {simulate,
       "simulate",
       "show the counting game, pass by pass",
       {"text", "json", "csv", "svg", "html"},
       {"simulate Bill David Susan Jane --passes 5",
        "simulate --players 7 --every 2 --format svg"}},
      {winner,
       "winner",
       "say who is left at the end of the counting game",
       plain,
       {"winner Bill David Susan Jane --passes 5", "winner --players 41 --every 3 --survivors 2",
        "winner --players 1e100 --every 3"}},
      {order,
       "order",
       "list who goes out, in order; the winner is last",
       plain,
       {"order --players 7 --every 2", "order --players 1e18 --every 3 --rounds 1e17",
        "order Ann Bo Cy Di --every 1..6 --seed 7"}},
      {when,
       "when",
       "say in which round one player goes out",
       plain,
       {"when Bill David Susan Jane --passes 5 --who Jane",
        "when --players 1e18 --every 3 --who 1000"}},
      {rig,
       "rig",
       "find the smallest count that makes one player win",
       plain,
       {"rig Ann Bo Cy --who Ann", "rig --players 17 --first-out 1 --who 13 --from 1"}},
      {odds,
       "odds",
       "give each seat's chance of winning when the count is drawn",
       plain,
       {"odds Ann Bo Cy Di --every 1..6", "odds --players 30 --passes 0..11 --format csv"}},
      {serve,
       "serve",
       "serve the step-through player, and rooms for phones",
       {},
       {"serve", "serve --lan --port 9000"}},
  };
}

std::vector<OptionInfo> make_options() {
  const std::vector games{play, simulate, winner, order, when, rig, odds};
  const std::vector counting{simulate, winner, order, when, rig, odds};
  const std::vector counted{simulate, winner, order, when, odds};
  return {
      {Option::roster, "roster", "FILE", games, "a list or a table of names; - is standard input"},
      {Option::column, "column", "HEADER|NUMBER", games,
       "the roster's column of names; 2,1 joins two"},
      {Option::players, "players", "N", games, "N seats with no names"},
      {Option::start, "start", "WHO", games, "the name or seat that holds the potato first"},
      {Option::first_out, "first-out", "WHO", counting, "put WHO out in round 1, with no pass"},
      {Option::shuffle, "shuffle", "", games, "seat the named players at random"},
      {Option::zero_based, "zero-based", "", games, "number the seats from 0"},
      {Option::passes, "passes", "SCHEDULE", counted, "N passes, then the holder is out"},
      {Option::every, "every", "SCHEDULE", counted, "every K-th player is out: K-1 passes"},
      {Option::rhyme, "rhyme", "TEXT", counted, "one word a player; the last word is out"},
      {Option::fuse, "fuse", "SCHEDULE", {play}, "the fuse in seconds (default 1..180)"},
      {Option::seed, "seed", "N", games, "fix all chance, to get the same game again"},
      {Option::survivors, "survivors", "M", {simulate, winner}, "stop when M players are left"},
      {Option::rounds, "rounds", "I|A..B", {order}, "only these rounds, counted from 1"},
      {Option::who, "who", "WHO", {when, rig}, "the name or seat to ask about"},
      {Option::from, "from", "K", {rig}, "the first count to try (default 2)"},
      {Option::up_to, "up-to", "K", {rig}, "the last count to try (default: the work limit)"},
      {Option::bots, "bots", "LIST", {play}, "computer players: timid, bold, random, sharp"},
      {Option::to, "to", "POINTS", {play}, "a match: each second held safely is a point"},
      {Option::hints, "hints", "", {play}, "show the chance of being caught before each turn"},
      {Option::real_time, "real-time", "", {play}, "wait out each hold, the potato burning"},
      {Option::format, "format", "FORMAT", counting, "how to write the answer (default text)"},
      {Option::front,
       "front",
       "right|left",
       {simulate},
       "the side of the line's front, in text and svg"},
      {Option::batch,
       "batch",
       "FILE",
       {winner, order, when, rig},
       "a table of questions, headed by option names"},
      {Option::no_limit, "no-limit", "", counting, "answer however long it takes"},
      {Option::port, "port", "PORT", {serve}, "the port (default 8080); 0 picks a free one"},
      {Option::lan, "lan", "", {serve}, "let phones on the same network connect"},
  };
}

}  // namespace

bool OptionInfo::belongs_to(Command command) const {
  return std::ranges::find(commands, command) != commands.end();
}

std::string OptionInfo::command_names() const {
  std::string names;
  for (const Command command : commands) {
    names.append(names.empty() ? "" : ", ").append(info(command).name);
  }
  return names;
}

std::span<const CommandInfo> all_commands() {
  static const std::vector<CommandInfo> commands = make_commands();
  return commands;
}

std::span<const OptionInfo> all_options() {
  static const std::vector<OptionInfo> options = make_options();
  return options;
}

// Both tables are in the order of their enums.
const CommandInfo& info(Command command) { return all_commands()[static_cast<int>(command)]; }
const OptionInfo& info(Option option) { return all_options()[static_cast<int>(option)]; }

std::optional<Command> find_command(std::string_view name) {
  const auto found = std::ranges::find(all_commands(), name, &CommandInfo::name);
  return found == all_commands().end() ? std::nullopt : std::optional(found->command);
}

Option find_option(Command command, std::string_view name) {
  const auto found = std::ranges::find(all_options(), name, &OptionInfo::name);
  if (found == all_options().end()) {
    throw BadInput("{0} has no option {1}; 'hotpotato {0} --help' lists its options",
                   info(command).name, quote(name));
  }
  if (found->belongs_to(command)) return found->option;
  throw BadInput("{} does not take --{}; it is an option of {}", info(command).name, name,
                 found->command_names());
}

}  // namespace hotpotato::input
