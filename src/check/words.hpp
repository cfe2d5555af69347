#pragma once

// Reading what a submission prints, which may be any bytes at all.

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::check {

/// One line of valid UTF-8 that cannot steer a terminal, cut short after `most` characters.
std::string printable(std::string_view text, std::size_t most = 200);

/// Without a terminal's colours and cursor movements.
std::string without_escapes(std::string_view text);

/// With A to Z in lower case.
std::string lower_case(std::string_view text);

/// hot_potato, hotPotato and HotPotato are all "hotpotato".
std::string plain_name(std::string_view name);

bool contains_one_of(std::string_view text, std::initializer_list<std::string_view> parts);

/// Whether `name` is in the code, and not only as a part of a longer name.
bool has_name(std::string_view code, std::string_view name);

/// The runs of letters and digits, with A to Z in lower case.
std::vector<std::string> words_of(std::string_view text);

/// The same, but a capital or a digit begins a word too: HotPotatoTest2 has four.
std::vector<std::string> words_of_name(std::string_view name);

bool has_word(std::string_view text, std::initializer_list<std::string_view> lower_case_words);

/// Each mention in `text` of one of the one-word `names`, in any letter case, as its index.
std::vector<std::size_t> mentions(std::string_view text, std::span<const std::string> names);

/// The words of a line for the shell, without their quotes.
std::vector<std::string> shell_words(std::string_view line);

/// "Ann, Bo and Cy".
std::string listed(std::span<const std::string> items);

/// Any number of different one-word names, of several lengths and not in alphabetical order.
std::vector<std::string> player_names(std::size_t count);

}  // namespace hotpotato::check
