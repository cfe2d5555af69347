#pragma once

// The ways in which a game goes into a solution.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/protocol/messages.hpp"

namespace hotpotato::check {

/// The words of --takes.
using Takes = std::span<const std::string_view>;

struct Binding {
  enum class Way { parameters, input, command_line };

  Way way;
  /// {n} is the number of players and {k} the count. The names are a {list}, or text that has
  /// {spaces}, {commas} or new {lines} between them. {start} is the first holder's seat, and
  /// {index} their place in the list. A tab sets arguments apart.
  std::string pattern;

  /// Whether the solution is given the players, and not only their number.
  bool gives_players() const;
  bool gives_start() const;

  /// As --takes would say it, such as "names,k".
  std::string words() const;

  auto operator<=>(const Binding&) const = default;
};

/// The one that --run promises.
Binding binding_for_run();

/// Whether the players are known by their seat numbers, and not by names.
bool uses_seats(const Binding& binding, const Callable& callable);

/// Those that fit its types, and `takes` if that is not empty. The best fit to the names of its
/// parameters comes first.
std::vector<Binding> bindings_for(const Callable& callable, Takes takes);

/// Whether a function's types, or the names of its parameters, leave no doubt of this binding.
bool is_declared(const Binding& binding, const Callable& callable);

/// Fills in the request's arguments or input. The players are their names or their seats.
void bind_game(const Binding& binding, const Callable& callable,
               std::span<const std::string> players, std::uint64_t count, std::size_t first_seat,
               Request& request);

}  // namespace hotpotato::check
