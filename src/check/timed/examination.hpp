#pragma once

// What the trials of a timed game share. A trial is begun again after each run that it awaits, and
// its findings count only once it awaits none.

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/report/report.hpp"
#include "check/submission/submission.hpp"
#include "check/timed/player.hpp"
#include "check/timed/reading.hpp"
#include "check/timed/requirements.hpp"

namespace hotpotato::check::timed {

struct Fault {
  std::string story;
  Lines dialog;
  std::vector<std::string_view> mistakes;
};

/// A requirement that is neither met nor at fault has not been tested.
struct Findings {
  std::set<const Requirement*> met;  ///< A fault or a doubt outweighs this.
  std::map<const Requirement*, Fault> faults;
  std::map<const Requirement*, std::string> doubts;
  Report report;  ///< Its offers, its advice and the like. With a finding, nothing can be judged.
  bool has_broken = false;
  bool is_final = false;
};

/// The rounds of some games, each as its number of turns.
struct Rounds {
  std::size_t games = 0;
  std::set<int> lengths{};
};

struct Examination {
  Exercise exercise;
  Submission submission;
  Player player;
  Findings findings{};

  int usual_hold = 0;  ///< What is typed in the games below. It is 0 if games do not end.
  bool ignores_holds = false;
  std::vector<const Game*> duels{};
  std::vector<const Game*> circles{};
  Rounds first_rounds{};
  Rounds later_rounds{};
  Reading reading{};

  /// Only the first fault of a requirement is kept.
  void fail(const Requirement& requirement, std::string story, Lines dialog);

  /// "When '5' was typed at 'How many?', your program crashed: ..."
  std::string describe_end(const Run& run);

  /// Takes a crash or a hang for a game that did not get to its winner.
  void fail_if_broken(const Run& run);

  void give_up(std::string cause);
  bool has_failed(const Requirement& one) const { return findings.faults.contains(&one); }
};

/// Whether more games could still show something about the range of these rounds' fuses.
bool needs_more(const Rounds& rounds, const Examination& exam);

/// Judges the fuses that are set after a catch.
void judge_later_rounds(const Lines& dialog, Examination& exam);

// The trials, in their order.
void learn_opening(Examination& exam);
void try_same_seeds(Examination& exam);
void try_holds(Examination& exam);
void play_duels(Examination& exam);
void try_fuses(Examination& exam);
void play_circles(Examination& exam);
void try_circles(Examination& exam);
void try_whole_names(Examination& exam);
void try_playing_again(Examination& exam);
void try_too_few_players(Examination& exam);

}  // namespace hotpotato::check::timed
