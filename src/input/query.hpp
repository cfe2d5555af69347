#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::input {

struct Parameter {
  std::string name;
  std::string value;

  bool operator==(const Parameter&) const = default;
};

/// Reads "a=1&b=2", as a browser encodes a form. Throws BadInput.
std::vector<Parameter> read_query(std::string_view query);

}  // namespace hotpotato::input
