#include "roster/collect.hpp"

#include <algorithm>

#include "common/name.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/absence.hpp"
#include "roster/cells.hpp"
#include "roster/columns.hpp"
#include "roster/exports.hpp"
#include "roster/header.hpp"
#include "roster/headings.hpp"
#include "roster/limits.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

// Lines that were treated alike, for the note: "line 1 'Class 7B', line 9 'Total' and 3 more".
class Tally {
 public:
  void add(std::size_t line, std::string_view text) {
    if (++count_ > most_shown) return;
    shown_ += fmt::format("{}line {} {}", count_ > 1 ? ", " : "", line, quote(text));
  }

  void report(std::string_view deed, Roster& roster) const {
    if (count_ == 0) return;
    const std::string more =
        count_ > most_shown ? fmt::format(" and {} more", count_ - most_shown) : "";
    add_to_note(roster, fmt::format("{} {}{}", deed, shown_, more));
  }

 private:
  static constexpr std::size_t most_shown = 10;
  std::size_t count_ = 0;
  std::string shown_;
};

std::string count_of(std::size_t names) {
  return fmt::format("{} name{}", names, names == 1 ? "" : "s");
}

bool is_filled(std::string_view cell) { return !cell.empty(); }

std::string text_of_row(const Row& row) {
  std::string text;
  for (const std::string_view cell : row.cells) {
    if (is_filled(cell)) text.append(text.empty() ? "" : ", ").append(cell);
  }
  return text;
}

class Collector {
 public:
  Collector(const Layout& layout, const Choices& choices)
      : layout_(layout),
        choices_(choices),
        columns_(choose_columns(layout, choices.column)),
        exports_(layout, columns_) {
    const auto all_names = [&](const auto& test) {
      return std::ranges::all_of(
          layout.body, [&](const SampleRow& row) { return test(row.cell(columns_.front())); });
    };
    has_bare_markers_ = layout.body.size() > 1 && all_names([](std::string_view cell) {
                          return without_bare_marker(cell).size() < cell.size();
                        });
    skips_headings_ = !all_names(is_heading);
  }

  Roster collect(std::size_t expected) && {
    roster_.names.reserve(expected);
    layout_.rows([&](const Row& row) { return add_row(row); });
    if (roster_.names.empty()) refuse_empty(layout_);
    absentees_.check_none_plays(roster_.names);
    if (layout_.width > 1 && !layout_.runs_across) roster_.columns = label_columns(layout_);
    write_note();
    return std::move(roster_);
  }

 private:
  // Returns whether to read on.
  bool add_row(const Row& row) {
    if (!choices_.no_header && absent_rows_.covers(row)) {
      absentees_.add(row);
      absent_.add(row.line, text_of_row(row));
      return true;
    }
    absent_rows_.check_is_clear(!roster_.names.empty());
    if (row.line == layout_.header.line) return true;
    const bool is_above_body = row.line < layout_.body.front().line;
    if (!is_above_body && exports_.ends_people(row)) {
      later_sections_.add(row.line, first_filled(row));
      return false;
    }
    if (is_above_body || (!layout_.runs_across && !choices_.no_header && is_no_person(row))) {
      skipped_.add(row.line, first_filled(row));
    } else if (layout_.runs_across) {
      add_every_cell(row);
    } else {
      check_cells_line_up(row);
      add_person(row);
    }
    previous_line_ = row.line;
    return true;
  }

  bool is_no_person(const Row& row) const {
    const std::string_view first = first_filled(row);
    if (is_in_sample(row) && is_group_that_plays(first, row.line, layout_.body)) return false;
    if (skips_headings_ && is_alone(row) && is_heading(first)) return true;

    const bool repeats_header = std::ranges::all_of(columns_, [&](std::size_t column) {
      return row.cell(column) == layout_.header.cell(column);
    });
    if (repeats_header) return layout_.width == 1 || !is_also_a_name(row.cell(columns_[0]));

    const auto has_total = [&](std::size_t column) {
      return is_total(row.cell(column)) && !is_also_a_name(row.cell(column));
    };
    const auto has_name = [&](std::size_t column) {
      return is_name_like(row.cell(column)) && !has_total(column);
    };
    return std::ranges::none_of(columns_, has_name) &&
           (is_total(first) || std::ranges::any_of(columns_, has_total));
  }

  // A comma in an unquoted name pushes the rest of the row along, and would leave half a name.
  void check_cells_line_up(const Row& row) const {
    const std::size_t width = layout_.header.cells.size();
    if (width < 2) return;
    if (is_in_sample(row) && !choices_.column && is_sure_header(row.cells)) {
      throw BadInput("line {} is the header of another table; keep one table in the file",
                     row.line);
    }
    const std::size_t last = std::ranges::max(columns_);
    const bool names_come_first = last + 1 == columns_.size();
    const bool overflows =
        row.cells.size() > width && std::ranges::any_of(row.cells.subspan(width), is_filled);
    if (overflows && layout_.separator == ',' &&
        (!names_come_first || (last == 0 && is_name_like(row.cells[1])))) {
      throw BadInput(
          "line {} has more cells than the header; put quotes around a cell that holds a comma, or "
          "give each column a title",
          row.line);
    }
    if (layout_.separator != no_separator && row.cells.size() == 1 && holds_several(row.cells[0])) {
      throw BadInput("line {} is not separated like the header; use one separator throughout",
                     row.line);
    }
  }

  void add_person(const Row& row) {
    if (layout_.width == 1 && !choices_.no_header) check_has_no_absent_label(row.cell(0), row.line);
    std::string name;
    for (const std::size_t column : columns_) {
      const std::string part = text_of(row.cell(column), row.line);
      if (!is_filler(part)) name.append(name.empty() ? "" : " ").append(part);
    }
    name.resize(exports_.without_remark(name).size());
    if (name.empty() || exports_.is_own_row(row, name)) {
      skipped_.add(row.line, first_filled(row));
      return;
    }
    if (is_doubtful(row, name)) doubtful_.add(row.line, name);
    add_name(columns_.size() == 1 ? in_spoken_order(name) : name, row);
  }

  // Whether the user should be told that it plays.
  bool is_doubtful(const Row& row, std::string_view name) const {
    if (choices_.no_header) return false;
    const bool is_table = layout_.width > 1;
    const bool is_note = is_table && previous_line_ + 1 < row.line && is_alone(row);
    if (is_note) return true;
    if (!is_in_sample(row)) return false;
    if (may_be_heading(name) || holds_several(name)) return true;
    return contains(first_filled(row), "\t");
  }

  // "Players: Ann, Bo and Cy", "Ann, Bo, and Cy".
  void add_every_cell(const Row& row) {
    std::vector<std::string>& names = roster_.names;
    const std::size_t names_before = names.size();
    const auto has_colon = [](std::string_view cell) { return contains(cell, ": "); };
    const bool has_label = std::ranges::count_if(row.cells, has_colon) == 1;
    const auto last_filled = std::ranges::find_if(row.cells.rbegin(), row.cells.rend(), is_filled);
    for (const std::string_view& cell : row.cells) {
      if (!choices_.no_header) check_has_no_absent_label(cell, row.line);
      std::string_view text = cell;
      if (has_label && names.size() == names_before && has_colon(text)) {
        const std::size_t colon = text.find(": ");
        labels_.add(row.line, text.substr(0, colon + 1));
        text.remove_prefix(colon + 2);
      } else if (row.cells.size() == 1) {
        doubtful_.add(row.line, text);
      }
      if (&cell == &*last_filled && layout_.separator == ',') {
        if (text.starts_with("and ")) text.remove_prefix(4);
        if (const std::size_t word = text.find(" and "); word != std::string_view::npos) {
          add_name(text_of(text.substr(0, word), row.line), row);
          text.remove_prefix(word + 5);
        }
      }
      std::string name = text_of(text, row.line);
      if (is_suffix(name) && names.size() > names_before) {
        name = names.back().append(", ").append(name);
        names.pop_back();
        doubtful_.add(row.line, name);
      }
      add_name(in_spoken_order(name), row);
    }
  }

  // The costly checks are made only here. Nobody looks through a longer list by eye.
  bool is_in_sample(const Row& row) const { return row.line <= layout_.body.back().line; }

  static bool holds_several(std::string_view cell) {
    return contains_any(cell, "\t;,|") && !turned_round(cell) && !owns_its_comma(cell);
  }

  std::string text_of(std::string_view cell, std::size_t line) {
    if (cell.starts_with('#') && is_among(cell, " #NAME? #REF! #N/A #VALUE! ")) {
      throw BadInput("line {} has the spreadsheet error {} for a name; type the name there", line,
                     quote(cell));
    }
    std::string_view bare = without_list_marker(cell);
    if (has_bare_markers_ && bare.size() == cell.size()) bare = without_bare_marker(cell);
    removed_markers_ = removed_markers_ || bare.size() < cell.size();
    return plain_text(bare);
  }

  std::string in_spoken_order(const std::string& name) {
    const std::optional<std::string> turned = turned_round(name);
    if (turned && first_turned_.empty()) first_turned_ = name;
    return turned.value_or(name);
  }

  // A table's cell is one name whatever it holds, but a list's separators are less sure.
  void check_is_one_name(std::string_view text, std::size_t line) const {
    const bool is_table = layout_.width > 1 && !layout_.runs_across;
    if (is_table || choices_.no_header || choices_.column || !lists_names(text)) return;
    throw BadInput(
        "line {} {} seems to hold several names; put one on each line, or add --no-header if every "
        "line is one player",
        line, quote(text));
  }

  void add_name(std::string_view text, const Row& row) {
    check_is_one_name(text, row.line);
    std::string name = clean_name(text, row.line);
    if (name.empty()) return;
    if (exports_.has_joined_before(row, name)) {
      repeated_.add(row.line, name);
    } else {
      check_name_count(roster_.names.size() + 1);
      roster_.names.push_back(std::move(name));
    }
  }

  void write_note() {
    roster_.note = count_of(roster_.names.size());
    if (layout_.runs_across) {
      roster_.note += fmt::format(" from line {}{}", layout_.body.front().line,
                                  layout_.body.size() > 1 ? " on" : "");
    } else if (!choices_.column && (layout_.has_header() || layout_.width > 1)) {
      roster_.note += " from " + describe(columns_, layout_);
    }
    // A title or a footer that we do not know plays, and is seen here.
    roster_.note += ", " + quote(roster_.names.front());
    if (roster_.names.size() > 1) roster_.note += " to " + quote(roster_.names.back());
    const SampleRow& header = layout_.header;
    const bool is_plain = std::ranges::any_of(header.cells, [&](std::string_view cell) {
      return choices_.column ? cell == choices_.column
                             : heads_names(title_of(cell)) && !is_also_a_name(cell);
    });
    if (layout_.has_header() && !is_plain) {
      add_to_note(roster_, fmt::format("took line {} {} as the header (--no-header makes it play)",
                                       header.line, quote(header.first)));
    }
    skipped_.report("skipped", roster_);
    absent_.report("left out as absent", roster_);
    labels_.report("kept the names after the label on", roster_);
    later_sections_.report("stopped at", roster_);
    repeated_.report("left out repeated joins on", roster_);
    if (removed_markers_) add_to_note(roster_, "removed numbers or bullets");
    if (!first_turned_.empty()) {
      add_to_note(roster_, "turned round names like " + quote(first_turned_));
    }
    doubtful_.report("took as one name", roster_);
  }

  const Layout& layout_;
  const Choices& choices_;
  Columns columns_;
  Exports exports_;
  AbsentRows absent_rows_;
  Absentees absentees_;
  bool has_bare_markers_;
  bool skips_headings_;
  std::size_t previous_line_ = layout_.header.line;
  Roster roster_;

  // For the note.
  Tally skipped_;
  Tally absent_;
  Tally labels_;
  Tally later_sections_;
  Tally repeated_;
  Tally doubtful_;
  bool removed_markers_ = false;
  std::string first_turned_;
};

}  // namespace

Roster collect_names(const Layout& layout, const Choices& choices, std::size_t expected) {
  return Collector(layout, choices).collect(expected);
}

void add_to_note(Roster& roster, std::string_view remark) {
  roster.note.append("; ").append(remark);
}

}  // namespace hotpotato::roster
