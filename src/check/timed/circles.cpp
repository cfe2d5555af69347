// The course of a game: whose turn it is, when it ends, and who is named as out and as the winner.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <numeric>

#include "check/report/diagnostic.hpp"
#include "check/timed/examination.hpp"
#include "check/words.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {
namespace {

std::string name_at(std::size_t seat) { return first_names(seat + 1).back(); }

bool is_named(std::size_t seat, std::string_view text) {
  return std::ranges::count(seats_in(text), seat) > 0;
}

bool says_won(std::string_view text) {
  return has_word(text, {"win", "wins", "winner", "won", "champion"});
}

// A clause that says this of one other player, unless another says it of the right one.
std::optional<std::string_view> said_of_another(std::size_t seat, std::string_view outcome,
                                                bool (*says)(std::string_view)) {
  std::optional<std::string_view> wrong;
  for (const std::string_view clause : clauses_of(outcome)) {
    if (!says(clause)) continue;
    if (is_named(seat, clause)) return std::nullopt;
    const bool is_plain = !has_word(clause, {"you", "to", "by", "not", "next", "and", "so"}) &&
                          says_out(clause) != says_won(clause);
    if (seats_in(clause).size() == 1 && is_plain) wrong = trim(clause);
  }
  return wrong;
}

void judge_name_out(std::size_t caught, const Game& game, const Turn& turn, Examination& exam) {
  if (const auto clause = said_of_another(caught, turn.outcome, says_out)) {
    exam.fail(right_names,
              fmt::format("{} was caught, but your program said {}. Do you take the name before "
                          "you move on or remove the player?",
                          name_at(caught), quote(*clause)),
              game.run.dialog(turn.screen));
  }
  for (const std::string_view clause : clauses_of(turn.outcome)) {
    const bool is_denied = has_word(clause, {"not", "no", "t", "longer"});
    if (!has_word(clause, {"safe"}) || !is_named(caught, clause) || is_denied) continue;
    exam.findings.doubts.emplace(
        &right_names, fmt::format("{} was caught, but your program said {}. Look at what it says.",
                                  name_at(caught), quote(trim(clause))));
  }
}

void judge_winner(std::size_t winner, const Game& game, Examination& exam) {
  const std::string& ending = game.turns.back().outcome;
  exam.findings.met.insert(&right_names);
  const auto clause = said_of_another(winner, ending, says_won);
  if (!clause && is_named(winner, ending)) return;
  exam.fail(right_names,
            fmt::format("{} was the last player left, but your program {}.", name_at(winner),
                        clause ? "said " + quote(*clause) : "did not name the winner"),
            game.run.dialog());
}

void fail_order(std::size_t holder, const std::deque<std::size_t>& circle, const Game& game,
                std::size_t turn, Examination& exam) {
  // Where no words tell of a catch, a player who is passed by may simply be out.
  if (exam.later_rounds.games == 0 && turn >= game.players) {
    exam.findings.doubts.emplace(&turn_order, "Its words do not tell when a player is caught.");
    return;
  }
  const bool is_out = std::ranges::count(circle, holder) == 0;
  const std::string story =
      is_out ? fmt::format(
                   "{} was out, and then had another turn. When you take a player out, "
                   "does the one before link to the one after, also at your list's ends?",
                   name_at(holder))
             : fmt::format(
                   "it was {}'s turn, but {} was asked. Does the potato always go to the "
                   "next in the circle, also after a player is out?",
                   name_at(circle.front()), name_at(holder));
  exam.fail(turn_order, fmt::format("With {}, {}", listed(first_names(game.players)), story),
            game.run.dialog(game.turns[turn - 1].screen));
}

// A question that no duel ends with may be one that we do not understand.
void judge_early_end(std::size_t players_in, const Game& game, Examination& exam) {
  const bool has_usual_end = std::ranges::any_of(exam.duels, [&](const Game* duel) {
    const bool asks_alike = form_of(duel->run.question()) == form_of(game.run.question());
    return duel->run.end == game.run.end && (asks_alike || game.run.end == End::exited);
  });
  if (!has_usual_end || exam.findings.doubts.contains(&turn_order)) return;
  if (game.turns.size() > game.players) exam.findings.met.insert(&turn_order);
  exam.fail(one_winner,
            fmt::format("A game of {} ended while {} players were still in. Does your loop go on "
                        "for as long as more than one is left?",
                        game.players, players_in),
            game.run.dialog());
}

void follow(const Game& game, Examination& exam) {
  const std::vector<Move> moves = exam.reading.moves_of(game);
  if (moves.empty() || moves.front().holder >= game.players) return;
  const std::size_t catches = std::ranges::count(moves, true, &Move::is_caught);
  const bool is_whole = game.is_over() && moves.size() == game.turns.size();
  if (is_whole && game.players > 2 && catches + 1 == game.players) {
    exam.findings.met.insert(&one_winner);
  }

  std::deque<std::size_t> circle(game.players);
  std::iota(circle.begin(), circle.end(), 0);
  std::ranges::rotate(circle, std::ranges::find(circle, moves.front().holder));
  for (std::size_t turn = 0; turn < moves.size(); ++turn) {
    const auto [holder, is_caught] = moves[turn];
    if (circle.size() == 1) {
      exam.fail(one_winner,
                fmt::format("Only {} was left, but the game went on. Does your loop stop "
                            "when one player is left?",
                            name_at(circle.front())),
                game.run.dialog(game.turns[turn - 1].screen));
      return;
    }
    if (holder != circle.front()) {
      fail_order(holder, circle, game, turn, exam);
      return;
    }
    circle.pop_front();
    if (!is_caught) {
      circle.push_back(holder);
      continue;
    }
    judge_name_out(holder, game, game.turns[turn], exam);
    if (turn + 1 < moves.size()) exam.findings.met.insert(&turn_order);
  }
  if (is_whole && circle.size() == 1) judge_winner(circle.front(), game, exam);
  if (is_whole && circle.size() > 1) judge_early_end(circle.size(), game, exam);
}

}  // namespace

void play_circles(Examination& exam) {
  Rounds& rounds = exam.later_rounds;
  const auto shows_rounds = [&] { return exam.circles.size() < 20 + 2 * rounds.games; };
  while (!exam.duels.empty() && needs_more(rounds, exam) && shows_rounds()) {
    const std::size_t seed = exam.circles.size();
    const Game& game = exam.player.play(seed, 4 + seed % 2, exam.usual_hold);
    if (game.run.end == End::unknown) return;
    exam.circles.push_back(&game);
    std::vector<int> lengths{0};
    for (const Move& move : exam.reading.moves_of(game)) {
      ++lengths.back();
      if (move.is_caught) lengths.push_back(0);
    }
    if (game.run.end == End::hung) return;
    // A program may use its first fuse again, and then this crash hides the short ones.
    if (game.run.has_broken() && game.turns.size() == 1) rounds.lengths.insert(1);
    if (lengths.size() < 3) continue;
    rounds.lengths.insert(lengths.begin() + 1, lengths.end() - 1);
    ++rounds.games;
  }
}

void try_circles(Examination& exam) {
  if (exam.circles.empty()) return;
  std::vector<const Game*> games = exam.circles;
  // To take out the head of a new list is a case of its own, which needs the shortest fuse.
  const auto turns = [](const Game* game) { return game->turns.size(); };
  const std::size_t seed = std::ranges::min(exam.duels, {}, turns)->seed;
  for (const std::size_t players : {2, 3, 5}) {
    if (!exam.findings.has_broken) games.push_back(&exam.player.play(seed, players, longest_hold));
  }
  if (exam.player.awaited()) return;
  for (const Game* game : games) follow(*game, exam);
  // A broken circle also ends with the wrong player, which is no second slip.
  if (exam.has_failed(turn_order)) exam.findings.faults.erase(&right_names);
  for (const Game* game : exam.duels) follow(*game, exam);
  for (const Game* game : games) exam.fail_if_broken(game->run);
  const Game& first = *exam.circles.front();
  judge_later_rounds(first.run.dialog(), exam);
  if (!first.turns.empty() && !exam.reading.holder_at(first.turns.front())) {
    exam.findings.doubts[&turn_order] = "Its questions do not say by name whose turn it is.";
  }
  const auto whole = std::ranges::find_if(exam.circles, &Game::is_over);
  const Game& shown = whole == exam.circles.end() ? first : **whole;
  exam.findings.report.replay = {exam.player.request_for(shown.seed, shown.run.typed),
                                 first_names(shown.players), 0};
  // Only here is nothing typed after the game, which could be what misuses memory.
  const Run exact = exam.player.run(shown.seed, shown.run.typed);
  if (!exact.reply.misuse) return;
  const Diagnostic misuse = describe_error(*exact.reply.misuse, exam.submission.sources);
  exam.findings.faults.emplace(
      &one_winner, Fault{fmt::format("In a game, {}.", misuse.text), {}, {memory_error}});
}

}  // namespace hotpotato::check::timed
