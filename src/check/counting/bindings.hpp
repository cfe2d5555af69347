#pragma once

// The ways in which a game goes into a solution. A new way is a new row.

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "check/protocol/messages.hpp"
#include "check/report/report.hpp"

namespace hotpotato::check {

struct Binding {
  enum class Way { parameters, input, command_line };

  Way way;
  /// {n} is the number of players and {k} the count. The names are a {list}, or text that has
  /// {spaces}, {commas} or new {lines} between them. {start} is the first holder. A tab sets
  /// arguments apart.
  std::string_view pattern;
};

/// The likelier come first.
inline constexpr auto bindings = std::to_array<Binding>({
    {Binding::Way::parameters, "{list}\t{k}"},
    {Binding::Way::parameters, "{k}\t{list}"},
    {Binding::Way::parameters, "{list}\t{n}\t{k}"},
    {Binding::Way::parameters, "{list}\t{k}\t{n}"},
    {Binding::Way::parameters, "{n}\t{list}\t{k}"},
    {Binding::Way::parameters, "{n}\t{k}\t{list}"},
    {Binding::Way::parameters, "{n}\t{k}"},
    {Binding::Way::parameters, "{k}\t{n}"},
    {Binding::Way::parameters, "{list}\t{k}\t{start}"},
    {Binding::Way::parameters, "{n}\t{k}\t{start}"},
    {Binding::Way::parameters, "{n}\t{start}\t{k}"},
    {Binding::Way::input, "{n}\n{k}\n"},
    {Binding::Way::input, "{n} {k}\n"},
    {Binding::Way::input, "{k}\n{spaces}\n"},
    {Binding::Way::input, "{spaces}\n{k}\n"},
    {Binding::Way::input, "{commas}\n{k}\n"},
    {Binding::Way::input, "{n}\n{lines}\n{k}\n"},
    {Binding::Way::input, "{n}\n{k}\n{lines}\n"},
    {Binding::Way::input, "{lines}\n\n{k}\n"},
    {Binding::Way::input, "{lines}\ndone\n{k}\n"},
    {Binding::Way::input, "{k}\n{n}\n"},
    {Binding::Way::input, "{k} {n}\n"},
    {Binding::Way::input, "{n},{k}\n"},
    {Binding::Way::input, "1\n{n} {k}\n"},  // Judges first give the number of games.
    {Binding::Way::command_line, "{n}\t{k}"},
    {Binding::Way::command_line, "{k}\t{n}"},
});

/// The one that --run promises.
inline constexpr std::size_t binding_for_run = 13;
static_assert(bindings[binding_for_run].pattern == "{k}\n{spaces}\n");

/// Whether the solution is given the players, and not only their number.
bool gives_players(const Binding& binding);

/// Whether the players are known by their seat numbers, and not by names.
bool uses_seats(const Binding& binding, const Callable& callable);

/// The indexes of those that fit its types. The best fit to its parameters' names comes first.
std::vector<std::size_t> bindings_for(const Callable& callable);

/// The one that its types or its parameters' names call for, if they leave no doubt.
std::optional<std::size_t> declared_binding(const Callable& callable);

/// Fills in the request's arguments or input. A list of seats begins with `first_seat`.
void bind_game(const Binding& binding, const Callable& callable, Game game, std::size_t first_seat,
               Request& request);

}  // namespace hotpotato::check
