#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/query.hpp"

namespace hotpotato::server {

struct WholeUrl {
  std::string host;    ///< With its port, if it has one.
  std::string target;  ///< The path and the query.
};

/// The parts of `text`, if it starts with http:// or https://.
std::optional<WholeUrl> read_whole_url(std::string_view text);

/// What stands before the "?" of a request's target.
std::string_view path_of(std::string_view target);

/// What stands after it. Throws BadInput.
std::vector<input::Parameter> parameters_of(std::string_view target);

}  // namespace hotpotato::server
