#include "output/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::output {
namespace {

std::string bar(double share) {
  constexpr int columns = 40;
  constexpr std::array eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const long length = std::lround(share * columns * 8);
  std::string drawn;
  for (long column = 0; column < length / 8; ++column) drawn += "█";
  return drawn + eighths.at(length % 8);
}

}  // namespace

void write_odds_text(std::span<const double> chances, const Labels& labels, Sink& out) {
  std::size_t label_width = 0;
  for (Seat seat = 1; seat <= chances.size(); ++seat) {
    label_width = std::max(label_width, display_width(labels.text(seat)));
  }
  // Enough decimals to give an even share three figures.
  const std::size_t decimals = std::max<std::size_t>(2, std::to_string(chances.size() - 1).size());
  const double best = std::ranges::max(chances);
  const std::size_t number_width = fmt::format("{:.{}f}", 100 * best, decimals).size();

  for (Seat seat = 1; seat <= chances.size(); ++seat) {
    const double chance = chances[seat - 1];
    const std::string drawn = bar(chance / best);
    out.print("{}  {:{}.{}f}%{}{}\n", pad(labels.text(seat), label_width), 100 * chance,
              number_width, decimals, drawn.empty() ? "" : "  ", drawn);
  }
}

void write_odds_json(std::span<const double> chances, const Labels& labels,
                     std::optional<std::uint64_t> seed, Sink& out) {
  out.write(R"({"odds":[)");
  for (Seat seat = 1; seat <= chances.size(); ++seat) {
    out.print(R"({}{{{},"probability":{}}})", seat > 1 ? "," : "", labels.json_members(seat),
              chances[seat - 1]);
  }
  out.print("]{}}}\n", json_seed_member(seed));
}

void write_odds_csv(std::span<const double> chances, const Labels& labels, Sink& out) {
  out.print("{},probability\n", labels.csv_header());
  for (Seat seat = 1; seat <= chances.size(); ++seat) {
    out.print("{},{}\n", labels.csv_cells(seat), chances[seat - 1]);
  }
}

}  // namespace hotpotato::output
