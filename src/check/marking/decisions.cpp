#include "check/marking/decisions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "check/words.hpp"
#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

// Keeps the lines, and drops what could steer a terminal.
std::string printable_lines(std::string_view text) {
  std::string lines;
  for (text = trim(text); !text.empty();) {
    const Character character = take_character(text);
    const bool is_fit = character.code == '\n' || !is_control(character.code);
    lines += character.is_valid && is_fit ? character.bytes : " ";
  }
  return lines;
}

std::optional<Mark> typed_mark(const TypedDecision& typed, std::string text) {
  if (text.empty()) return std::nullopt;
  const std::string as_typed = text;
  std::ranges::replace(text, ',', '.');
  if (const std::optional<Mark> mark = read_mark(text)) return mark;
  throw BadInput("{} has {} for a mark; type a number such as 7 or 7.5, with up to two decimals",
                 quote(typed.student.empty() ? typed.id : typed.student), quote(as_typed));
}

class Owners {
 public:
  explicit Owners(const std::vector<Result>& results) : results_(results) {
    for (std::size_t index = 0; index < results.size(); ++index) {
      by_id_.add(results[index].student.id, index);
      by_id_key_.add(id_key(results[index].student.id), index);
      by_name_.add(name_key(results[index].student.name), index);
    }
  }

  std::optional<std::size_t> of(const Decision& decision) const {
    std::vector<std::size_t> found = by_id_.find(decision.id);
    if (found.empty()) found = by_id_key_.find(id_key(decision.id));
    if (found.size() == 1) return found.front();

    // A spreadsheet may have made a date or a rounded number of the id.
    found = by_name_.find(name_key(decision.student));
    std::erase_if(found, [&](std::size_t index) {
      return !decision.id.empty() && results_[index].student.work != decision.work;
    });
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
  }

 private:
  const std::vector<Result>& results_;
  KeyIndex by_id_;
  KeyIndex by_id_key_;
  KeyIndex by_name_;
};

// Returns whether its mark had to be scaled.
bool decide(Result& result, Decision decision, Mark right) {
  const bool is_scaled = decision.mark && decision.out_of.value_or(right) != right;
  if (is_scaled) decision.mark = share_of(*decision.mark, right, *decision.out_of);
  if (decision.mark) result.mark = decision.mark;
  if (decision.work.empty()) decision.work = result.student.work;
  if (decision.work != result.student.work) {
    result.looks.emplace_back("The work has changed since you decided it. Your decision holds.");
  }
  if (decision.mark > right) result.looks.emplace_back("Your mark is above the maximum.");
  result.decision = std::move(decision);
  return is_scaled;
}

void write_decision(const Decision& decision, output::Sink& out) {
  using output::csv_cell;
  out.print("{},{},{},{},{},{}\r\n", csv_cell(decision.student), csv_cell(decision.id),
            mark_text(decision.mark), mark_text(decision.out_of), csv_cell(decision.comment),
            csv_cell(decision.work));
}

}  // namespace

bool holds_decisions(const Sheet& sheet) {
  // marks.csv has ids and marks too, but they are ours.
  return sheet.column_titled("id") && sheet.column_titled("mark") &&
         !sheet.column_titled("verdict");
}

std::vector<TypedDecision> decisions_in(const Sheet& sheet) {
  if (!holds_decisions(sheet)) {
    throw BadInput("its columns are not student,id,mark,out_of,comment,work; give a decisions.csv");
  }
  const auto cells_titled = [&](std::string_view title) {
    return [column = sheet.column_titled(title)](const SheetRow& row) {
      return column ? output::without_formula_guards(row.cells[*column]) : "";
    };
  };
  const auto student = cells_titled("student");
  const auto id = cells_titled("id");
  const auto mark = cells_titled("mark");
  const auto out_of = cells_titled("out_of");
  const auto comment = cells_titled("comment");
  const auto work = cells_titled("work");

  std::vector<TypedDecision> decisions;
  std::map<std::pair<std::string, std::string>, std::size_t> lines;
  for (const SheetRow& row : std::span(sheet.rows).subspan(1)) {
    if (mark(row).empty() && comment(row).empty()) continue;
    const auto [first, is_new] = lines.try_emplace({student(row), id(row)}, row.line);
    if (!is_new) {
      throw BadInput("lines {} and {} both decide {}; keep one", first->second, row.line,
                     quote(student(row).empty() ? id(row) : student(row)));
    }
    decisions.push_back({student(row), id(row), mark(row), out_of(row), comment(row), work(row)});
  }
  return decisions;
}

Decision read_decision(const TypedDecision& typed) {
  if (typed_mark(typed, typed.mark) > 0 && typed_mark(typed, typed.out_of) == 0) {
    throw BadInput("{} has a mark out of 0; type the full mark in out_of", quote(typed.student));
  }
  return {.student = printable(typed.student, 4096),
          .id = printable(typed.id, 4096),
          .mark = typed_mark(typed, typed.mark),
          .out_of = typed_mark(typed, typed.out_of),
          .comment = printable_lines(typed.comment),
          .work = printable(typed.work)};
}

void apply_decisions(MarkedClass& marked, const std::vector<Decision>& decisions) {
  const Owners owners(marked.results);
  std::map<std::size_t, const Decision*> latest;
  std::vector<std::string> strays;
  for (const Decision& decision : decisions) {
    if (const std::optional<std::size_t> owner = owners.of(decision)) {
      latest[*owner] = &decision;
    } else if (!decision.is_empty()) {
      marked.stray_decisions.push_back(decision);
      strays.push_back(decision.student.empty() ? decision.id : decision.student);
    }
  }

  const Mark right = marked.scheme.scale.right;
  std::vector<std::string> rescaled;
  for (const auto& [owner, decision] : latest) {
    Result& result = marked.results[owner];
    if (decision->is_empty()) continue;
    if (decide(result, *decision, right)) rescaled.push_back(result.student.name);
  }
  if (!rescaled.empty()) {
    marked.notices.push_back(
        fmt::format("Your decisions on another scale were scaled to be out of {}: {}.",
                    mark_text(right), some_of(rescaled)));
  }
  if (!strays.empty()) {
    marked.notices.push_back(fmt::format(
        "These decisions fit no one student in the download, so they are kept but not used: {}.",
        some_of(strays)));
  }
}

void write_decisions(const MarkedClass& marked, output::Sink& out) {
  // Without the byte order mark, Excel garbles the accents.
  out.write("\xEF\xBB\xBF");
  out.write("student,id,mark,out_of,comment,work\r\n");
  for (const Result& result : marked.results) {
    Decision row = result.decision;
    row.student = result.student.name;
    row.id = result.student.id;
    row.out_of = marked.scheme.scale.right;
    if (row.work.empty()) row.work = result.student.work;
    write_decision(row, out);
  }
  for (const Decision& decision : marked.stray_decisions) write_decision(decision, out);
}

}  // namespace hotpotato::check::marking
