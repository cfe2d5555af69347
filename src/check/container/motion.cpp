#include "check/container/motion.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace hotpotato::check::container {
namespace {

using Roster = std::set<std::string>;
using Sightings = std::vector<const Sighting*>;

Roster words_in(const Row& row) {
  Roster words(row.begin(), row.end());
  words.erase("");
  return words;
}

Roster seats_from(std::size_t first, std::size_t players) {
  Roster seats;
  for (std::size_t seat = first; seat < first + players; ++seat) seats.insert(std::to_string(seat));
  return seats;
}

bool holds_all(const Row& row, const Roster& roster) {
  const auto is_held = [&](const std::string& word) { return std::ranges::count(row, word) > 0; };
  return row.size() >= roster.size() && std::ranges::all_of(roster, is_held);
}

// The players may go by their names, by their seats, or by anything else that tells them apart.
std::optional<Roster> roster_of(const Sightings& sightings, std::span<const std::string> players) {
  const std::size_t size = players.size();
  for (const Roster& roster :
       {Roster(players.begin(), players.end()), seats_from(1, size), seats_from(0, size)}) {
    const auto is_full = [&](const Sighting* seen) { return holds_all(seen->row, roster); };
    if (std::ranges::any_of(sightings, is_full)) return roster;
  }
  for (const Sighting* seen : sightings) {
    if (seen->row.size() >= size && words_in(seen->row).size() == size) return words_in(seen->row);
  }
  return std::nullopt;
}

// A row of flags, one for each seat, which are turned over one at a time.
Motion motion_of_flags(const Sightings& sightings, std::size_t players) {
  Motion motion{.has_lost = true};
  const Row* before = nullptr;
  for (const Sighting* seen : sightings) {
    if (seen->row.size() < players) continue;
    if (words_in(seen->row).size() > 2) return {};
    if (motion.full == nullptr) motion.full = seen;
    if (before != nullptr && *before != seen->row) ++motion.changes;
    before = &seen->row;
  }
  return motion.changes == 0 ? Motion{} : motion;
}

Row players_only(Row row, const Roster& roster) {
  for (std::string& word : row) {
    if (!roster.contains(word)) word.clear();
  }
  while (!row.empty() && row.back().empty()) row.pop_back();
  return row;
}

bool is_one_off_an_end(Row before, Row after, bool is_front) {
  std::erase(before, "");
  std::erase(after, "");
  if (before.size() != after.size() + 1) return false;
  return std::equal(after.begin(), after.end(), before.begin() + (is_front ? 1 : 0));
}

bool only_drains(const std::vector<Row>& rows, bool is_front) {
  for (std::size_t at = 1; at < rows.size(); ++at) {
    if (!is_one_off_an_end(rows[at - 1], rows[at], is_front)) return false;
  }
  return true;
}

// To close a gap moves each player by one slot. This asks nothing of the slots that a ring buffer
// leaves stale.
bool has_jumped(const Row& before, const Row& after, std::size_t slot) {
  for (std::size_t near = slot == 0 ? 0 : slot - 1; near <= slot + 1; ++near) {
    if (near < before.size() && before[near] == after[slot]) return false;
  }
  return true;
}

// `rows` begins with every player, and each differs from the one before.
void add_moves(const std::vector<Row>& rows, Motion& motion) {
  constexpr std::size_t most_away = 2;
  std::map<std::string, std::size_t> last_seen;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (const std::string& player : words_in(rows[at])) last_seen[player] = at;
  }
  std::size_t jumps = 0;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    const Roster present = words_in(rows[at]);
    const auto is_away = [&](const auto& seen) {
      return seen.second > at && !present.contains(seen.first);
    };
    const auto has_just_left = [&](const auto& seen) { return seen.second == at - 1; };
    const std::size_t away = std::ranges::count_if(last_seen, is_away);
    const std::size_t gone = std::ranges::count_if(last_seen, has_just_left);
    motion.is_erratic = motion.is_erratic || away > most_away || gone > most_away;
    motion.has_lost = motion.has_lost || present.size() < last_seen.size();
    for (std::size_t slot = 0; slot < rows[at].size(); ++slot) {
      if (rows[at][slot].empty() || !has_jumped(rows[at - 1], rows[at], slot)) continue;
      ++jumps;
      break;
    }
  }
  motion.changes = rows.size() - 1;
  // A ring's first pointer also moves on when its own node is taken out.
  motion.goes_round = motion.is_ring ? jumps + 2 >= last_seen.size() : jumps > 0;
  motion.only_drains =
      only_drains(rows, /*is_front=*/true) || only_drains(rows, /*is_front=*/false);
}

// A ring is a chain while it is built, which may be until the potato first reaches its end. A chain
// is a ring for a moment if its first node is linked behind its last.
bool is_a_ring(std::span<const Sighting* const> game, const Roster& roster) {
  std::size_t rings = 0;
  std::size_t chains = 0;
  bool ends_as_ring = false;
  for (const Sighting* seen : game) {
    const std::size_t players = words_in(players_only(seen->row, roster)).size();
    if (players + 1 >= roster.size()) ++(seen->is_ring ? rings : chains);
    if (players > 1) ends_as_ring = seen->is_ring;
  }
  return rings > chains || ends_as_ring;
}

}  // namespace

Motion motion_of(const Sightings& sightings, std::span<const std::string> players) {
  const std::optional<Roster> roster = roster_of(sightings, players);
  if (!roster) return motion_of_flags(sightings, players.size());

  const auto is_full = [&](const Sighting* seen) { return holds_all(seen->row, *roster); };
  const auto has_several = [&](const Sighting* seen) {
    return words_in(players_only(seen->row, *roster)).size() > 1;
  };
  // The game is over when one player is left. A program may then play another.
  const auto first = std::ranges::find_if(sightings, is_full);
  const auto last = std::find_if_not(first, sightings.end(), has_several);
  const std::span game(first, last == sightings.end() ? last : last + 1);
  Motion motion{.full = *first,
                .is_refilled = std::any_of(last, sightings.end(), has_several),
                .is_ring = is_a_ring(game, *roster)};

  std::vector<Row> rows;
  bool was_closed = false;
  for (const Sighting* seen : game) {
    if (seen != *first && seen->has_changed_inside) motion.has_changed_inside = true;
    Row row = players_only(seen->row, *roster);
    const bool is_being_relinked = motion.is_ring && was_closed && !seen->is_ring;
    was_closed = was_closed || seen->is_ring;
    if (is_being_relinked && has_several(seen)) continue;
    if (rows.empty() || row != rows.back()) rows.push_back(std::move(row));
  }
  add_moves(rows, motion);
  return motion;
}

}  // namespace hotpotato::check::container
