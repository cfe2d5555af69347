#include "input/players.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "common/bad_input.hpp"
#include "common/name.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "hotpotato/detail/random.hpp"
#include "input/number.hpp"
#include "input/options.hpp"

namespace hotpotato::input {
namespace {

// Such as 41, 1e6 or 3.5.
bool is_numeric(std::string_view name) {
  return looks_like_number(name) ||
         (std::ranges::any_of(name, is_digit) &&
          name.find_first_not_of("0123456789.+-") == std::string_view::npos);
}

void refuse_slips(const std::vector<std::string>& typed) {
  if (typed.size() == 1 && is_numeric(trim(typed.front()))) {
    throw BadInput("{} would be the name of the only player; for that many players use --players",
                   quote(typed.front()));
  }
  for (const std::string& name : typed) {
    const std::string plain = with_plain_commas(name);
    if (typed.size() == 1 ? contains(plain, ",") : plain.ends_with(',')) {
      throw BadInput("{} would be one name; separate names with spaces, not commas", quote(name));
    }
  }
}

SharedNames clean_names(const std::vector<std::string>& typed) {
  refuse_slips(typed);
  std::vector<std::string> names;
  for (const std::string& name : typed) {
    names.push_back(clean_name(name));
    if (names.back().empty()) throw BadInput("name {} is empty; give it or drop it", names.size());
  }
  return Names::shared(std::move(names));
}

[[noreturn]] void refuse_shared_name(std::vector<Seat> seats, std::string_view who,
                                     std::string_view what, bool zero_based) {
  constexpr std::size_t most_shown = 20;
  const std::string_view more = seats.size() > most_shown ? " and more" : "";
  seats.resize(std::min(seats.size(), most_shown));
  for (Seat& seat : seats) seat -= zero_based ? 1 : 0;
  throw BadInput("{} {} is the name in seats {}{}; give the seat number instead", what, quote(who),
                 fmt::join(seats, ", "), more);
}

void refuse_clashing_players(const Arguments& arguments) {
  const bool has_names = !arguments.names().empty();
  const bool has_roster = arguments.has(option::roster);
  const bool has_number = arguments.has(option::players);
  if (has_names && (has_roster || has_number)) {
    throw BadInput(
        "{} is read as a name, but --{} says who plays too; give only one of names, "
        "--roster and --players",
        quote(arguments.names().front()), has_roster ? "roster" : "players");
  }
  if (has_roster && has_number) {
    throw BadInput("--roster and --players both say who plays; give only one");
  }
  if (has_roster) return;
  static const Options roster_options = option::for_roster();
  for (const Option& choice : roster_options) {
    const bool is_for_batch = choice == option::encoding && arguments.has(option::batch);
    if (arguments.has(choice) && !is_for_batch) {
      throw BadInput("--{} says how to read a roster; add --roster FILE", choice.name);
    }
  }
  if (!has_names && arguments.has(option::without)) {
    throw BadInput("--without leaves out a named player; give names or --roster");
  }
}

SharedNames without_absent(const Arguments& arguments, const SharedNames& listed) {
  const Players all{listed->all().size(), listed, arguments.has(option::zero_based)};
  std::set<Seat> absent;
  for (const std::string_view who : arguments.all(option::without)) {
    absent.insert(all.find_seat(who, "--without"));
  }
  if (absent.size() == all.count) throw BadInput("--without leaves nobody to play");
  std::vector<std::string> present;
  for (Seat seat = 1; seat <= all.count; ++seat) {
    if (!absent.contains(seat)) present.push_back(listed->all()[seat - 1]);
  }
  return Names::shared(std::move(present));
}

SharedNames read_names(const Arguments& arguments, Context& context,
                       std::optional<std::uint64_t> shuffle_seed) {
  const auto path = arguments[option::roster];
  SharedNames names =
      path ? context.need_files().roster(*path, read_roster_choices(arguments), context.notes)
           : clean_names(arguments.names());
  if (arguments.has(option::without)) names = without_absent(arguments, names);
  if (!shuffle_seed) return names;
  std::vector<std::string> seated = names->all();
  shuffle_seats(seated, *shuffle_seed);
  return Names::shared(std::move(seated));
}

// All that read_names depends on, but for the typed names, which are the same in every batch row.
std::string seating_key(const Arguments& arguments, std::optional<std::uint64_t> shuffle_seed) {
  static const Options deciding =
      joined({option::for_roster(), {option::roster, option::without, option::zero_based}});
  std::string key = shuffle_seed ? std::to_string(*shuffle_seed) : "";
  for (const Option& decider : deciding) {
    for (const std::string_view value : arguments.all(decider)) {
      key += fmt::format(" {} {} {}", decider.name, value.size(), value);
    }
  }
  return key;
}

}  // namespace

Seat Players::find_seat(std::string_view who, std::string_view what) const {
  if (names) {
    const std::vector<Seat> seats = names->seats_of(who);
    if (seats.size() == 1) return seats.front();
    if (seats.size() > 1) refuse_shared_name(seats, who, what, zero_based);
    if (!looks_like_number(trim(who))) {
      throw BadInput(
          "{} {} is not one of the players; give a whole name, such as {}, or a seat number", what,
          quote(who), quote(names->all().front()));
    }
  }
  Seat seat = parse_number_or_huge(who, what);
  if (zero_based && seat != huge) ++seat;
  if (seat < 1 || seat > count) refuse_seat(who, what);
  return seat;
}

void Players::refuse_seat(std::string_view who, std::string_view what) const {
  const Seat first = zero_based ? 0 : 1;
  throw BadInput("{} {} is not a seat; give one from {} to {}", what, quote(who), first,
                 count == huge ? "the last" : describe(count - 1 + first));
}

std::optional<Players> read_players(const Arguments& arguments, Context& context, Chance& chance) {
  refuse_clashing_players(arguments);
  const bool zero_based = arguments.has(option::zero_based);
  if (const auto number = arguments[option::players]) {
    const std::uint64_t count = parse_number_or_huge(*number, "--players");
    if (count == 0) throw BadInput("--players is 0; a game needs at least one player");
    return Players{count, nullptr, zero_based};
  }
  if (arguments.names().empty() && !arguments.has(option::roster)) return std::nullopt;

  std::optional<std::uint64_t> shuffle_seed;
  if (arguments.has(option::shuffle)) shuffle_seed = chance.seed();
  const SharedNames& names = context.last_seating.get(seating_key(arguments, shuffle_seed), [&] {
    return read_names(arguments, context, shuffle_seed);
  });
  return Players{names->all().size(), names, zero_based};
}

roster::Choices read_roster_choices(const Arguments& arguments) {
  using Choice = std::optional<std::string>;
  return {.column = Choice(arguments[option::column]),
          .sheet = Choice(arguments[option::sheet]),
          .encoding = Choice(arguments[option::encoding]),
          .no_header = arguments.has(option::no_header)};
}

void shuffle_seats(std::vector<std::string>& names, std::uint64_t seed) {
  detail::Random(seed, detail::Stream::seating).shuffle(names);
}

}  // namespace hotpotato::input
