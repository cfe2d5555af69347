#include "check/counting/bindings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "check/words.hpp"
#include "common/sorting.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

using Way = Binding::Way;

// What is tried if the exercise does not say, the likelier first. A new way is a new row.
constexpr auto usual_bindings = std::to_array<std::pair<Way, std::string_view>>({
    {Way::parameters, "{list}\t{k}"},
    {Way::parameters, "{k}\t{list}"},
    {Way::parameters, "{list}\t{n}\t{k}"},
    {Way::parameters, "{list}\t{k}\t{n}"},
    {Way::parameters, "{n}\t{list}\t{k}"},
    {Way::parameters, "{n}\t{k}\t{list}"},
    {Way::parameters, "{n}\t{k}"},
    {Way::parameters, "{k}\t{n}"},
    {Way::parameters, "{list}\t{k}\t{index}"},
    {Way::parameters, "{n}\t{k}\t{start}"},
    {Way::parameters, "{n}\t{start}\t{k}"},
    {Way::input, "{n}\n{k}\n"},
    {Way::input, "{n} {k}\n"},
    {Way::input, "{k}\n{spaces}\n"},
    {Way::input, "{spaces}\n{k}\n"},
    {Way::input, "{commas}\n{k}\n"},
    {Way::input, "{n}\n{lines}\n{k}\n"},
    {Way::input, "{n}\n{k}\n{lines}\n"},
    {Way::input, "{lines}\n\n{k}\n"},
    {Way::input, "{lines}\ndone\n{k}\n"},
    {Way::input, "{k}\n{n}\n"},
    {Way::input, "{k} {n}\n"},
    {Way::input, "{n},{k}\n"},
    {Way::input, "1\n{n} {k}\n"},  // Judges first give the number of games.
    {Way::command_line, "{n}\t{k}"},
    {Way::command_line, "{k}\t{n}"},
});

// The part of a pattern that a parameter's name or type calls for, or nothing.
std::string_view part_meant(const Parameter& parameter) {
  if (parameter.type == Parameter::Type::names || parameter.type == Parameter::Type::seats) {
    return "{list}";
  }
  const std::string name = plain_name(parameter.name);
  if (name == "n" || contains_one_of(name, {"size", "len", "total"})) return "{n}";
  if (contains_one_of(name, {"start", "first", "begin", "index", "idx", "pos"})) return "{start}";
  const bool is_list = contains_one_of(name, {"name", "list", "queue", "arr", "items"});
  return is_list && parameter.type == Parameter::Type::any ? "{list}" : "";
}

// The words of --takes as a pattern, with `names` for the word of that name.
std::string pattern_of(Takes takes, std::string_view names, std::string_view between) {
  std::vector<std::string> parts;
  for (const std::string_view word : takes) {
    parts.push_back(word == "names" ? std::string(names) : fmt::format("{{{}}}", word));
  }
  return fmt::to_string(fmt::join(parts, between));
}

// --takes gives the order. It leaves open where an array's size goes, and how input is laid out.
std::vector<Binding> stated_bindings(Takes takes) {
  std::vector<Binding> all{{Way::parameters, pattern_of(takes, "{list}", "\t")}};
  if (std::ranges::count(takes, "names") == 0) {
    for (const std::string_view between : {"\n", " ", ","}) {
      all.push_back({Way::input, pattern_of(takes, "", between) + "\n"});
    }
    all.push_back({Way::input, "1\n" + pattern_of(takes, "", " ") + "\n"});
    all.push_back({Way::command_line, pattern_of(takes, "", "\t")});
    return all;
  }
  for (const std::string_view names :
       {"{spaces}", "{commas}", "{lines}", "{lines}\n", "{lines}\ndone"}) {
    all.push_back({Way::input, pattern_of(takes, names, "\n") + "\n"});
  }
  if (std::ranges::count(takes, "n") > 0) return all;
  all.push_back({Way::input, pattern_of(takes, "{n}\n{lines}", "\n") + "\n"});
  all.push_back({Way::parameters, pattern_of(takes, "{list}\t{n}", "\t")});
  all.push_back({Way::parameters, pattern_of(takes, "{n}\t{list}", "\t")});
  all.push_back({Way::parameters, pattern_of(takes, "{list}", "\t") + "\t{n}"});
  return all;
}

bool fits(const Binding& binding, const Callable& callable, bool is_stated) {
  if (callable.kind == Callable::Kind::program) return binding.way != Way::parameters;
  const auto fits_parameter = [&](std::string_view part, const Parameter& parameter) {
    const bool says_start = contains(plain_name(parameter.name), "start");
    const bool is_start = part == "{start}" || part == "{index}";
    if (!is_stated && is_start) return part_meant(parameter) == "{start}";
    if (says_start && (!is_stated || part == "{n}")) return false;
    if (parameter.type == Parameter::Type::any) return true;
    return (part == "{list}") == (parameter.type != Parameter::Type::number);
  };
  return binding.way == Way::parameters &&
         std::ranges::equal(split(binding.pattern, '\t'), callable.parameters, fits_parameter);
}

// How many parameters do not get what they call for.
std::size_t parts_unmatched(const Binding& binding, const Callable& callable) {
  const std::vector<std::string_view> parts = split(binding.pattern, '\t');
  std::size_t unmatched = 0;
  for (std::size_t at = 0; at < callable.parameters.size(); ++at) {
    const std::string_view part = parts[at] == "{index}" ? "{start}" : parts[at];
    if (part_meant(callable.parameters[at]) != part) ++unmatched;
  }
  return unmatched;
}

bool takes_list_of_seats(const Callable& callable) {
  return std::ranges::count(callable.parameters, Parameter::Type::seats, &Parameter::type) > 0;
}

}  // namespace

bool Binding::gives_players() const {
  return contains_one_of(pattern, {"{list}", "{spaces}", "{commas}", "{lines}"});
}

bool Binding::gives_start() const { return contains_one_of(pattern, {"{start}", "{index}"}); }

std::string Binding::words() const {
  std::vector<std::string> takes;
  for (const std::string& part : words_of(pattern)) {
    if (part == "k" || (part == "n" && !gives_players())) takes.push_back(part);
    if (part == "start" || part == "index") takes.emplace_back("start");
    if (has_word(part, {"list", "spaces", "commas", "lines"})) takes.emplace_back("names");
  }
  return fmt::to_string(fmt::join(takes, ","));
}

Binding binding_for_run() { return {Way::input, "{k}\n{spaces}\n"}; }

bool uses_seats(const Binding& binding, const Callable& callable) {
  return !binding.gives_players() || takes_list_of_seats(callable);
}

std::vector<Binding> bindings_for(const Callable& callable, Takes takes) {
  std::vector<Binding> all;
  if (takes.empty()) {
    for (const auto& [way, pattern] : usual_bindings) all.push_back({way, std::string(pattern)});
  } else {
    all = stated_bindings(takes);
  }
  std::erase_if(all, [&](const Binding& one) { return !fits(one, callable, !takes.empty()); });
  sort_by(all, [&](const Binding& one) { return parts_unmatched(one, callable); });
  return all;
}

bool is_declared(const Binding& binding, const Callable& callable) {
  if (binding.way != Way::parameters) return false;
  const std::vector<Binding> usual = bindings_for(callable, {});
  const bool is_as_documented = callable.parameters.size() == 2 && !usual.empty() &&
                                binding == usual.front() &&
                                contains(plain_name(callable.name), "potato");
  // All but the count must be plain. A third parameter could be anything.
  return is_as_documented || parts_unmatched(binding, callable) <= 1;
}

void bind_game(const Binding& binding, const Callable& callable,
               std::span<const std::string> players, std::uint64_t count, std::size_t first_seat,
               Request& request) {
  const auto joined_by = [&](std::string_view between) {
    return fmt::to_string(fmt::join(players, between));
  };
  const std::string list = takes_list_of_seats(callable) ? "[" + joined_by(", ") + "]"
                                                         : "[\"" + joined_by("\", \"") + "\"]";
  const std::string text =
      fmt::format(fmt::runtime(binding.pattern), fmt::arg("n", players.size()),
                  fmt::arg("k", count), fmt::arg("list", list), fmt::arg("start", first_seat),
                  fmt::arg("index", 0), fmt::arg("spaces", joined_by(" ")),
                  fmt::arg("commas", joined_by(",")), fmt::arg("lines", joined_by("\n")));
  if (binding.way == Way::input) {
    request.input = text;
    return;
  }
  for (const std::string_view argument : split(text, '\t')) {
    request.arguments.emplace_back(argument);
  }
}

}  // namespace hotpotato::check
