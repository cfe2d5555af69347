#pragma once

// The answers of winner, order, when and rig, as text, JSON or CSV.

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/format.hpp"
#include "output/labels.hpp"
#include "output/sink.hpp"

namespace hotpotato::output {

/// An answer's place in a batch, where it takes one line, or CSV rows that give the question's
/// line.
struct BatchRow {
  std::size_t line;
  bool is_first;
  /// Whether any question of the batch can have names, so that CSV needs a column for them.
  bool may_have_names;
};

enum class Answer { winners, order, round, winning_count };

struct Layout {
  Format format;
  Labels labels;
  std::optional<std::uint64_t> seed;
  std::optional<BatchRow> batch;

  bool has_name_column() const { return batch ? batch->may_have_names : labels.has_names(); }
};

/// Writes players as they are found: winners, or an order if `first_round` is given.
class SeatWriter {
 public:
  SeatWriter(const Layout& layout, const mpz_class* first_round, Sink& out);

  void write(std::span<const Seat> seats);
  void write(std::span<const mpz_class> seats);
  void finish();

 private:
  void write_bare(std::span<const Seat> seats);
  void write_one(std::string_view number, const std::string* name);
  void separate();

  const Layout& layout_;
  Sink& out_;
  std::string round_;  // The next round, in digits; empty for winners.
  bool is_first_ = true;
};

/// All that a batch with no questions writes as CSV.
void write_batch_header(Answer answer, bool may_have_names, Sink& out);

void write_round(const mpz_class& round, const Layout& layout, Sink& out);
void write_winning_count(std::uint64_t every, const Layout& layout, Sink& out);

}  // namespace hotpotato::output
