#include "check/marking/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "check/marking/results.hpp"
#include "check/submission/paths.hpp"
#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

std::vector<Column> columns_named(const Gradebook& gradebook, std::string_view name) {
  const std::string wanted = fold_case(printable(trim(name), 4096));
  std::vector<Column> columns = gradebook.layout.columns;
  std::erase_if(columns, [&](const Column& column) {
    return wanted.empty() || (fold_case(column.assignment) != wanted &&
                              fold_case(gradebook.sheet.titles()[column.index]) != wanted);
  });
  return columns;
}

// A gradebook shows a comment as HTML. Entities also keep it from being a spreadsheet's formula,
// and carry the letters that an old encoding lacks.
std::string comment_markup(std::string_view comment, const roster::Encoding& encoding) {
  const bool is_unicode = lower_case(encoding.name).starts_with("utf");
  std::string markup;
  while (!comment.empty()) {
    const Character character = take_character(comment);
    const bool begins_formula = markup.empty() && contains_any(character.bytes, "=+-@");
    if (begins_formula || (character.code >= 0x80 && !is_unicode)) {
      markup += fmt::format("&#{};", static_cast<unsigned>(character.code));
    } else {
      markup += character.code == '\n' ? "<br>" : output::markup_text(character.bytes);
    }
  }
  return markup;
}

// Where "100,00" is a hundred, an importer may take "7.5" for 75.
bool has_decimal_commas(const Sheet& sheet, std::size_t first_column) {
  for (const SheetRow& row : std::span(sheet.rows).subspan(1)) {
    for (const std::string& cell : std::span(row.cells).subspan(first_column)) {
      const std::size_t sign = cell.find_last_of(".,");
      if (sign != std::string::npos && read_exported_mark(cell)) return cell[sign] == ',';
    }
  }
  return sheet.separator == ';';
}

class Filler {
 public:
  Filler(const System& system, const Gradebook& gradebook, const Column& column)
      : system_(system),
        sheet_(gradebook.sheet),
        layout_(gradebook.layout),
        column_(column.index),
        has_decimal_commas_(has_decimal_commas(sheet_, layout_.columns.front().index)) {}

  // A group has several rows.
  void fill(Result& result, const std::vector<std::size_t>& rows, bool replaces_marks) {
    const std::size_t rows_before = new_rows_.size();
    std::set<std::string> standing;
    for (const std::size_t row : rows) {
      if (const auto mark = fill_row(result, row, replaces_marks)) standing.insert(*mark);
    }
    if (standing.size() == 1 && new_rows_.size() == rows_before) {
      result.standing_mark = *standing.begin();
    }
    standing.erase(mark_text(result.mark));
    if (!result.mark || standing.empty()) return;
    result.looks.push_back(fmt::format("The gradebook's {} stays, but the work earns {}.",
                                       fmt::join(standing, " or "), mark_text(result.mark)));
    differing_.push_back(result.student.name);
  }

  std::size_t new_marks() const { return new_rows_.size(); }

  std::string bytes() const {
    std::string text;
    for (std::size_t row = 0; row < layout_.first_student_row; ++row) {
      text += line_of(sheet_.rows[row].raw_cells);
    }
    for (const auto& [row, line] : new_rows_) text += line;
    return roster::encode_text(text, sheet_.encoding);
  }

  void add_notices(std::vector<std::string>& notices) const {
    if (!differing_.empty()) {
      notices.push_back(
          fmt::format("The gradebook has another mark, which stays, for {}.", some_of(differing_)));
    }
    if (!replaced_.empty()) {
      notices.push_back(fmt::format("The upload replaces the mark of {}.", some_of(replaced_)));
    }
  }

 private:
  // Gives the mark that stays in the gradebook, if one does.
  std::optional<std::string> fill_row(const Result& result, std::size_t row, bool replaces_marks) {
    const std::string& cell = sheet_.cell(row, column_);
    const bool has_number = contains_any(cell, "0123456789");
    // Words such as Canvas's "EX", for excused, are the teacher's own.
    const bool is_taken = has_number || (!system_.has_placeholders && !cell.empty() && cell != "-");
    const std::optional<Mark> old_mark = read_exported_mark(cell);
    std::string old_text = old_mark ? mark_text(old_mark) : printable(cell, 40);
    const bool may_replace = result.decision.mark || (replaces_marks && has_number);
    const bool is_new = result.mark && result.mark != old_mark;

    if (is_taken && !(is_new && may_replace)) return old_text;
    if (is_taken) replaced_.push_back(fmt::format("{} (was {})", result.student.name, old_text));
    if (is_new) add_row(result, row);
    return std::nullopt;
  }

  void add_row(const Result& result, std::size_t row) {
    std::vector<std::string> cells = sheet_.rows[row].raw_cells;
    std::string mark = mark_text(result.mark);
    if (has_decimal_commas_) std::ranges::replace(mark, '.', ',');
    set(cells, column_, mark);

    // A spreadsheet may have dropped the zeros at its start.
    if (layout_.username_column && is_all_digits(result.student.id)) {
      set(cells, *layout_.username_column, result.student.id);
    }
    if (layout_.comment_column) {
      const std::string& old_comment = sheet_.cell(row, *layout_.comment_column);
      const std::string comment = comment_markup(result.decision.comment, sheet_.encoding);
      // An export may give a comment without its markup.
      if (!contains(old_comment, comment) && !contains(old_comment, result.decision.comment)) {
        set(cells, *layout_.comment_column,
            old_comment.empty() ? comment : old_comment + "<br>" + comment);
      }
    }
    new_rows_[row] = line_of(cells);
  }

  void set(std::vector<std::string>& cells, std::size_t column, std::string_view text) const {
    const bool is_quoted = cells[column].starts_with('"') || contains_any(text, "\";\n") ||
                           contains(text, {&sheet_.separator, 1});
    std::string inside;
    for (const char letter : text) inside.append(letter == '"' ? 2 : 1, letter);
    cells[column] = is_quoted ? '"' + inside + '"' : inside;
  }

  std::string line_of(const std::vector<std::string>& cells) const {
    std::vector<std::string_view> kept;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (column == column_ || std::ranges::binary_search(layout_.kept_columns, column)) {
        kept.emplace_back(cells[column]);
      }
    }
    return fmt::format("{}{}", fmt::join(kept, {&sheet_.separator, 1}), sheet_.line_end);
  }

  const System& system_;
  const Sheet& sheet_;
  const Layout& layout_;
  std::size_t column_;
  bool has_decimal_commas_;
  std::map<std::size_t, std::string> new_rows_;
  std::vector<std::string> differing_;
  std::vector<std::string> replaced_;
};

}  // namespace

Gradebook read_gradebook(std::string_view path, Sheet sheet, const System& system) {
  if (system.layout_of == nullptr) {
    throw BadInput(
        "no learning system named the download's files, so its students cannot be found in an "
        "export; give the download as Canvas, Moodle, Blackboard or Brightspace made it");
  }
  std::optional<Layout> layout = system.layout_of(sheet);
  if (!layout) {
    throw BadInput("this is not the export that goes with a download from {0}; in {0}, {1}",
                   system.title, system.how_to_export);
  }
  if (layout->columns.empty()) {
    throw BadInput("it has no column for an assignment that is marked in points; in {}, {}",
                   system.title, system.how_to_export);
  }
  const std::string ending = printable(ending_part(path));
  return {"upload" + (ending.empty() ? ".csv" : ending), std::move(sheet), std::move(*layout)};
}

std::optional<Column> default_column(const Gradebook& gradebook, std::string_view title) {
  std::vector<Column> columns = columns_named(gradebook, title);
  if (columns.empty()) columns = gradebook.layout.columns;
  return columns.size() == 1 ? std::optional(columns.front()) : std::nullopt;
}

Column choose_column(const Gradebook& gradebook, std::optional<std::string_view> choice,
                     std::string_view title) {
  if (!choice) {
    if (const std::optional<Column> column = default_column(gradebook, title)) return *column;
  } else if (const std::vector<Column> named = columns_named(gradebook, *choice);
             named.size() == 1) {
    return named.front();
  }
  std::vector<std::string> titles;
  for (const Column& column : gradebook.layout.columns) {
    if (choice && plain_number(*choice) == column.index + 1) return column;
    titles.push_back(fmt::format("{} is '{}'", column.index + 1,
                                 printable(gradebook.sheet.titles()[column.index])));
  }
  throw BadInput(
      "{}; give --column its title or its number: {}",
      choice ? quote(*choice) + " is not one column of marks" : "it has several columns of marks",
      listed(titles));
}

void fill_gradebook(MarkedClass& marked, const Gradebook& gradebook, const Column& column,
                    bool replaces_marks) {
  if (marked.is_anonymous) return;
  std::vector<Match> matches;
  std::map<std::size_t, int> claimants;
  for (const Result& result : marked.results) {
    matches.push_back(gradebook.layout.match(result.student));
    for (const std::size_t row : matches.back().rows) ++claimants[row];
  }

  Filler filler(*marked.system, gradebook, column);
  std::vector<std::string> unmatched;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    Result& result = marked.results[index];
    const auto& [rows, is_group] = matches[index];
    const auto is_contested = [&](std::size_t row) { return claimants[row] > 1; };
    const bool is_shared =
        (rows.size() > 1 && !is_group) || std::ranges::any_of(rows, is_contested);
    if (rows.empty() || is_shared) {
      result.looks.emplace_back(is_shared
                                    ? "Two share this name, so the upload has no row for it."
                                    : "The export lacks this student, and so does the upload.");
      unmatched.push_back(result.student.name);
      continue;
    }
    filler.fill(result, rows, replaces_marks);
  }

  marked.upload = File{gradebook.upload_name, filler.bytes()};
  marked.notices.push_back(fmt::format("{} has {} for the column '{}'.", gradebook.upload_name,
                                       number_of(filler.new_marks(), "new mark"),
                                       printable(gradebook.sheet.titles()[column.index])));
  if (!unmatched.empty()) {
    marked.notices.push_back(
        fmt::format("No row of the export is surely theirs, so enter these marks by hand: {}.",
                    some_of(unmatched)));
  }
  filler.add_notices(marked.notices);
}

}  // namespace hotpotato::check::marking
