#include "check/timed/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "check/timed/requirements.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::timed {

Lines operator+(Lines first, const Lines& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Lines Run::dialog(std::size_t last_screen) const {
  constexpr std::size_t lines_shown = 10;
  Lines lines;
  for (std::size_t at = 0; at < screens.size() && at <= last_screen; ++at) {
    if (at > 0) lines.push_back("> " + (typed[at - 1].empty() ? "(Enter)" : typed[at - 1]));
    for (const std::string_view line : split(screens[at], '\n')) {
      if (!trim(line).empty()) lines.push_back("  " + printable(trim(line), 120));
    }
  }
  if (lines.size() > lines_shown) lines.erase(lines.begin(), lines.end() - lines_shown);
  return lines;
}

Lines Opening::lines_for(const Lines& names) const {
  const std::string count = std::to_string(names.size());
  if (!skips_newline) return Lines{count} + names;
  return Lines{count + ' ' + names.front()} + Lines(names.begin() + 1, names.end());
}

Request Player::request_for(std::size_t seed, const Lines& lines) const {
  // Neighbouring seeds give alike first draws in some generators, so ours are far apart.
  Request request{.callable = program_,
                  .keeps_print = true,
                  .is_dialog = true,
                  .seed = std::mt19937_64(seed)() % 1'000'000'000};
  for (const std::string& line : lines) request.input += line + '\n';
  return request;
}

std::optional<Request> Player::awaited() const {
  if (!awaited_) return std::nullopt;
  return request_for(std::get<std::size_t>(*awaited_), std::get<Lines>(*awaited_));
}

void Player::take(Reply reply) {
  const Key key = std::exchange(awaited_, std::nullopt).value();
  Run run{std::get<Lines>(key), std::exchange(reply.screens, {}), End::asks};
  if (run.screens.size() <= run.typed.size()) {
    run.screens.push_back(std::exchange(reply.printed, ""));
    run.end = reply.error ? End::crashed : End::exited;
  }
  run.typed.resize(std::min(run.typed.size(), run.screens.size() - 1));
  run.screens.resize(run.typed.size() + 1);
  std::ranges::transform(run.screens, run.screens.begin(), without_escapes);
  if (reply.limit) {
    run.end = End::hung;
    ++limits_reached_;
  }
  has_stood_idle = has_stood_idle || reply.was_idle;
  run.reply = std::move(reply);
  runs_.emplace(key, std::move(run));
}

Run Player::run_once(const Key& key) {
  constexpr int most_limits = 6;  // Each may take seconds.
  if (const auto found = runs_.find(key); found != runs_.end()) return found->second;
  if (!awaited_ && limits_reached_ < most_limits && !has_stood_idle) awaited_ = key;
  return {};
}

// What a program printed is lost when it is stopped, so we type one line more each time, until it
// hangs again.
Run Player::run(std::size_t seed, const Lines& lines, int attempt) {
  Run whole = run_once({seed, attempt, lines});
  if (whole.end != End::hung) return whole;
  Run sound{.screens = {}};
  for (Lines typed;; typed.push_back(lines[typed.size()])) {
    Run longer = run_once({seed, attempt, typed});
    if (longer.end == End::hung) return {typed, sound.screens + Lines{""}, End::hung, longer.reply};
    if (longer.end != End::asks) return longer;
    sound = std::move(longer);
  }
}

const Game& Player::play(std::size_t seed, std::size_t players, int hold, int attempt) {
  const Lines lines = opening.first_answers + opening.lines_for(first_names(players));
  return play_after(lines, seed, players, hold, attempt);
}

const Game& Player::play_after(const Lines& lines, std::size_t seed, std::size_t players, int hold,
                               int attempt) {
  static const Game not_yet{};
  const std::pair key{hold, Key{seed, attempt, lines}};
  if (const auto found = games_.find(key); found != games_.end()) return found->second;
  const int seconds = hold < 1 ? longest_hold : std::min(hold, longest_hold);
  const std::size_t enough = (players - 1) * static_cast<std::size_t>(fuse_.longest / seconds + 2);
  const std::size_t plenty = std::max(enough, std::min<std::size_t>(12 * enough + 200, 4000));
  Game game{seed, players, hold, {}};
  for (const std::size_t holds : {enough, plenty}) {
    game.run = run(seed, lines + Lines(holds, std::to_string(hold)), attempt);
    if (game.run.end == End::unknown) return not_yet;
    read_turns(game, lines.size());
    if (game.run.end != End::unfinished) break;
  }
  const auto is_alone = [&](const Turn& turn) {
    return plays_on_alone && turn.last_named == game.turns.back().last_named;
  };
  const auto last = std::ranges::find_if_not(game.turns.rbegin(), game.turns.rend(), is_alone);
  game.first_round = static_cast<int>(game.turns.rend() - last);
  return games_.emplace(key, std::move(game)).first->second;
}

bool Player::asks_for_hold(std::string_view question) const {
  return form_of(question) == opening.hold_form || seems_to_ask_for_seconds(question);
}

// A pause takes one of our lines, whatever is on it. So does whatever follows the game.
void Player::read_turns(Game& game, std::size_t first_screen) {
  Run& run = game.run;
  game.turns.clear();
  std::string printed;
  for (std::size_t at = first_screen; at < run.screens.size(); ++at) {
    has_run_on = has_run_on || (!printed.empty() && asks_twice(run.screens[at], opening.hold_form));
    printed += run.screens[at] + '\n';
    if (!game.turns.empty()) {
      game.turns.back().outcome = printed;
      game.turns.back().screen = at;
    }
    const bool is_last = at == run.typed.size();
    if (is_last && run.end != End::asks) return;
    const std::string_view question = question_in(run.screens[at]);
    const bool wants_hold = asks_for_hold(question);
    if (!wants_hold && !is_pause(question)) {
      run.typed.resize(at);
      run.screens.resize(at + 1);
      run.end = End::asks;
    } else if (is_last) {
      run.end = End::unfinished;
    } else if (wants_hold) {
      const std::vector<std::size_t> seats = seats_in(printed);
      game.turns.push_back({std::exchange(printed, ""), "", seats.empty() ? 0 : seats.back(), at});
    }
  }
}

}  // namespace hotpotato::check::timed
