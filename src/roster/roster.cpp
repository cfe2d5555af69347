// A roster is read in steps, each of them once:
//
//   bytes to rows      encoding and text, or else workbook
//   rows to a layout   header and layout, which look only at the first rows
//   layout to columns  columns
//   rows to names      collect

#include "roster/roster.hpp"

#include <functional>

#include "common/unicode.hpp"
#include "roster/collect.hpp"
#include "roster/encoding.hpp"
#include "roster/file_kind.hpp"
#include "roster/header.hpp"
#include "roster/limits.hpp"
#include "roster/workbook.hpp"

namespace hotpotato::roster {
namespace {

// Whether it gives names or a refusal, the user learns from `remark` what was read.
Roster with_remark(const std::function<std::string()>& remark,
                   const std::function<Roster()>& read) {
  try {
    Roster roster = read();
    add_to_note(roster, remark());
    return roster;
  } catch (BadInput& error) {
    error = BadInput("{}; {}", error.what(), remark());  // In place, so that it keeps its type.
    throw;
  }
}

Roster read_workbook(std::string_view bytes, const Choices& choices, std::size_t most_bytes) {
  Workbook workbook(bytes, most_bytes);
  const std::vector<Sheet> sheets =
      choices.sheet ? std::vector{workbook.sheet(*choices.sheet)} : workbook.likely_sheets();

  // The first sheet with a known header is the roster, or else the first with anything in it.
  Table table{[](const RowVisitor&) {}};
  std::string name;
  std::size_t hidden_rows = 0;
  for (const Sheet& sheet : sheets) {
    const RowSource rows = [&](const RowVisitor& visit) {
      hidden_rows = workbook.read(sheet, visit);
    };
    Sample sample = sample_of(rows, choices);
    const bool has_known_header = find_top(sample, choices).is_known;
    if (has_known_header || table.sample.empty()) {
      table = {rows, std::move(sample)};
      name = sheet.name;
    }
    if (has_known_header) break;
  }

  const std::string_view others = sheets.size() > 1 ? " (--sheet picks another)" : "";
  hidden_rows = 0;  // So far they may be another sheet's.
  const auto remark = [&] {
    std::string text = fmt::format("read sheet {}{}", quote(name), others);
    if (hidden_rows == 0) return text;
    return fmt::format("{}; left out {} hidden row{}", text, hidden_rows,
                       hidden_rows == 1 ? "" : "s");
  };
  return with_remark(
      remark, [&] { return collect_names(find_layout(std::move(table), choices), choices); });
}

}  // namespace

Roster read_roster(std::string bytes, const Choices& choices, std::size_t most_bytes) {
  if (bytes.size() > most_bytes) refuse_size("it is", most_bytes);
  if (is_zip(bytes)) return read_workbook(bytes, choices, most_bytes);

  DecodedText decoded = decode_text(std::move(bytes), choices.encoding);
  if (choices.sheet) throw BadInput("this is text and no workbook; drop --sheet");
  return read_text_roster(std::move(decoded.text), choices);
}

}  // namespace hotpotato::roster
