#pragma once

// The marked games, played in one form, and the wrong game that explains their answers.

#include <optional>
#include <vector>

#include "check/counting/forms.hpp"
#include "common/mistakes.hpp"

namespace hotpotato::check {

struct Trial {
  Game game;
  const Response* response;
  Seats given;  ///< A winner or an order, as seats from 1. Empty if there was no answer.
  bool has_right_answer;

  bool is_right() const { return has_right_answer && !response->misuse; }
};

/// What a game with these deviations gives: its winner, or as much of its order as `trial` has.
Seats answer_wanted(const Trial& trial, const Form& form,
                    mistakes::Deviations deviations = mistakes::none);

Trial trial_of(Game game, const Response& response, const Form& form, const Examination& exam);

/// A wrong game that gives every answer that the solution gave.
struct Diagnosis {
  std::vector<mistakes::Mistake> mistakes;  ///< None, one or two.
  bool has_other_seats = false;             ///< It counts from 0 in place of 1, or the reverse.

  mistakes::Deviations deviations() const;
};

struct Grade {
  Form form;
  std::vector<Trial> trials{};  ///< In the order of the games. None follows a hang.
  bool is_afresh = false;       ///< Each game had to be played in a new run.
  std::optional<Diagnosis> diagnosis{};

  bool is_right() const;

  std::vector<Trial> wrong_trials() const;

  /// Whether its answers alone show it to be an attempt at the game: most are right, or all fit one
  /// of the usual mistakes.
  bool plays_the_game() const;
};

Grade grade_form(const Form& form, Examination& exam);

/// Plays a game that is not marked, and so is not worth a long wait.
Trial play_extra(const Grade& grade, Game game, Examination& exam);

/// The smallest circle that goes wrong with the count of `wrong`, given a smaller one that is
/// right.
Trial smallest_wrong(const Grade& grade, Trial wrong, std::size_t right_size, Examination& exam);

}  // namespace hotpotato::check
