#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "input/arguments.hpp"
#include "roster/table.hpp"

namespace hotpotato::input {

/// The questions of --batch: each row of a table, added to the arguments that all of them share.
/// Mistakes throw BadInput, naming the line.
class BatchReader {
 public:
  /// Appends the bytes that come before the input pauses, and returns whether more may follow.
  using ReadMore = std::function<bool(std::string& bytes)>;

  BatchReader(ReadMore read_more, Arguments shared);
  BatchReader(const BatchReader&) = delete;
  BatchReader& operator=(const BatchReader&) = delete;

  /// Moves to the next question, if there is one. It reads more only when it has no whole row left.
  bool next();

  const Arguments& arguments() const { return arguments_; }
  std::size_t line() const { return line_; }
  /// Of those that have come so far.
  std::size_t last_line() const { return lines_taken_ + 1; }
  bool may_have_names() const;
  bool may_have(const Option& option) const;

 private:
  std::optional<roster::Row> next_row();
  std::string take_whole_rows();
  std::string take_last_rows();
  void take_more_rows();
  void read_header(const roster::Row& header);
  void read_question(const roster::Row& row);

  ReadMore read_more_;
  bool may_have_more_ = true;
  std::string bytes_;  // All that has come so far.
  std::size_t bytes_taken_ = 0;
  std::size_t lines_taken_ = 0;
  std::string text_;
  char separator_ = ',';
  roster::TableReader table_{text_, separator_};
  std::optional<std::string> encoding_;
  Arguments arguments_;
  std::size_t shared_values_;
  std::vector<std::optional<Option>> columns_;  // Nothing under an empty header.
  std::size_t line_ = 0;
};

}  // namespace hotpotato::input
