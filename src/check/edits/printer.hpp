#pragma once

// Writes a file again with all its edits in it, so that it is compiled just once. A number that the
// harness sets chooses one of them:
//
//   if (hotpotato_edit == 7) { line.pop_front(); } else
//   { line.pop_back(); }
//
// Each edit has lines of its own, which can be taken out if the compiler refuses them. Every turn
// of a loop takes a step, and the harness stops a call that takes too many.

#include <span>
#include <string>
#include <vector>

#include "check/edits/edit.hpp"

namespace hotpotato::check::edits {

/// One or more whole lines.
struct Piece {
  std::string text;
  std::size_t edit = 0;  ///< Its number, which counts from 1. With 0, it is always there.
  std::size_t part = 0;  ///< The same for all the pieces of one function.
};

/// Edits of other sources are passed over.
std::vector<Piece> print_with_edits(const Source& source, std::span<const Edit> edits);

/// A statement with its steps, as the text of a change.
std::string copy_of(const Source& source, const Statement& statement);

}  // namespace hotpotato::check::edits
