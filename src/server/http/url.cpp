#include "server/http/url.hpp"

#include <utility>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::server {

std::optional<WholeUrl> read_whole_url(std::string_view text) {
  const std::string_view written = take_until(text, ':');
  const std::string scheme = is_utf8(written) ? fold_case(written) : "";
  if ((scheme != "http" && scheme != "https") || !text.starts_with("//")) return std::nullopt;
  text.remove_prefix(2);
  const std::string_view host = text.substr(0, text.find_first_of("/?"));
  std::string target(text.substr(host.size()));
  if (!target.starts_with('/')) target.insert(target.begin(), '/');
  return WholeUrl{std::string(host), std::move(target)};
}

std::string_view path_of(std::string_view target) { return take_until(target, '?'); }

std::vector<input::Parameter> parameters_of(std::string_view target) {
  take_until(target, '?');
  return input::read_query(target);
}

}  // namespace hotpotato::server
