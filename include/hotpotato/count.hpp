#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>

#include "hotpotato/schedule.hpp"

namespace hotpotato {

/// How far the potato goes in each round of the counting game. The two usual conventions differ by
/// one, so a Count has to name the one it means.
class Count {
 public:
  /// The potato is passed this many times, and then its holder is out.
  static Count passes(Schedule passes) { return {std::move(passes), /*counts_holder=*/false}; }

  /// Every K-th player is out, the holder being the first: the same as K - 1 passes.
  /// Throws std::invalid_argument if K can be 0.
  static Count every(Schedule every) {
    if (every.lowest() == 0) throw std::invalid_argument("every must be at least 1");
    return {std::move(every), /*counts_holder=*/true};
  }

  /// The number of passes in the next round.
  std::uint64_t next_passes() { return passes_in(schedule_.next()); }

  std::uint64_t fewest_passes() const { return passes_in(schedule_.lowest()); }
  std::uint64_t most_passes() const { return passes_in(schedule_.highest()); }
  bool is_fixed() const { return schedule_.is_fixed(); }
  bool is_drawn() const { return schedule_.is_drawn(); }

 private:
  Count(Schedule schedule, bool counts_holder)
      : schedule_(std::move(schedule)), counts_holder_(counts_holder) {}

  std::uint64_t passes_in(std::uint64_t count) const { return counts_holder_ ? count - 1 : count; }

  Schedule schedule_;
  bool counts_holder_;
};

}  // namespace hotpotato
