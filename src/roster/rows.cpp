#include "roster/rows.hpp"

#include <algorithm>

#include "common/unicode.hpp"
#include "roster/absence.hpp"
#include "roster/cells.hpp"
#include "roster/limits.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

Look look_of(std::string_view cell) {
  if (cell.empty()) return Look::empty;
  if (is_email(cell) || stands_for_a_mark(cell)) return Look::value;
  const bool has_number = has_digit(without_list_marker(cell));
  if (is_name_like(cell)) return has_number ? Look::phrase : Look::words;
  return has_number ? Look::value : Look::sign;
}

}  // namespace

Sample sample_of(const RowSource& rows, const Choices& choices) {
  constexpr std::size_t most_rows = last_header_row + 50;  // A header is known by its body too.
  constexpr std::size_t most_columns = 2000;
  Sample sample;
  std::size_t bytes = 0;
  AbsentRows absent;
  rows([&](const Row& row) {
    if (!choices.no_header && absent.covers(row)) return true;
    SampleRow& kept = sample.emplace_back();
    kept.line = row.line;
    for (const std::string_view cell : row.cells.first(std::min(row.cells.size(), most_columns))) {
      kept.cells.emplace_back(cell);
      kept.looks.push_back(look_of(cell));
      if (!cell.empty() && ++kept.filled == 1) kept.first = cell;
      bytes += cell.size();
    }
    while (!kept.looks.empty() && kept.looks.back() == Look::empty) kept.looks.pop_back();
    return sample.size() < most_rows && bytes <= most_sample_bytes;
  });
  return sample;
}

std::string_view first_filled(const Row& row) {
  const auto first = std::ranges::find_if_not(row.cells, [](auto cell) { return cell.empty(); });
  return first == row.cells.end() ? "" : *first;
}

bool is_alone(const Row& row) {
  return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells);
}

}  // namespace hotpotato::roster
