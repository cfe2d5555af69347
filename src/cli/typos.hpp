#pragma once

// Any word of a command line that is no option becomes a player, so a typo could go unseen.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/arguments.hpp"

namespace hotpotato::cli {

/// A word that is no option, and is not vouched for by standing after "--".
struct BareWord {
  std::string_view text;
  const input::Option* option_before = nullptr;  ///< Set if it follows an option directly.
  std::string_view value_before;
};

/// Throws BadInput for a word that cannot be meant as a name, and returns a note for each that may
/// not be.
std::vector<std::string> check_for_typos(const input::Arguments& arguments,
                                         std::span<const BareWord> words);

}  // namespace hotpotato::cli
