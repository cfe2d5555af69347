#include "roster/layout.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/absence.hpp"
#include "roster/cells.hpp"
#include "roster/header.hpp"
#include "roster/limits.hpp"

namespace hotpotato::roster {
namespace {

RowSource split_again(RowSource rows, char separator) {
  return [rows = std::move(rows), separator](const RowVisitor& visit) {
    rows([&](const Row& row) {
      const bool is_wrapped = row.cells.size() == 1 && !contains(row.cells.front(), "\n");
      TableReader reader(is_wrapped ? row.cells.front() : "", separator);
      const std::optional<Row> inner = reader.next_if_sound();
      return visit({row.line, inner ? inner->cells : row.cells});
    });
  };
}

// A spreadsheet that expects another separator puts each whole row in one cell, and saves it so.
Table unwrapped(Table table, const Choices& choices) {
  const auto is_one_cell = [](const SampleRow& row) { return row.cells.size() == 1; };
  if (!std::ranges::all_of(table.sample, is_one_cell)) return table;
  const RowSource first_rows = [&](const RowVisitor& visit) {
    for (const SampleRow& row : table.sample) {
      const std::string_view cell = row.first;
      if (!visit({row.line, {&cell, 1}})) return;
    }
  };
  for (const char separator : {'\t', ';', ','}) {
    Sample sample = sample_of(split_again(first_rows, separator), choices);
    const Top top = find_top(sample, choices);
    if (top.is_known && sample[top.rows - 1].filled > 1) {
      table.rows = split_again(table.rows, separator);
      table.sample = std::move(sample);
      table.separator = separator;
      break;
    }
  }
  return table;
}

// One row of names, and not the only row of a table: "Ann, ann@example.org, 12".
bool runs_across(Rows body) {
  if (body.size() != 1 || body.front().filled < 2) return false;
  const SampleRow& row = body.front();
  const auto words = std::ranges::count_if(row.looks, [](Look look) { return is_name_like(look); });
  const auto is_fact = [](std::string_view cell) {
    return is_email(cell) || (!cell.empty() && is_digit(cell.front()));
  };
  return words != 1 || std::ranges::none_of(row.cells, is_fact);
}

void refuse_unclear_top(const Top& top, Rows sample) {
  if (!top.has_header) return;
  const SampleRow& header = sample[top.rows - 1];
  if (top.stray) {
    const SampleRow& stray = sample[*top.stray];
    throw BadInput(
        "line {} {} looks like a player, but line {} {} below it looks like the header; add "
        "--no-header if both are players, or --column and the title of the names to skip all "
        "that is above the header",
        stray.line, quote(stray.first), header.line, quote(header.first));
  }
  if (top.rows > last_header_row) {
    throw BadInput("the header on line {} is past the limit of {} rows; delete the rows above it",
                   header.line, last_header_row);
  }
}

}  // namespace

Layout find_layout(Table table, const Choices& choices) {
  table = unwrapped(std::move(table), choices);
  const Rows sample = table.sample;
  const Top top = find_top(sample, choices);
  refuse_unclear_top(top, sample);

  Layout layout{table.rows, table.separator};
  const Rows titles = sample.first(top.has_header ? top.rows - 1 : top.rows);
  const Rows body = sample.subspan(top.rows);
  layout.titles.assign(titles.begin(), titles.end());
  if (top.has_header) layout.header = sample[top.rows - 1];
  layout.body.assign(body.begin(), body.end());
  if (body.empty()) refuse_empty(layout);
  for (const SampleRow& row : sample.subspan(titles.size())) {
    layout.width = std::max(layout.width, row.looks.size());
  }
  layout.runs_across = top.has_groups || (!choices.column && !top.has_header && runs_across(body));
  return layout;
}

void refuse_empty(const Layout& layout) {
  // The sample also ends at a row with bad quotes, which is then the fault that this names.
  layout.rows([absent = AbsentRows()](const Row& row) mutable {
    if (!absent.covers(row)) return true;
    throw BadInput(
        "it has no players, only the absent from line {} on; put a line 'Present:' above those who "
        "play",
        row.line);
  });
  if (!layout.has_header()) throw BadInput("there are no names in it; put one on each line");
  throw BadInput(
      "there are no names below the header on line {}; add them, or add --no-header if that line "
      "holds players",
      layout.header.line);
}

}  // namespace hotpotato::roster
