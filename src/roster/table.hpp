#pragma once

#include <cstddef>
#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::roster {

/// Enough for a whole roster on one line.
inline constexpr std::size_t most_cells_in_row = 10'000'000;

/// Ends every line with "\n" alone.
void unify_line_ends(std::string& text);

/// Empties a first line such as Excel's "sep=;". The separator is found without it, and the line
/// stays so that the others keep their numbers.
void drop_separator_hint(std::string& text);

struct Row {
  std::size_t line;                         ///< Where the row starts, from 1.
  std::span<const std::string_view> cells;  ///< Trimmed and unquoted; valid until the next row.

  /// Empty past the end of the row.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : "";
  }
};

/// Reads the rows of `text`, whose lines end with "\n", and which must outlive the reader. The
/// `separator` ' ' means any run of spaces and tabs. Rows with nothing in any cell are skipped.
/// Quotes around a part of a cell stay in it: `Al "Ace" Ng`, `"JJ" Ray`.
class TableReader {
 public:
  TableReader(std::string_view text, char separator, std::size_t lines_before = 0)
      : rest_(text), separator_(separator), line_(lines_before) {}

  /// Nothing at the end. Throws BadInput, naming the line, if the row's quotes do not pair up.
  std::optional<Row> next();

  /// The same, but a faulty row ends the table.
  std::optional<Row> next_if_sound();

  /// From now on, `raw_cells` gives the last row's cells as they stand, with quotes and blanks.
  void keep_raw_cells() { keeps_raw_cells_ = true; }
  std::span<const std::string_view> raw_cells() const { return raw_cells_; }

 private:
  void read_cell();
  void read_quoted_cell();
  void take_plain_cell(std::size_t least_size);
  std::size_t skip_blanks(std::size_t place) const;
  bool ends_cell(std::size_t place) const;

  std::string_view rest_;
  char separator_;
  std::size_t line_;
  std::size_t row_line_ = 0;
  std::string_view fault_;
  std::vector<std::string_view> cells_;
  bool keeps_raw_cells_ = false;
  std::vector<std::string_view> raw_cells_;
  std::forward_list<std::string> rewritten_cells_;  // A list, so that views of them stay valid.
};

}  // namespace hotpotato::roster
