#include "check/marking/sheet.hpp"

#include <algorithm>
#include <utility>

#include "check/submission/paths.hpp"
#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/table.hpp"

namespace hotpotato::check::marking {
namespace {

// Somebody may have typed a heading and a date above the titles.
constexpr std::size_t most_rows_above_titles = 10;

struct TitleRow {
  char separator = ',';
  std::size_t line = 0;
  std::size_t width = 0;  // Up to its last title.
};

// No row of an export has more filled cells than its titles, and no other separator gives as many.
TitleRow find_titles(std::string_view text) {
  TitleRow best;
  std::size_t most_filled = 1;
  for (const char separator : {',', ';', '\t'}) {
    roster::TableReader reader(text, separator);
    for (std::size_t above = 0; above <= most_rows_above_titles; ++above) {
      const std::optional<roster::Row> row = reader.next_if_sound();
      if (!row) break;
      const std::size_t filled = row->cells.size() - std::ranges::count(row->cells, "");
      if (filled > most_filled) {
        most_filled = filled;
        best = {separator, row->line, row->cells.size()};
        while (row->cell(best.width - 1).empty()) --best.width;
      }
      // Three cells are no heading, and the rows below may hold any text.
      if (filled >= 3) break;
    }
  }
  return best;
}

}  // namespace

Sheet read_sheet(const std::string& bytes, const std::optional<std::string>& encoding) {
  roster::DecodedText decoded = roster::decode_text(bytes, encoding);
  roster::drop_separator_hint(decoded.text);
  const TitleRow titles = find_titles(decoded.text);
  if (titles.width == 0) throw BadInput("it has no row of titles; give a CSV file");

  Sheet sheet{.separator = titles.separator, .encoding = decoded.encoding};
  if (bytes.find('\r') < bytes.find('\n')) sheet.line_end = "\r\n";
  roster::TableReader reader(decoded.text, sheet.separator);
  reader.keep_raw_cells();
  while (const std::optional<roster::Row> row = reader.next()) {
    if (row->line < titles.line) continue;
    SheetRow kept{row->line,
                  {row->cells.begin(), row->cells.end()},
                  {reader.raw_cells().begin(), reader.raw_cells().end()}};
    for (std::size_t column = titles.width; column < kept.cells.size(); ++column) {
      if (kept.cells[column].empty()) continue;
      throw BadInput("line {} has {} in a column with no title; put quotes around a cell with {}",
                     row->line, quote(kept.cells[column]), quote({&sheet.separator, 1}));
    }
    kept.cells.resize(titles.width);
    kept.raw_cells.resize(titles.width);
    sheet.rows.push_back(std::move(kept));
  }
  return sheet;
}

std::optional<std::size_t> Sheet::column_titled(std::string_view title) const {
  const auto found = std::ranges::find(titles(), name_key(title), name_key);
  if (found == titles().end()) return std::nullopt;
  return found - titles().begin();
}

std::string id_key(std::string_view id) {
  std::string_view decimals = id;
  const std::string_view whole = take_until(decimals, '.');
  const bool is_whole_number =
      is_all_digits(whole) && decimals.find_first_not_of('0') == std::string_view::npos;
  if (!is_whole_number) return to_nfc(id);
  return std::string(whole.substr(std::min(whole.find_first_not_of('0'), whole.size() - 1)));
}

std::string name_key(std::string_view name) {
  const std::string folded = to_nfc(fold_case(name));
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const Character character = take_character(rest);
    const bool is_ascii_sign =
        character.code < 0x80 && !is_letter(character.code) && !is_digit(character.code);
    if (is_ascii_sign || is_space(character.code) || is_punctuation(character.code)) continue;
    key += character.bytes;
  }
  return key;
}

}  // namespace hotpotato::check::marking
