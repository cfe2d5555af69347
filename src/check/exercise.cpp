#include "check/exercise.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "input/number.hpp"
#include "input/query.hpp"

namespace hotpotato::check {
namespace {

using Terms = std::vector<std::string_view>;

constexpr input::Option exercise_option{"exercise", "NAME|LINK",
                                        "a named exercise, or an address of the Check page",
                                        "queue own-queue timed-list josephus"};
constexpr input::Option timed_option{"timed", "", "check a program that plays the timed game"};
constexpr input::Option fuse_option{"fuse", "A..B",
                                    "the range of the timed game's fuse (default 1..180)"};
constexpr input::Option function_option{"function", "NAME",
                                        "the function to check, if there are several"};
constexpr input::Option run_option{"run", "COMMAND", "check a whole program, in any language"};
constexpr input::Option takes_option{
    "takes", "WORD,...", "its parameters or questions in order, such as n,k", "names n k start"};
constexpr input::Option counts_option{
    "counts", "WAY", "passes (default), or every: the holder is counted", "passes every"};
constexpr input::Option seats_option{"seats-from", "0|1",
                                     "the number of the first seat (default 1)", "0 1"};
constexpr input::Option require_option{
    "require", "WORD,...", "the form or container demanded, such as returns,own",
    "function program names number returns prints winner order narration "
    "queue own linked circular generic",
    /*may_repeat=*/true};
constexpr input::Option most_players_option{"most-players", "N",
                                            "leave out games with more players"};
constexpr input::Option least_count_option{"least-count", "N",
                                           "leave out games with a smaller count"};
constexpr input::Option with_option{
    "with", "PATH", "a file, folder or jar that the course supplies", "", /*may_repeat=*/true};
constexpr input::Option seconds_option{"seconds", "N", "the time limit of each game (default 5)"};

// Each is written as the Check page's address would hold it.
constexpr auto named_exercises = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"queue", "counts=passes&require=queue"},
    {"own-queue", "counts=passes&require=own,queue"},
    {"timed-list", "timed&require=own,circular,generic"},
    {"josephus", "counts=every&seats-from=1"},
});

// A form has one word of each row.
constexpr auto rows_of_form_words = std::to_array<std::string_view>(
    {"function program", "names number", "returns prints", "winner order narration"});
constexpr std::string_view words_of_containers = "queue own linked circular generic";

std::string_view query_of_exercise(std::string_view name) {
  for (const auto& [known, query] : named_exercises) {
    if (name == known) return query;
  }
  if (contains(name, "#")) return name.substr(name.find('#') + 1);
  throw BadInput("--exercise takes {}, or an address of the Check page with its # part; not {}",
                 fmt::join(split(exercise_option.choices, ' '), ", "), quote(name));
}

// The options that were there before win, but for --require, whose words add up.
void add_exercise(std::string_view name, input::Arguments& arguments) {
  std::optional<std::string> inner_name;
  for (const input::Parameter& parameter : input::read_query(query_of_exercise(name))) {
    const input::Option* option = arguments.command().find_option(parameter.name);
    // A link comes from somebody else, so it may name no command and no file.
    const std::vector<input::Option> shared = exercise_options();
    const bool is_for_marks = parameter.name == "marks" || parameter.name == "title";
    const bool is_shared = option != nullptr && std::ranges::count(shared, *option) > 0 &&
                           *option != run_option && *option != with_option;
    if (!is_shared && !is_for_marks) {
      throw BadInput("the exercise's address has {}, which the Check page does not take",
                     quote(parameter.name));
    }
    if (option == nullptr) continue;
    if (*option == exercise_option) {
      inner_name = parameter.value;
    } else if (option->may_repeat || !arguments.has(*option)) {
      arguments.set(*option, parameter.value);
    }
  }
  if (inner_name) add_exercise(*inner_name, arguments);
}

// The words of a list with commas, as views of the option's choices, which outlive the list.
Terms read_terms(std::string_view list, const input::Option& option) {
  const Terms choices = split(option.choices, ' ');
  Terms terms;
  for (const std::string_view word : split(list, ',')) {
    const auto known = std::ranges::find(choices, trim(word));
    if (known == choices.end()) {
      throw BadInput("--{} does not know {}; its words are {}", option.name, quote(trim(word)),
                     fmt::join(choices, ", "));
    }
    terms.push_back(*known);
  }
  return terms;
}

bool has_term(const Terms& terms, std::string_view word) {
  return std::ranges::count(terms, word) > 0;
}

Terms terms_in_row(const Terms& terms, std::string_view row) {
  Terms found = split(row, ' ');
  std::erase_if(found, [&](std::string_view word) { return !has_term(terms, word); });
  return found;
}

void read_required(const input::Arguments& arguments, Exercise& exercise) {
  if (!arguments.has(require_option)) return;
  const std::string list = fmt::to_string(fmt::join(arguments.all(require_option), ","));
  const Terms terms = read_terms(list, require_option);
  exercise.container_words = terms_in_row(terms, words_of_containers);
  for (const std::string_view row : rows_of_form_words) {
    const Terms found = terms_in_row(terms, row);
    if (found.empty()) continue;
    if (found.size() > 1) {
      throw BadInput("--require cannot have both {} and {}; drop one of them", found[0], found[1]);
    }
    if (exercise.is_timed) {
      throw BadInput("--require {} has no meaning with --timed; drop one of them", found[0]);
    }
    exercise.form_words.push_back(found[0]);
  }
  if (has_term(terms, "program") && has_term(terms, "returns")) {
    throw BadInput("--require cannot have both program and returns, since a program prints");
  }
}

Terms read_takes(std::string_view list) {
  Terms terms = read_terms(list, takes_option);
  for (const std::string_view word : terms) {
    if (std::ranges::count(terms, word) > 1) throw BadInput("--takes has {} twice", word);
  }
  if (!has_term(terms, "k") || !(has_term(terms, "names") || has_term(terms, "n"))) {
    throw BadInput("--takes needs k for the count, and names or n for the players, as in n,k");
  }
  return terms;
}

FuseRange read_fuse(std::string_view range) {
  constexpr std::uint64_t longest_fuse_taken = 1000;
  const std::size_t dots = range.find("..");
  if (dots == std::string_view::npos) {
    throw BadInput("--fuse takes a range of seconds, as in 10..30; not {}", quote(range));
  }
  const auto shortest = input::parse_number(range.substr(0, dots), "--fuse", 0, longest_fuse_taken);
  const auto longest = input::parse_number(range.substr(dots + 2), "--fuse", 1, longest_fuse_taken);
  if (shortest > longest) throw BadInput("--fuse {} runs backward", quote(range));
  return {static_cast<int>(shortest), static_cast<int>(longest)};
}

void refuse_clashing_options(const input::Arguments& arguments) {
  for (const auto& [one, other] : {std::pair{timed_option, function_option},
                                   {timed_option, takes_option},
                                   {timed_option, counts_option},
                                   {timed_option, seats_option},
                                   {timed_option, most_players_option},
                                   {timed_option, least_count_option},
                                   {run_option, function_option}}) {
    if (arguments.has(one) && arguments.has(other)) {
      throw BadInput("--{} has no meaning with --{}; drop one of them", other.name, one.name);
    }
  }
  if (arguments.has(fuse_option) && !arguments.has(timed_option)) {
    throw BadInput("--fuse is for the timed game; add --timed");
  }
}

void read_conventions(const input::Arguments& arguments, Exercise& exercise) {
  if (const auto way = arguments[counts_option]) {
    if (way != "passes" && way != "every") {
      throw BadInput("--counts takes passes or every, not {}", quote(*way));
    }
    exercise.counts_holder = way == "every";
  }
  if (const auto first = arguments[seats_option]) {
    exercise.seats_from = input::parse_number(*first, "--seats-from", 0, 1);
  }
  if (const auto most = arguments[most_players_option]) {
    exercise.most_players = input::parse_number(*most, "--most-players", 2, 1'000'000'000);
  }
  if (const auto least = arguments[least_count_option]) {
    exercise.least_count = input::parse_number(*least, "--least-count", 0, 100);
  }
}

}  // namespace

std::vector<input::Option> exercise_options() {
  return {exercise_option,     counts_option,      seats_option,  takes_option, require_option,
          most_players_option, least_count_option, timed_option,  fuse_option,  function_option,
          with_option,         run_option,         seconds_option};
}

input::Arguments with_exercise(const input::Arguments& given) {
  input::Arguments arguments = given;
  if (const auto name = given[exercise_option]) add_exercise(*name, arguments);
  return arguments;
}

Exercise read_exercise(const input::Arguments& given) {
  const input::Arguments arguments = with_exercise(given);
  refuse_clashing_options(arguments);
  Exercise exercise{.is_timed = arguments.has(timed_option),
                    .function = std::optional<std::string>(arguments[function_option]),
                    .command = std::optional<std::string>(arguments[run_option])};
  if (exercise.command && trim(*exercise.command).empty()) {
    throw BadInput("--run needs a command, such as --run 'ruby hw.rb'");
  }
  read_conventions(arguments, exercise);
  read_required(arguments, exercise);
  if (const auto list = arguments[takes_option]) exercise.takes = read_takes(*list);
  if (const auto range = arguments[fuse_option]) exercise.fuse = read_fuse(*range);
  for (const std::string_view path : arguments.all(with_option)) {
    exercise.supplied_paths.emplace_back(path);
  }
  if (const auto limit = arguments[seconds_option]) {
    exercise.seconds = static_cast<double>(input::parse_number(*limit, "--seconds", 1, 3600));
  }
  return exercise;
}

}  // namespace hotpotato::check
