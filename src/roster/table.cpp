#include "roster/table.hpp"

#include <algorithm>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::roster {

void unify_line_ends(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  std::size_t kept = 0;
  char previous = 0;
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') text[kept++] = letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  text.resize(kept);
}

void drop_separator_hint(std::string& text) {
  std::string_view rest = text;
  const std::string_view line = take_line(rest);
  const std::string_view hint = line.substr(line.starts_with('"') ? 1 : 0);
  if (!hint.starts_with("sep=") && !hint.starts_with("SEP=") && !hint.starts_with("Sep=")) return;
  // A spreadsheet may have filled the row with empty cells.
  if (hint.find_first_not_of("\",;\t ", 5) == std::string_view::npos) text.erase(0, line.size());
}

std::optional<Row> TableReader::next() {
  const std::optional<Row> row = next_if_sound();
  if (cells_.size() > most_cells_in_row) {
    throw BadInput("line {} is past the limit of 10 million cells; split it", row_line_);
  }
  if (!fault_.empty()) {
    throw BadInput(
        "line {} {}; put quotes around the whole cell, and write a quote inside it as \"\"",
        row_line_, fault_);
  }
  return row;
}

std::optional<Row> TableReader::next_if_sound() {
  while (!rest_.empty()) {
    cells_.clear();
    raw_cells_.clear();
    rewritten_cells_.clear();
    row_line_ = ++line_;
    for (bool has_more = true; has_more;) {
      const char* start = rest_.data();
      read_cell();
      if (keeps_raw_cells_) raw_cells_.emplace_back(start, rest_.data());
      if (!fault_.empty() || cells_.size() > most_cells_in_row) return std::nullopt;
      has_more = !rest_.empty() && rest_.front() != '\n';
      if (!rest_.empty()) rest_.remove_prefix(1);
    }
    const auto is_empty = [](std::string_view cell) { return cell.empty(); };
    if (!std::ranges::all_of(cells_, is_empty)) return Row{row_line_, cells_};
  }
  return std::nullopt;
}

// Stops at the separator or the line end after the cell.
void TableReader::read_cell() {
  rest_.remove_prefix(skip_blanks(0));
  if (rest_.starts_with('"')) {
    read_quoted_cell();
  } else if (separator_ != ' ' || !ends_cell(0)) {
    take_plain_cell(0);
  }
}

void TableReader::read_quoted_cell() {
  std::size_t close = rest_.find('"', 1);
  while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\"")) {
    close = rest_.find('"', close + 2);
  }
  if (close == std::string_view::npos) {
    fault_ = "opens a quote that is never closed";
    return;
  }

  std::string_view inside = rest_.substr(1, close - 1);
  const std::size_t end = separator_ == ' ' ? close + 1 : skip_blanks(close + 1);
  if (!ends_cell(end)) {
    // Anything but a nickname in quotes may be a stray quote that has swallowed other cells.
    const bool is_nickname = end > close + 1 && !contains(inside, "\n");
    if (!is_nickname) fault_ = "has text after a closing quote";
    take_plain_cell(end);
    return;
  }

  rest_.remove_prefix(end);
  line_ += std::ranges::count(inside, '\n');
  if (contains(inside, "\"")) {
    std::string& undoubled = rewritten_cells_.emplace_front();
    for (std::size_t place = 0; place < inside.size(); ++place) {
      undoubled += inside[place];
      if (inside[place] == '"') ++place;
    }
    inside = undoubled;
  }
  cells_.push_back(trim(inside));
}

void TableReader::take_plain_cell(std::size_t least_size) {
  std::size_t size = least_size;
  while (!ends_cell(size)) ++size;
  cells_.push_back(trim(rest_.substr(0, size)));
  rest_.remove_prefix(size);
}

std::size_t TableReader::skip_blanks(std::size_t place) const {
  const std::string_view blanks = separator_ == '\t' ? " " : " \t";
  return std::min(rest_.find_first_not_of(blanks, place), rest_.size());
}

bool TableReader::ends_cell(std::size_t place) const {
  if (place == rest_.size()) return true;
  const char letter = rest_[place];
  return letter == separator_ || letter == '\n' || (letter == '\t' && separator_ == ' ');
}

}  // namespace hotpotato::roster
