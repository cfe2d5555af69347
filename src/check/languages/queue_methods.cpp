#include "check/languages/queue_methods.hpp"

#include <nlohmann/json.hpp>

#include "check/languages/harness_files.hpp"

namespace hotpotato::check {

std::vector<std::string> queue_methods(std::string_view role) {
  return nlohmann::json::parse(harness_file("queue_methods.json").value()).at(std::string(role));
}

}  // namespace hotpotato::check
