#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "input/arguments.hpp"
#include "questions/question.hpp"
#include "roster/roster.hpp"

namespace hotpotato::api {

/// One question from a page or a program, and what its front end lends to the answer.
struct Call {
  /// Options without their dashes, and a `name` for each player.
  std::vector<std::pair<std::string, std::string>> parameters;
  std::uint64_t spare_seed;
  questions::Limits limits;
  questions::Progress progress;
  /// Reads the roster that came with the call. The browser's reader takes only text.
  std::function<roster::Roster(const roster::Choices&)> read_roster;

  /// The parameters, as if typed after `command`. Throws BadInput.
  input::Arguments arguments_for(const input::Command& command) const;
};

}  // namespace hotpotato::api
