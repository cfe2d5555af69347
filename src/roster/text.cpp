// From a roster's text to its rows: which separator it has, if any.

#include <algorithm>
#include <set>

#include "common/name.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/cells.hpp"
#include "roster/collect.hpp"
#include "roster/header.hpp"
#include "roster/limits.hpp"
#include "roster/roster.hpp"

namespace hotpotato::roster {
namespace {

// These are text, and each of their lines would pass for a name.
void refuse_markup(std::string_view text) {
  std::string start;
  for (const char letter : text.substr(0, 200)) {
    if (letter > ' ' && letter <= '~') start += letter;
  }
  start = fold_case(start);
  const auto starts_with_any = [&](std::initializer_list<std::string_view> openings) {
    return std::ranges::any_of(openings, [&](auto opening) { return start.starts_with(opening); });
  };
  if (starts_with_any({"<!doctype", "<html", "<?xml", "<table", "<meta", "<head"})) {
    throw BadInput("this is a web page or XML; open it in a spreadsheet and save it as CSV");
  }
  if (start.starts_with("begin:vcard")) {
    throw BadInput("these are contact cards (vCard); export the contacts as CSV");
  }
  // A program gives its list a name first: "names = [".
  if (contains(text.substr(0, text.find('\n')), "=")) start.erase(0, start.find('=') + 1);
  const bool is_in_brackets =
      start.starts_with('[') && text.find(']') == text.find_last_not_of(";\n ");
  const bool is_in_quotes = start.starts_with('\'') && contains(start, "','");
  if (is_in_brackets || is_in_quotes ||
      starts_with_any({"{\"", "{'", "[{", "[\"", "['", "(\"", "('"})) {
    throw BadInput(
        "this is JSON or a list from a program; give the names without the brackets and quotes");
  }
}

// In a table that has its own separator, another script's comma is part of a cell.
void use_plain_commas(std::string& text) {
  const auto has = [&](std::string_view mark) { return contains(text, mark); };
  if (!has(",") && !has(";") && !has("\t") && (has("，") || has("、") || has("،"))) {
    text = with_plain_commas(text);
  }
}

void read_lines(std::string_view text, const RowVisitor& visit) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_line(text);
    // A spreadsheet leaves separators after a short row, and people leave commas after names.
    line = trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
    // It also puts quotes around a line that holds a comma.
    TableReader quoted(line.starts_with('"') ? line : "", no_separator);
    if (const std::optional<Row> row = quoted.next_if_sound()) line = row->cells.front();
    if (!line.empty() && line != "\"\"" && !visit({number, {&line, 1}})) return;
  }
}

Table split_text(std::string_view text, char separator, const Choices& choices) {
  const auto rows_of = [separator](std::string_view part, auto next) -> RowSource {
    if (separator == no_separator) return [=](const RowVisitor& visit) { read_lines(part, visit); };
    return [=](const RowVisitor& visit) {
      TableReader reader(part, separator);
      std::optional<Row> row = (reader.*next)();
      while (row && visit(*row)) row = (reader.*next)();
    };
  };
  std::size_t size = std::min(most_sample_bytes, text.size());
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;  // Keep a character whole.
  Table table;
  // Bad quotes only end the sample: they are a fault if this turns out to be the separator.
  table.sample = sample_of(rows_of(text.substr(0, size), &TableReader::next_if_sound), choices);
  table.rows = rows_of(text, &TableReader::next);
  table.separator = separator;
  return table;
}

// "Lee, Ann" on each line; not "Ann,Lee", "Ann, Red team" or "Ann Lee, Bo Chen".
bool is_last_first_list(Rows lines) {
  std::set<std::string_view> first_names;
  std::size_t turned = 0;
  bool has_one_word_part = false;
  for (const SampleRow& row : lines) {
    const std::string_view line = without_list_marker(row.first);
    if (!contains(line, ",") || owns_its_comma(line)) continue;
    const std::size_t comma = line.find(", ");
    if (comma == std::string_view::npos || !turned_round(line)) return false;
    ++turned;
    first_names.insert(line.substr(comma));
    has_one_word_part = has_one_word_part || line.find(' ') > comma || line.rfind(' ') == comma + 1;
  }
  return turned == 0 || (has_one_word_part && (turned < 3 || first_names.size() * 2 > turned));
}

// Names hold spaces too, so such columns cannot be told apart.
void refuse_spaced_columns(std::string_view line) {
  if (line.size() < 1000 && is_sure_header(split(line, ' '))) {
    throw BadInput("its columns are separated by spaces; separate them by commas or tabs");
  }
}

// The separator is the one that shows a known header, or else the first to split half the lines.
Table find_table(std::string_view text, const Choices& choices) {
  std::vector<std::pair<Table, Top>> tables;
  for (const char separator : {'\t', ';', ',', '|'}) {  // A comma is also found inside names.
    Table table = split_text(text, separator, choices);
    Top top = find_top(table.sample, choices);
    if (!top.is_known || table.sample[top.rows - 1].filled < 2) top.weight = 0;
    tables.emplace_back(std::move(table), top);
  }
  const auto best =
      std::ranges::max_element(tables, {}, [](auto& any) { return any.second.weight; });
  if (best->second.weight > 0) return best->first;

  Table list = split_text(text, no_separator, choices);
  const Top list_top = find_top(list.sample, choices);
  const Rows lines = Rows(list.sample).subspan(list_top.rows);
  if (lines.empty()) return list;
  // "Lee, Ann" alone is two players, unless a title such as "Name" stands above it.
  const bool may_be_list = list_top.has_header || (lines.size() > 1 && !choices.column);
  for (const auto& [table, top] : tables) {
    if (top.has_groups) return table;
    const auto split_rows = std::ranges::count_if(table.sample, [&](const SampleRow& row) {
      return row.line >= lines.front().line && row.looks.size() > 1;
    });
    if (split_rows * 2 < std::ssize(lines)) continue;
    const bool is_list =
        table.separator == ',' && may_be_list && !top.has_header && is_last_first_list(lines);
    return is_list ? list : table;
  }
  if (!list_top.has_header && !choices.no_header) refuse_spaced_columns(lines.front().first);
  return list;
}

// Counted before any name is read, so that too many are refused at once.
std::size_t count_entries(std::string_view text, const Layout& layout) {
  for (std::size_t line = 1; line < layout.body.front().line; ++line) take_line(text);
  std::size_t entries = 0;
  bool is_counted = false;
  for (const char letter : text) {
    if (letter == '\n' || (layout.runs_across && letter == layout.separator)) {
      is_counted = false;
    } else if (!is_counted && letter != ' ' && letter != '\t' && letter != ',' && letter != ';') {
      is_counted = true;
      check_name_count(++entries);
    }
  }
  return entries;
}

}  // namespace

Roster read_text_roster(std::string text, const Choices& choices) {
  unify_line_ends(text);
  drop_separator_hint(text);
  refuse_markup(text);
  use_plain_commas(text);
  const Layout layout = find_layout(find_table(text, choices), choices);
  return collect_names(layout, choices, count_entries(text, layout));
}

}  // namespace hotpotato::roster
