#include <cmath>
#include <string>

#include "answer/answer.hpp"
#include "answer/odds.hpp"
#include "answer/rig.hpp"
#include "answer/simulate.hpp"
#include "common/bad_input.hpp"
#include "common/sizes.hpp"
#include "solver/work.hpp"

namespace hotpotato::answer {
namespace {

using input::Command;
using input::Query;

std::string_view lifting(const Limits& limits) {
  return limits.can_be_lifted ? ", or add --no-limit" : ", or ask the hotpotato command";
}

// A step takes about a nanosecond.
std::string describe_work(double steps) {
  if (std::isinf(steps)) return "more than 1e+300 steps";
  const double minutes = steps / 60e9;
  const double days = minutes / (24 * 60);
  std::string time = fmt::format("{:.0f} seconds", minutes * 60);
  if (minutes >= 2) time = fmt::format("{:.0f} minutes", minutes);
  if (minutes >= 120) time = fmt::format("{:.0f} hours", minutes / 60);
  if (days >= 2) time = fmt::format("{:.0f} days", days);
  if (days >= 730) time = fmt::format("{:.4g} years", std::round(days / 365));
  return fmt::format("about {:.1e} steps (roughly {})", steps, time);
}

void check_steps(double steps, std::string_view cure, const Limits& limits) {
  if (steps <= limits.steps) return;
  throw BadInput("this would take {}, and the work limit is {:.0e} steps; {}{}",
                 describe_work(steps), limits.steps, cure, lifting(limits));
}

double writing_steps(const Query& query, const solver::Integer& seats) {
  const auto limbs = static_cast<double>(mpz_size(query.circle.players.get_mpz_t()));
  const double plain = query.format == Format::text && !query.names ? 2 : 50;
  const double each = limbs > 1 ? 100 * limbs : plain;
  return seats.fits_ulong_p() ? each * seats.get_d() : 0;  // More are far past any limit anyway.
}

void check_plan(const solver::Plan& plan, double writing, std::string_view cure,
                const Limits& limits) {
  check_steps(plan.steps + writing, cure, limits);
  if (plan.bytes <= limits.memory_bytes) return;
  throw BadInput("this would take about {:.0f} MiB of memory, and the limit is {:.0f} MiB; {}{}",
                 plan.bytes / mebibyte, limits.memory_bytes / mebibyte, cure, lifting(limits));
}

// The estimate for `when` is that of the winner, but most players are out far sooner. So the
// search gets a short trial before it is refused.
bool goes_out_early(const Query& query, double steps) {
  constexpr double trial_steps = 2e8;
  struct TrialIsOver {};
  try {
    solver::when(query.circle, query.count, query.who, [&](double done) {
      if (done * steps > trial_steps) throw TrialIsOver();
    });
    return true;
  } catch (const TrialIsOver&) {
    return false;
  }
}

void check_simulation(const Query& query, const Limits& limits) {
  const double bytes = simulation_bytes(query);
  if (bytes <= limits.simulation_bytes) return;
  throw BadInput(
      "this game would take about {:.4g} MiB to show, and the limit is {:.4g} MiB; use "
      "order or winner, which skip the passes{}",
      bytes / mebibyte, limits.simulation_bytes / mebibyte, lifting(limits));
}

}  // namespace

void check_limits(const Query& query, const Limits& limits) {
  if (limits.are_lifted_by(query)) return;
  constexpr std::string_view smaller = "use fewer players or a smaller fixed count";
  const solver::Integer& players = query.circle.players;
  switch (query.command) {
    case Command::winner:
      check_plan(solver::plan_survivors(players, query.survivors, query.count),
                 query.survivors > 1 ? writing_steps(query, query.survivors) : 0, smaller, limits);
      break;
    case Command::order:
      check_plan(solver::plan_order(players, query.rounds, query.count),
                 query.rounds.first == query.rounds.last
                     ? 0
                     : writing_steps(query, query.rounds.last - query.rounds.first + 1),
                 "ask for fewer or earlier --rounds, use fewer players or a smaller fixed count",
                 limits);
      break;
    case Command::when:
      if (const double steps = solver::when_steps(players, query.count);
          steps > limits.steps && !goes_out_early(query, steps)) {
        check_steps(steps, smaller, limits);
      }
      break;
    case Command::rig:
      check_steps(search_steps(query), "use fewer players, or a smaller --from or --up-to", limits);
      break;
    case Command::odds:
      check_steps(odds_steps(query), "use fewer players", limits);
      break;
    default:
      check_simulation(query, limits);
  }
}

}  // namespace hotpotato::answer
