#pragma once

// The edits of whole statements.

#include <vector>

#include "check/edits/edit.hpp"
#include "check/edits/vocabulary.hpp"

namespace hotpotato::check::edits {

/// Those that take out or move one of a block's statements, or change what kind it is.
std::vector<Edit> moves_of(const Block& block, std::size_t index, const Scope& scope);

/// Those that add a statement after the block's first `count`. `scope` is that of the new one.
std::vector<Edit> missing_statements(const Block& block, std::size_t count, const Scope& scope);

/// Those that turn a `const` of a function in JavaScript into a `let`, if it is assigned to.
std::vector<Edit> loosened_constants(const Source& source, const Block& function);

/// Such a statement stays where it is, since a program may rightly ask in another way than we type.
bool reads_input(const Source& source, const Statement& statement);

/// Whether it is a `return`, a `break` or the like, after which nothing is run.
bool is_jump(const Source& source, const Statement& statement);

}  // namespace hotpotato::check::edits
