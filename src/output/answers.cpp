#include "output/answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "output/decimal.hpp"
#include "output/escape.hpp"

namespace hotpotato::output {
namespace {

std::string digits_of(const mpz_class& number) {
  return number.fits_ulong_p() ? std::to_string(number.get_ui()) : number.get_str();
}

// Far cheaper than writing each round's number afresh, and it works at any size.
void add_one(std::string& digits) {
  auto digit = digits.rbegin();
  for (; digit != digits.rend() && *digit == '9'; ++digit) *digit = '0';
  if (digit == digits.rend()) {
    digits.insert(digits.begin(), '1');
  } else {
    ++*digit;
  }
}

std::string_view csv_columns(Answer answer, bool has_names) {
  if (answer == Answer::winners) return has_names ? "seat,name" : "seat";
  if (answer == Answer::order) return has_names ? "round,seat,name" : "round,seat";
  return answer == Answer::round ? "round" : "every,passes";
}

void write_csv_header(Answer answer, const Layout& layout, Sink& out) {
  if (!layout.batch) {
    out.print("{}\n", csv_columns(answer, layout.has_name_column()));
  } else if (layout.batch->is_first) {
    write_batch_header(answer, layout.has_name_column(), out);
  }
}

void begin_csv_row(const Layout& layout, Sink& out) {
  if (layout.batch) out.print("{},", layout.batch->line);
}

void write_json_integer(std::string_view digits, Sink& out) {
  if (is_exact_in_json(digits)) {
    out.write(digits);
  } else {
    out.write(json_integer(digits));
  }
}

}  // namespace

SeatWriter::SeatWriter(const Layout& layout, const mpz_class* first_round, Sink& out)
    : layout_(layout), out_(out) {
  if (layout.format == Format::text) return;
  if (first_round != nullptr) round_ = digits_of(*first_round);
  if (layout.format == Format::json) {
    out.write(round_.empty() ? R"({"winners":[)" : R"({"order":[)");
  } else {
    write_csv_header(round_.empty() ? Answer::winners : Answer::order, layout, out);
  }
}

void SeatWriter::write(std::span<const Seat> seats) {
  const Labels& labels = layout_.labels;
  if (layout_.format == Format::text && !labels.has_names()) {
    write_bare(seats);
    return;
  }
  for (const Seat seat : seats) {
    const fmt::format_int number(labels.number(seat));
    write_one({number.data(), number.size()}, labels.has_names() ? &labels.name(seat) : nullptr);
  }
}

void SeatWriter::write(std::span<const mpz_class> seats) {
  for (const mpz_class& seat : seats) {
    write_one(digits_of(seat - (layout_.labels.zero_based ? 1 : 0)), nullptr);
  }
}

void SeatWriter::finish() {
  if (layout_.format == Format::json) out_.print("]{}}}\n", json_seed_member(layout_.seed));
  if (layout_.format == Format::text && layout_.batch) out_.write("\n");
}

void SeatWriter::write_bare(std::span<const Seat> seats) {
  constexpr std::size_t at_once = 512;
  while (!seats.empty()) {
    const std::span piece = seats.first(std::min(at_once, seats.size()));
    separate();
    out_.write_in_place(piece.size() * decimal_room, [&](char* out) {
      const std::uint64_t lowered_by = layout_.labels.zero_based ? 1 : 0;
      if (layout_.batch) return write_decimals(piece, lowered_by, ' ', out) - 1;
      return write_decimals(piece, lowered_by, '\n', out);
    });
    seats = seats.subspan(piece.size());
  }
}

void SeatWriter::write_one(std::string_view number, const std::string* name) {
  separate();
  if (layout_.format == Format::text) {
    out_.write(name != nullptr ? *name : number);
    if (!layout_.batch) out_.write("\n");
  } else if (layout_.format == Format::json) {
    out_.write(round_.empty() ? "{" : R"({"round":)");
    write_json_integer(round_, out_);
    out_.write(round_.empty() ? R"("seat":)" : R"(,"seat":)");
    write_json_integer(number, out_);
    if (name != nullptr) out_.print(R"(,"name":{})", json_string(*name));
    out_.write("}");
  } else {
    begin_csv_row(layout_, out_);
    out_.write(round_);
    if (!round_.empty()) out_.write(",");
    out_.write(number);
    if (layout_.has_name_column()) out_.print(",{}", name != nullptr ? csv_cell(*name) : "");
    out_.write("\n");
  }
  if (!round_.empty()) add_one(round_);
}

// Lines of text and CSV end themselves; everything else is joined.
void SeatWriter::separate() {
  if (std::exchange(is_first_, false)) return;
  if (layout_.format == Format::json) out_.write(",");
  if (layout_.format == Format::text && layout_.batch) {
    out_.write(layout_.labels.has_names() ? "\t" : " ");
  }
}

void write_batch_header(Answer answer, bool may_have_names, Sink& out) {
  out.print("line,{}\n", csv_columns(answer, may_have_names));
}

void write_round(const mpz_class& round, const Layout& layout, Sink& out) {
  const std::string digits = digits_of(round);
  if (layout.format == Format::json) {
    out.print("{{\"round\":{}{}}}\n", json_integer(digits), json_seed_member(layout.seed));
    return;
  }
  if (layout.format == Format::csv) {
    write_csv_header(Answer::round, layout, out);
    begin_csv_row(layout, out);
  }
  out.write(digits);
  out.write("\n");
}

void write_winning_count(std::uint64_t every, const Layout& layout, Sink& out) {
  const std::uint64_t passes = every - 1;
  if (layout.format == Format::json) {
    out.print("{{\"every\":{},\"passes\":{}{}}}\n", json_integer(std::to_string(every)),
              json_integer(std::to_string(passes)), json_seed_member(layout.seed));
  } else if (layout.format == Format::csv) {
    write_csv_header(Answer::winning_count, layout, out);
    begin_csv_row(layout, out);
    out.print("{},{}\n", every, passes);
  } else {
    out.print("every {} ({} {})\n", every, passes, passes == 1 ? "pass" : "passes");
  }
}

}  // namespace hotpotato::output
