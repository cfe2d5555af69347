#include "check/protocol/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <nlohmann/json.hpp>

#include "check/report/causes.hpp"
#include "check/report/diagnostic.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

using Message = nlohmann::json;

// A program may print any bytes, and JSON takes only UTF-8.
Message parse_message(std::string_view line) {
  std::string valid;
  while (!line.empty()) {
    const Character character = take_character(line);
    valid += character.is_valid ? character.bytes : "?";
  }
  return Message::parse(valid, nullptr, /*allow_exceptions=*/false);
}

// The student's code shares a process with the harness, so no member is trusted to be there.
const Message& member_of(const Message& object, const char* name) {
  static const Message missing;
  return object.contains(name) ? object[name] : missing;
}

std::string text_member(const Message& object, const char* name) {
  const Message& text = member_of(object, name);
  return text.is_string() ? text.get<std::string>() : "";
}

// `words` are in the order of the enumeration, whose first is the default.
template <typename Enum>
Enum word_member(const Message& object, const char* name,
                 std::initializer_list<std::string_view> words) {
  const auto* const found = std::ranges::find(words, text_member(object, name));
  return static_cast<Enum>(found == words.end() ? 0 : found - words.begin());
}

Error error_from(const Message& error) {
  if (error.contains("output")) {
    return error_of_exit(text_member(error, "message"), text_member(error, "output"));
  }
  return {text_member(error, "message"), text_member(error, "trace"),
          cause_named(text_member(error, "cause")), text_member(error, "name"),
          text_member(error, "freed")};
}

Value value_from(const Message& json, int depth) {
  if (json.is_string()) return {Value::Type::text, json.get<std::string>()};
  if (json.is_boolean()) return {Value::Type::text, json.dump()};
  if (json.is_number()) return {Value::Type::number, fmt::format("{:.15g}", json.get<double>())};
  if (!json.is_structured() || depth == 0) return {};
  Value value{json.is_array() ? Value::Type::list : Value::Type::object};
  for (auto item = json.begin(); item != json.end(); ++item) {
    value.items.push_back(value_from(*item, depth - 1));
    if (json.is_object()) value.keys.push_back(item.key());
  }
  return value;
}

Reply reply_from(const Message& json) {
  constexpr int deepest_value = 8;
  constexpr int deepest_picture = 9;
  Reply reply{.value = value_from(member_of(json, "value"), deepest_value),
              .heap = value_from(member_of(json, "heap"), deepest_picture),
              .printed = text_member(json, "printed"),
              .input = word_member<Reply::Input>(json, "input", {"unread", "read", "exhausted"}),
              .is_last = json.contains("is_last")};
  if (json.contains("error")) reply.error = error_from(json["error"]);
  if (json.contains("misuse")) reply.misuse = error_from(json["misuse"]);
  if (json.contains("leak")) reply.leak = error_from(json["leak"]);
  return reply;
}

}  // namespace

std::string load_line(const Request& request) {
  return fmt::format("load\t{}\t{}\n", request.callable, request.edit);
}

std::string call_line(const Request& request, double seconds) {
  const std::string edit = request.edited ? fmt::to_string(request.edit) : "";
  std::string input = request.input;
  std::ranges::replace(input, '\n', '|');
  const long milliseconds = std::lround(1000 * request.cpu_seconds.value_or(seconds));
  const int print = request.is_dialog ? 2 : static_cast<int>(request.keeps_print);
  std::string line = fmt::format("call\t{}\t{}\t{}\t{:d}\t{}\t{}\t{}", milliseconds, print,
                                 request.seed, request.watches_heap, edit, request.steps, input);
  for (const std::string& argument : request.arguments) line += '\t' + argument;
  return line + '\n';
}

Listing read_listing(std::string_view line) {
  const Message json = parse_message(line);
  Listing listing{.version = text_member(json, "version"),
                  .can_edit = true,
                  .can_watch_heap = member_of(json, "can_watch_heap") == true};
  if (json.contains("watches_memory")) listing.watches_memory = json["watches_memory"] == true;
  for (const Message& error : member_of(json, "broken")) {
    listing.broken.push_back(error_from(error));
  }
  for (const Message& entry : member_of(json, "callables")) {
    Callable callable{
        word_member<Callable::Kind>(entry, "kind", {"function", "constructor", "program"}),
        text_member(entry, "name"), text_member(entry, "file")};
    for (const Message& parameter : member_of(entry, "parameters")) {
      callable.parameters.push_back(
          {text_member(parameter, "name"),
           word_member<Parameter::Type>(parameter, "type", {"any", "number", "names", "seats"})});
    }
    listing.callables.push_back(callable);
  }
  return listing;
}

std::vector<Line> refused_lines(const Listing& listing, const std::vector<File>& sources) {
  std::vector<Line> lines;
  for (const Error& error : listing.broken) {
    const std::optional<Line> line = describe_error(error, sources).line;
    if (!line || error.cause == Cause::notebook_cell) continue;
    if (std::ranges::find(sources, line->file, &File::path)->is_edited) lines.push_back(*line);
  }
  return lines;
}

Reply read_reply(std::string_view line, const Request& request, double seconds) {
  const Message json = parse_message(line);
  if (!json.is_object()) {
    return {.error = Error{"its answer could not be read", "", Cause::not_called}};
  }
  if (text_member(json, "limit") == "time") return out_of_time(request, seconds);
  if (json.contains("limit")) return {.limit = "printed without end"};
  Reply reply = reply_from(json);
  if (request.is_dialog) {
    for (const std::string_view screen : split(reply.printed, '\x1e')) {
      reply.screens.emplace_back(screen);
    }
    reply.printed = std::move(reply.screens.back());
    reply.screens.pop_back();
  }
  return reply;
}

Reply out_of_time(const Request& request, double seconds) {
  return {.limit = request.cpu_seconds ? "did not seem to end" : still_running(seconds)};
}

}  // namespace hotpotato::check
