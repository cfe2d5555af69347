#pragma once

// The teacher's own marks and comments, and decisions.csv, which keeps them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/marked_class.hpp"
#include "check/marking/sheet.hpp"
#include "output/sink.hpp"

namespace hotpotato::check::marking {

/// A row of decisions.csv, or the boxes on the Check page, as they were typed.
struct TypedDecision {
  std::string student;
  std::string id;
  std::string mark;
  std::string out_of;
  std::string comment;
  std::string work;
};

/// Whether it has the columns of a decisions.csv.
bool holds_decisions(const Sheet& sheet);

/// The rows that have a mark or a comment. Throws BadInput.
std::vector<TypedDecision> decisions_in(const Sheet& sheet);

/// Throws BadInput if a mark is no number.
Decision read_decision(const TypedDecision& typed);

/// Of two for one student, the later holds.
void apply_decisions(MarkedClass& marked, const std::vector<Decision>& decisions);

/// Writes a row for each student, and keeps the decisions that are nobody's in this download.
void write_decisions(const MarkedClass& marked, output::Sink& out);

}  // namespace hotpotato::check::marking
