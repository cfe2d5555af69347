#include "input/batch.hpp"

#include <algorithm>
#include <utility>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "input/options.hpp"
#include "roster/encoding.hpp"

namespace hotpotato::input {
namespace {

bool is_utf8_text(std::string_view bytes) {
  return is_utf8(bytes) && bytes.find('\0') == std::string_view::npos;
}

// How many bytes are whole rows, whatever follows. Only UTF-8 can be read in parts.
std::size_t size_of_whole_rows(std::string_view bytes) {
  const std::string_view lines = bytes.substr(0, bytes.rfind('\n') + 1);
  if (!is_utf8_text(lines)) return 0;
  std::size_t size = 0;
  bool is_in_quotes = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i] == '"') is_in_quotes = !is_in_quotes;
    if (lines[i] == '\n' && !is_in_quotes) size = i + 1;
  }
  return size;
}

char find_separator(std::string_view text) {
  std::string_view header;
  while (trim(header).empty() && !text.empty()) header = take_line(text);
  for (const char separator : {',', ';'}) {
    if (header.find(separator) != std::string_view::npos) return separator;
  }
  // A spreadsheet's tabs come one to a column, and its cells can be empty or hold spaces. Any other
  // white space only lines the columns up.
  const auto has = [&](std::string_view letters) { return contains(trim(header), letters); };
  const bool is_lined_up = has("\t") ? has("\t\t") || has("\t ") || has(" \t") : has(" ");
  return is_lined_up ? ' ' : '\t';
}

// "First out", "first_out" and "--first-out" all mean first-out.
std::string option_name(std::string_view heading) {
  std::string name = fold_case(heading.starts_with("--") ? heading.substr(2) : heading);
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  return name;
}

template <typename Work>
void at_line(std::size_t line, std::string_view hint, const Work& work) {
  try {
    work();
  } catch (const BadInput& error) {
    throw BadInput("line {}: {}{}", line, hint, error.what());
  }
}

}  // namespace

BatchReader::BatchReader(ReadMore read_more, Arguments shared)
    : read_more_(std::move(read_more)),
      encoding_(shared[option::encoding]),
      arguments_(std::move(shared)),
      shared_values_(arguments_.values_given()) {
  const std::optional<roster::Row> header = next_row();
  if (!header) {
    throw BadInput(
        "the batch is empty; begin it with a row of option names, such as players,every");
  }
  at_line(header->line, "the first row must name options, such as players,every: ", [&] {
    read_header(*header);
  });
}

bool BatchReader::next() {
  const std::optional<roster::Row> row = next_row();
  if (!row) return false;
  line_ = row->line;
  at_line(line_, "", [&] { read_question(*row); });
  return true;
}

bool BatchReader::may_have_names() const {
  return !arguments_.names().empty() || may_have(option::roster);
}

bool BatchReader::may_have(const Option& option) const {
  return arguments_.has(option) || std::ranges::count(columns_, option) > 0;
}

std::optional<roster::Row> BatchReader::next_row() {
  std::optional<roster::Row> row = table_.next();
  while (!row && may_have_more_) {
    take_more_rows();
    row = table_.next();
  }
  return row;
}

std::string BatchReader::take_whole_rows() {
  const std::string_view waiting = std::string_view(bytes_).substr(bytes_taken_);
  const std::string_view rows = waiting.substr(0, size_of_whole_rows(waiting));
  bytes_taken_ += rows.size();
  return roster::decode_text(std::string(rows)).text;
}

// All the input is decoded together, so that a refusal has the right line.
std::string BatchReader::take_last_rows() {
  // Beside a batch in UTF-8, --encoding is the roster's.
  const auto encoding = is_utf8_text(bytes_) ? std::nullopt : encoding_;
  std::string text = roster::decode_text(std::move(bytes_), encoding).text;
  std::string_view rest = text;
  for (std::size_t line = 0; line < lines_taken_; ++line) take_line(rest);
  text.erase(0, text.size() - rest.size());
  return text;
}

void BatchReader::take_more_rows() {
  may_have_more_ = read_more_(bytes_);
  text_ = may_have_more_ ? take_whole_rows() : take_last_rows();
  if (columns_.empty()) {
    roster::drop_separator_hint(text_);
    separator_ = find_separator(text_);
  }
  table_ = roster::TableReader(text_, separator_, lines_taken_);
  lines_taken_ += std::ranges::count(text_, '\n');
}

void BatchReader::read_header(const roster::Row& header) {
  for (const std::string_view heading : header.cells) {
    if (heading.empty()) {
      columns_.emplace_back();
      continue;
    }
    const Option& column = arguments_.command().option(option_name(heading));
    const std::string_view name = column.name;
    if (column == option::format || column == option::batch) {
      throw BadInput("--{} holds for the whole batch; give it on the command line", name);
    }
    if (arguments_.has(column)) {
      throw BadInput("--{} is on the command line too; give it in one place", name);
    }
    if (std::ranges::count(columns_, column) > 0) {
      throw BadInput("{} heads two columns; keep one", name);
    }
    columns_.emplace_back(column);
  }
}

void BatchReader::read_question(const roster::Row& row) {
  // Between commas an empty cell keeps its place; between spaces it would shift the others.
  if (separator_ == ' ' && row.cells.size() < columns_.size()) {
    throw BadInput("the header has {} columns but this row has {}; write \"\" for an empty cell",
                   columns_.size(), row.cells.size());
  }
  arguments_.keep_first(shared_values_);
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i].empty()) continue;
    if (i >= columns_.size() || !columns_[i]) {
      throw BadInput(
          "the cell {} has no option above it; name its column, or put quotes round a "
          "cell that holds the separator",
          quote(row.cells[i]));
    }
    arguments_.set(*columns_[i], row.cells[i]);
  }
}

}  // namespace hotpotato::input
