#include "check/counting/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check/words.hpp"

namespace hotpotato::check {
namespace {

// Less room than this is a fault in any exercise.
constexpr std::size_t smallest_room = 10;

// What some exercises allow, and no option can say.
struct Leniency {
  std::string_view description;
  bool (*allows)(const Trial& trial, const Seats& wanted);
};

constexpr auto leniencies = std::to_array<Leniency>({
    {"", [](const Trial& /*trial*/, const Seats& /*wanted*/) { return false; }},
    {"promises a count that is no larger than the number of players",
     [](const Trial& trial, const Seats& /*wanted*/) {
       const std::optional<Diagnostic>& error = trial.response->error;
       const bool is_on_purpose = !error || error->cause == Cause::raised;
       return trial.game.count > trial.game.players && trial.given.empty() && is_on_purpose &&
              !trial.response->has_hung() && !trial.response->misuse;
     }},
    {"asks for an order that begins with the winner",
     [](const Trial& trial, const Seats& wanted) {
       return wanted.size() == trial.game.players && trial.given.size() == wanted.size() &&
              trial.given.front() == wanted.back();
     }},
    {"lets the last place of the order be unused",
     [](const Trial& trial, const Seats& wanted) {
       return wanted.size() == trial.game.players && trial.given.size() == wanted.size() &&
              trial.given.back() <= 1 &&
              std::equal(wanted.begin(), wanted.end() - 1, trial.given.begin());
     }},
});

// Ours, and all that differ from it in one or more of the ways that an option can state.
std::vector<Convention> conventions_near(const Form& form, const Examination& exam) {
  std::vector<Convention> all{form.convention};
  const auto add_changed = [&](const auto& change) {
    for (Convention convention : std::vector(all)) {
      change(convention);
      all.push_back(convention);
    }
  };
  add_changed([](Convention& one) { one.counts_holder = !one.counts_holder; });
  if (uses_seats(form, exam) || form.binding.gives_start()) {
    add_changed([](Convention& one) { one.first_seat = 1 - one.first_seat; });
  }
  if (form.convention.least_count < 2) add_changed([](Convention& one) { one.least_count = 2; });
  return all;
}

// The most players with which every game is right, or nothing if that is too few.
std::optional<std::size_t> room_of(const Grade& grade, const Leniency& leniency,
                                   Examination& exam) {
  const Form& form = grade.form;
  std::vector<Game> games = games_to_mark(form.convention);
  std::ranges::sort(games);
  std::size_t right_size = 0;
  for (const Game game : games) {
    Call call = call_of(form, game, exam);
    call.is_afresh = grade.is_afresh;
    // A small game that was not marked is not worth a long wait.
    if (game.players <= smallest_room && !exam.has_answer(call)) {
      call.cpu_seconds = first_probe(form, exam).cpu_seconds;
    }
    const Trial trial = trial_of(game, exam.ask(call), form, exam);
    if (trial.is_right() || leniency.allows(trial, answer_wanted(trial, form))) {
      right_size = game.players;
      continue;
    }
    if (game.players <= smallest_room || exam.exercise.most_players) return std::nullopt;
    const Trial smallest = smallest_wrong(grade, trial, right_size, exam);
    return smallest.response->has_hung() ? right_size : smallest.game.players - 1;
  }
  return form.convention.most_players;
}

// The stated convention, as far as it differs from `other`, in words and as options.
Offer offer_of(const Convention& stated, const Convention& other, std::string_view leniency) {
  std::vector<std::string> parts;
  std::vector<Setting> settings;
  if (stated.counts_holder != other.counts_holder) {
    parts.emplace_back(stated.counts_holder ? "puts out every k-th player"
                                            : "passes the potato k times in each round");
    settings.push_back({"counts", stated.counts_holder ? "every" : "passes"});
  }
  if (stated.first_seat != other.first_seat) {
    parts.push_back(fmt::format("numbers its seats from {}", stated.first_seat));
    settings.push_back({"seats-from", fmt::to_string(stated.first_seat)});
  }
  if (stated.most_players != other.most_players) {
    parts.push_back(fmt::format("has up to {} players", stated.most_players));
    settings.push_back({"most-players", fmt::to_string(stated.most_players)});
  }
  if (stated.least_count != other.least_count) {
    parts.push_back(fmt::format("promises a count of {} or more", stated.least_count));
    settings.push_back({"least-count", fmt::to_string(stated.least_count)});
  }
  if (!leniency.empty()) {
    parts.emplace_back(leniency);
    settings.clear();
  }
  return {"If your exercise " + listed(parts), settings};
}

// Few exercises promise a least count, and many wrong solutions would hide behind one.
bool may_be_meant(const Convention& other, const Exercise& exercise) {
  return other.counts_holder == exercise.counts_holder.value_or(other.counts_holder) &&
         other.first_seat == exercise.seats_from.value_or(other.first_seat) &&
         other.least_count == exercise.least_count;
}

std::optional<Offer> offer_if_right(const Form& form, Examination& exam) {
  const Grade grade = grade_form(form, exam);
  const std::string words = form.binding.words();
  Offer offer{fmt::format("If your exercise takes {}, where start is the first holder", words),
              {{"takes", words}}};
  if (grade.is_right()) return offer;
  const std::optional<Variant> variant = variant_that_fits(grade, exam);
  if (!variant || !variant->may_be_meant) return std::nullopt;
  std::ranges::copy(variant->fitting.settings, std::back_inserter(offer.settings));
  return offer;
}

// Every order of the players, the count and the first holder.
std::optional<Offer> takes_that_fit(std::size_t callable, std::string_view players,
                                    Examination& exam) {
  std::array<std::string_view, 3> takes{"k", players, "start"};
  do {
    const std::optional<Form> form = form_of(callable, takes, exam);
    if (!form) continue;
    if (first_response(*form, exam).has_hung()) break;
    if (auto offer = form->is_silent ? std::nullopt : offer_if_right(*form, exam)) return offer;
  } while (std::ranges::next_permutation(takes).found);
  return std::nullopt;
}

}  // namespace

std::optional<Variant> variant_that_fits(const Grade& grade, Examination& exam) {
  if (grade.is_right() || grade.form.is_silent) return std::nullopt;
  const Convention& ours = grade.form.convention;
  for (const Leniency& leniency : leniencies) {
    for (Convention convention : conventions_near(grade.form, exam)) {
      Grade other{.form = grade.form, .is_afresh = grade.is_afresh};
      other.form.convention = convention;
      const std::optional<std::size_t> room = room_of(other, leniency, exam);
      if (!room) continue;
      convention.most_players = *room;
      // Only chance can make our own exercise right at the second try.
      if (convention == ours && leniency.description.empty()) return std::nullopt;
      return Variant{convention, offer_of(convention, ours, leniency.description),
                     offer_of(ours, convention, ""), may_be_meant(convention, exam.exercise)};
    }
  }
  return std::nullopt;
}

std::optional<Offer> takes_that_fit(Examination& exam) {
  if (!exam.exercise.takes.empty() || exam.exercise.command) return std::nullopt;
  for (std::size_t index = 0; index < exam.listing.callables.size(); ++index) {
    const Callable& callable = exam.listing.callables[index];
    const bool may_take_three = exam.is_program(index) || callable.parameters.size() >= 3;
    if (!may_take_three || !exam.submission.may_hold_solution(callable.file)) continue;
    if (exam.awaited()) break;
    if (auto offer = takes_that_fit(index, "n", exam)) return offer;
    if (exam.is_program(index)) continue;  // Names can be typed in too many ways.
    if (auto offer = takes_that_fit(index, "names", exam)) return offer;
  }
  return std::nullopt;
}

}  // namespace hotpotato::check
