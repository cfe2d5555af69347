#pragma once

#include <string>
#include <vector>

#include "check/edits/rules.hpp"
#include "check/edits/source.hpp"

namespace hotpotato::check::edits {

struct Change {
  enum class Place {
    expression,  ///< In place of the expression that begins at the token.
    statement,   ///< In place of that statement.
    after,       ///< After that statement.
    opening,     ///< Before the first statement of that block.
    global,      ///< After that declaration, as an address and the number to be put there.
  };

  Place place;
  std::size_t token;
  std::string text;

  auto operator<=>(const Change&) const = default;
};

/// One small edit. To move a statement takes two changes.
struct Edit {
  const Source* source;
  Odds odds;
  std::size_t line;
  std::vector<Change> changes;
  bool adds_statement = false;  ///< After the line, which is not wrong itself.
};

}  // namespace hotpotato::check::edits
