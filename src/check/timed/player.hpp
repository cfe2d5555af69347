#pragma once

// Plays a program as its players would, and judges nothing. A run is a seed and the lines to type,
// so it can be made again. One that has not been made yet is awaited, and its end is `unknown`.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "check/exercise.hpp"
#include "check/protocol/messages.hpp"
#include "check/timed/wording.hpp"

namespace hotpotato::check::timed {

/// Only a game is `unfinished`: it still asked for holds when we had typed all of ours.
enum class End { unknown, asks, exited, crashed, hung, unfinished };

struct Run {
  Lines typed{};         ///< As far as it read them.
  Lines screens{1, ""};  ///< What it printed before each of those, and after the last.
  End end = End::unknown;
  Reply reply{};

  std::string_view question() const { return question_in(screens.back()); }
  bool has_broken() const { return end == End::crashed || end == End::hung; }

  /// The last few lines up to a screen. What was typed begins with "> ".
  Lines dialog(std::size_t last_screen = SIZE_MAX) const;
};

struct Turn {
  std::string question;    ///< All that was printed since the turn before.
  std::string outcome;     ///< All that was printed until the next one.
  std::size_t last_named;  ///< In the question. It is usually the holder.
  std::size_t screen;      ///< The last of the outcome's screens.
};

struct Game {
  std::size_t seed;
  std::size_t players;
  int hold;  ///< Every player types the same.
  Run run;   ///< It stops where the game does.
  std::vector<Turn> turns{};
  int first_round = 0;  ///< In a duel, the turns until the first catch.

  bool is_over() const { return run.end == End::asks || run.end == End::exited; }
};

/// How a game is begun, and the forms of the program's questions.
struct Opening {
  Lines first_answers{};       ///< To a menu, or to "Press Enter to start".
  bool skips_newline = false;  ///< The first name must be on the number's line.
  std::string first_form{};
  std::string count_form{};
  std::string name_form{};
  std::string hold_form{};

  /// The number of players, and their names.
  Lines lines_for(const Lines& names) const;
};

Lines operator+(Lines first, const Lines& second);

class Player {
 public:
  Player(std::size_t program, FuseRange fuse) : program_(program), fuse_(fuse) {}

  /// Seeds are numbered from 0. A run is made once for each `attempt`.
  Run run(std::size_t seed, const Lines& lines, int attempt = 0);

  const Game& play(std::size_t seed, std::size_t players, int hold, int attempt = 0);

  /// A game that ends at its first catch.
  const Game& duel(std::size_t seed, int hold, int attempt = 0) {
    return play(seed, duellists, hold, attempt);
  }

  /// The game that begins once `lines` have been typed.
  const Game& play_after(const Lines& lines, std::size_t seed, std::size_t players, int hold,
                         int attempt = 0);

  bool asks_for_hold(std::string_view question) const;

  Request request_for(std::size_t seed, const Lines& lines) const;
  std::optional<Request> awaited() const;
  void take(Reply reply);

  Opening opening;
  std::size_t duellists = 2;    ///< It is 3 for a program that stops with two players left.
  bool plays_on_alone = false;  ///< The program makes the winner play one more round.
  bool has_stood_idle = false;  ///< Its time ran out while it was not at work.
  bool has_run_on = false;      ///< A pause took a part of a line, and left the rest as a hold.

 private:
  using Key = std::tuple<std::size_t, int, Lines>;

  Run run_once(const Key& key);
  void read_turns(Game& game, std::size_t first_screen);

  std::size_t program_;
  FuseRange fuse_;
  std::map<Key, Run> runs_;
  std::map<std::pair<int, Key>, Game> games_;
  std::optional<Key> awaited_;
  int limits_reached_ = 0;
};

}  // namespace hotpotato::check::timed
