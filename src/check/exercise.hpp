#pragma once

// What the teacher asked for, and the options that say so.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/arguments.hpp"

namespace hotpotato::check {

/// In seconds, with both ends included.
struct FuseRange {
  int shortest = 1;
  int longest = 180;
};

/// An option that was left out is empty, since leaving it out can excuse a failure.
struct Exercise {
  bool is_timed = false;
  FuseRange fuse{};
  std::optional<bool> counts_holder{};  ///< --counts every
  std::optional<std::size_t> seats_from{};
  std::optional<std::size_t> most_players{};
  std::uint64_t least_count = 0;
  std::vector<std::string_view> takes{};            ///< Of names, n, k and start, in order.
  std::vector<std::string_view> form_words{};       ///< From --require.
  std::vector<std::string_view> container_words{};  ///< From --require too.
  std::optional<std::string> function{};
  std::optional<std::string> command{};       ///< For the shell, in place of our own way to run it.
  std::vector<std::string> supplied_paths{};  ///< From --with.
  double seconds = 5;
};

/// The options that `read_exercise` reads.
std::vector<input::Option> exercise_options();

/// The arguments, and those that their --exercise stands for. Throws BadInput.
input::Arguments with_exercise(const input::Arguments& given);

/// Throws BadInput.
Exercise read_exercise(const input::Arguments& given);

}  // namespace hotpotato::check
