// The third front end, beside the command line and HTTP: a page calls the API as WebAssembly.

#include <cstdlib>
#include <exception>
#include <nlohmann/json.hpp>
#include <string>

#include "api/api.hpp"
#include "browser/page.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"
#include "output/web_files.hpp"

namespace hotpotato {
namespace {

// The page is frozen while the module works, so an answer may take about a second.
constexpr questions::Limits limits{.work = 1e9,
                                   .simulation_bytes = 16 * mebibyte,
                                   .memory_bytes = 64 * mebibyte,
                                   .can_be_lifted = false};

std::string& request_text() {
  static std::string text;
  return text;
}

void answer_request(std::uint64_t spare_seed) {
  const nlohmann::json request = nlohmann::json::parse(request_text());
  const std::string name = request.at("question");
  const std::string pasted = request.at("roster");
  const auto route = api::find_route(name);
  if (!route) throw BadInput("{} needs the hotpotato command", quote(name));

  const api::Call call{.parameters = request.at("parameters"),
                       .spare_seed = spare_seed,
                       .limits = limits,
                       .progress = [](double /*done*/) {},
                       .read_roster =
                           [&](const roster::Choices& choices) {
                             return roster::read_text_roster(pasted, choices);
                           }};
  output::Sink out([](std::string_view text) { page_write(text.data(), text.size()); });
  route->answer(call, out);
  out.flush();
}

}  // namespace

// The API answers only in JSON, so the module need not hold a second copy of the pages.
std::optional<std::string_view> output::web_file(std::string_view /*path*/) { return std::nullopt; }

}  // namespace hotpotato

extern "C" {

/// Gives the page room to write its request: {"question": …, "parameters": [[…]], "roster": …}.
char* reserve(std::size_t size) {
  hotpotato::request_text().resize(size);
  return hotpotato::request_text().data();
}

void answer(std::uint64_t spare_seed) { hotpotato::answer_request(spare_seed); }

// These two are what `throw` is compiled to. Nothing can be caught here, so an exception
// goes straight to the page. All that we throw is derived from std::exception alone.
// NOLINTBEGIN(bugprone-reserved-identifier)
void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

void __cxa_throw(void* thrown, void* /*type*/, void* /*destructor*/) {
  const std::string json = hotpotato::api::error_json(*static_cast<const std::exception*>(thrown));
  page_fail(json.data(), json.size());
}
// NOLINTEND(bugprone-reserved-identifier)
}
