#pragma once

// Each seat's chance of winning, seat 1 first, in each format.

#include <cstdint>
#include <optional>
#include <span>

#include "output/labels.hpp"
#include "output/sink.hpp"

namespace hotpotato::output {

/// A line for each player: who, a percentage, and a bar in proportion to the best chance.
void write_odds_text(std::span<const double> chances, const Labels& labels, Sink& out);
void write_odds_json(std::span<const double> chances, const Labels& labels,
                     std::optional<std::uint64_t> seed, Sink& out);
void write_odds_csv(std::span<const double> chances, const Labels& labels, Sink& out);

}  // namespace hotpotato::output
