#include "check/edits/edited_code.hpp"

#include <algorithm>
#include <set>

#include "check/edits/finder.hpp"

namespace hotpotato::check {

EditedCode::EditedCode(const Submission& submission, const Callable& callable)
    : sources_(std::make_shared<std::vector<File>>(submission.sources)) {
  std::vector<edits::Source> sources;
  sources.reserve(submission.sources.size());
  for (const File& file : submission.sources) sources.emplace_back(file, submission.language);
  const edits::Found found = edits::find_edits(sources, callable);
  has_globals_ = found.has_globals;
  for (const edits::Edit& edit : found.edits) {
    entries_.push_back({{edit.source->file->path, edit.line}, edit.adds_statement});
  }
  for (const edits::Source& source : sources) {
    pieces_.emplace_back();
    if (std::ranges::count(found.edits, &source, &edits::Edit::source) == 0) continue;
    pieces_.back() = edits::print_with_edits(source, found.edits);
  }
  write_sources();
}

std::vector<std::size_t> EditedCode::edits(bool add_statements) const {
  std::vector<std::size_t> numbers;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    if (!entry.is_dropped && entry.adds_statement == add_statements) numbers.push_back(index + 1);
  }
  return numbers;
}

void EditedCode::drop(std::span<const Line> refused) {
  std::set<std::size_t> on_the_lines;
  std::set<std::size_t> in_the_functions;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    std::vector<const edits::Piece*> by_line{nullptr};
    for (const edits::Piece& piece : pieces_[index]) {
      if (is_there(piece)) {
        by_line.insert(by_line.end(), std::ranges::count(piece.text, '\n'), &piece);
      }
    }
    std::set<std::size_t> parts;
    for (const Line& line : refused) {
      if (line.file != (*sources_)[index].path || line.number - 1 >= by_line.size() - 1) continue;
      on_the_lines.insert(by_line[line.number]->edit);
      parts.insert(by_line[line.number]->part);
    }
    for (const edits::Piece& piece : pieces_[index]) {
      if (parts.contains(piece.part)) in_the_functions.insert(piece.edit);
    }
  }
  on_the_lines.erase(0);
  in_the_functions.erase(0);
  for (const std::size_t edit : on_the_lines.empty() ? in_the_functions : on_the_lines) {
    entries_[edit - 1].is_dropped = true;
  }
  ++drops_;
  write_sources();
}

void EditedCode::count_loss(std::size_t edit) { losses_left_ = edit == 0 ? 0 : losses_left_ - 1; }

bool EditedCode::is_there(const edits::Piece& piece) const {
  return piece.edit == 0 || !entries_[piece.edit - 1].is_dropped;
}

void EditedCode::write_sources() {
  std::vector<File> files = *sources_;
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (pieces_[index].empty()) continue;
    files[index].is_edited = true;
    files[index].text.clear();
    for (const edits::Piece& piece : pieces_[index]) {
      if (is_there(piece)) files[index].text += piece.text;
    }
  }
  sources_ = std::make_shared<std::vector<File>>(std::move(files));
}

}  // namespace hotpotato::check
