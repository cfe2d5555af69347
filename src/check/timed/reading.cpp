#include "check/timed/reading.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace hotpotato::check::timed {

Reading::Reading(std::span<const Game* const> duels) {
  std::set<std::string> safe_clauses;
  for (const Game* duel : duels) {
    const int turns = duel->first_round;
    for (int turn = 0; turn < turns; ++turn) {
      const std::string& outcome = duel->turns[turn].outcome;
      const bool is_safe = turn + 1 < turns;
      if (is_safe && !safe_outcomes_.insert(form_of(outcome)).second) continue;
      for (const std::string_view clause : clauses_of(outcome)) {
        (is_safe ? safe_clauses : catch_clauses_).insert(form_of(clause));
      }
    }
  }
  std::erase_if(catch_clauses_, [&](const std::string& form) {
    return safe_clauses.contains(form) || form.find_first_not_of("@#") == std::string::npos;
  });
  const auto turns = [](const Game* duel) { return duel->turns.size(); };
  if (!duels.empty()) find_holders_place(*std::ranges::max(duels, {}, turns));
}

void Reading::find_holders_place(const Game& duel) {
  if (duel.turns.empty()) return;
  for (const std::size_t lines_back : {0, 1, 2}) {
    for (const bool is_named_first : {false, true}) {
      lines_back_ = lines_back;
      is_named_first_ = is_named_first;
      const auto is_in_turn = [&](std::size_t turn) {
        return turn < duel.turns.size() && holder_at(duel.turns[turn]) == turn % duel.players;
      };
      if (is_in_turn(0) && is_in_turn(1) && is_in_turn(2)) return;
    }
  }
  // The turns are out of order, so only the question itself can be trusted.
  lines_back_ = 0;
  is_named_first_ = false;
  if (seats_in(question_in(duel.turns.front().question)).size() != 1) lines_back_.reset();
}

std::optional<std::size_t> Reading::holder_at(const Turn& turn) const {
  std::vector<std::string_view> lines = split(turn.question, '\n');
  std::ranges::reverse(lines);
  std::size_t lines_back = 0;
  for (const std::string_view line : lines) {
    const std::vector<std::size_t> seats = seats_in(line);
    if (seats.empty() || lines_back++ != lines_back_) continue;
    return is_named_first_ ? seats.front() : seats.back();
  }
  return std::nullopt;
}

bool Reading::tells_of_catch(const std::string& outcome) const {
  return std::ranges::any_of(clauses_of(outcome), [&](std::string_view clause) {
    return catch_clauses_.contains(form_of(clause));
  });
}

std::vector<Move> Reading::moves_of(const Game& game) const {
  std::vector<Move> moves;
  for (const Turn& turn : game.turns) {
    const std::optional<std::size_t> holder = holder_at(turn);
    if (!holder) return {};
    moves.push_back({*holder, false});
  }
  std::size_t players_in = game.players;
  for (std::size_t turn = 0; turn < moves.size(); ++turn) {
    const std::string& outcome = game.turns[turn].outcome;
    const auto later = std::span(moves).subspan(turn + 1);
    if (!later.empty() && safe_outcomes_.contains(form_of(outcome))) continue;
    if (!tells_of_catch(outcome) && !(later.empty() && game.is_over())) {
      // These words are new. The holder was caught if the potato then went round without them.
      if (players_in <= 2 || std::ranges::count(later, moves[turn].holder, &Move::holder) > 0) {
        continue;
      }
      if (later.size() < players_in) {
        moves.resize(turn);
        break;
      }
    }
    moves[turn].is_caught = true;
    if (players_in > 1) --players_in;
  }
  return moves;
}

}  // namespace hotpotato::check::timed
