#pragma once

// A submission's sources with hundreds of small edits in them, each of which undoes a kind of slip.
// A call chooses one by its number, and 0 chooses none. Nothing in this folder throws.

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "check/edits/printer.hpp"
#include "check/protocol/messages.hpp"

namespace hotpotato::check {

class EditedCode {
 public:
  EditedCode(const Submission& submission, const Callable& callable);

  /// The numbers of those that change a line, or else of those that add a statement after one. The
  /// likeliest come first.
  std::vector<std::size_t> edits(bool add_statements) const;

  /// In the student's own sources.
  const Line& line_of(std::size_t edit) const { return entries_.at(edit - 1).line; }

  /// Whether one call may leave something behind for the next.
  bool has_globals() const { return has_globals_; }

  /// They are another object after each `drop`.
  const std::shared_ptr<const std::vector<File>>& sources() const { return sources_; }

  /// How often edits have been dropped.
  std::size_t drops() const { return drops_; }

  /// Takes out the edits on these lines of `sources`, which do not compile. If no edit is on any
  /// of them, all those of their functions go.
  void drop(std::span<const Line> refused);

  /// An edit that its steps do not stop costs a wait and a new harness, so few are put up with. If
  /// the code does that with no edit, most edits would.
  void count_loss(std::size_t edit);
  bool is_too_costly() const { return losses_left_ == 0; }

 private:
  struct Entry {
    Line line;
    bool adds_statement;
    bool is_dropped = false;
  };

  bool is_there(const edits::Piece& piece) const;
  void write_sources();

  std::vector<Entry> entries_;
  std::vector<std::vector<edits::Piece>> pieces_;  // For each source. One with no edits has none.
  std::shared_ptr<const std::vector<File>> sources_;
  std::size_t drops_ = 0;
  int losses_left_ = 5;
  bool has_globals_ = false;
};

}  // namespace hotpotato::check
