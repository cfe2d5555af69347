#include "cli/typos.hpp"

#include <filesystem>
#include <system_error>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "input/number.hpp"
#include "input/options.hpp"

namespace hotpotato::cli {
namespace {

// Word processors turn two hyphens into one of Unicode's dashes, or into a minus sign.
bool is_dash(char32_t code) {
  return code == '-' || (code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0xFF0D;
}

void refuse_pasted_option(std::string_view word, const input::Command& command) {
  std::string_view name = word;
  for (std::string_view rest = word; !rest.empty() && is_dash(take_character(rest).code);) {
    name = rest;
  }
  if (name.size() == word.size()) return;
  if (const input::Option* meant = command.find_option(take_until(name, '='))) {
    throw BadInput("{} begins with a long dash; type --{}, with two hyphens", quote(word),
                   meant->name);
  }
}

bool is_list_item(std::string_view item) {
  if (item.starts_with("back")) item.remove_prefix(4);
  return item == "..." || input::looks_like_number(item.substr(0, item.find('x')));
}

void refuse_split_list(const BareWord& word) {
  if (word.option_before == nullptr) return;
  const std::string_view first_item = word.text.substr(0, word.text.find(','));
  const bool follows_comma = word.value_before.ends_with(',') && is_list_item(first_item);
  if (follows_comma || word.text.starts_with(',')) {
    throw BadInput("{} would be a player, and not part of --{}; write the list with no spaces",
                   quote(word.text), word.option_before->name);
  }
}

// Whether the word could be more of the option before it, and not the first of the names.
bool may_continue_option(const BareWord& word) {
  if (word.option_before->is_flag()) return input::read_yes_or_no(word.text).has_value();
  if (*word.option_before == option::rhyme) return !contains_any(word.value_before, " ,");
  const bool follows_number = !word.value_before.empty() && is_digit(word.value_before.back());
  return word.value_before.ends_with(',') ||
         (follows_number && contains_any(word.text.substr(0, 1), "0123456789."));
}

std::string note_on_stray(const BareWord& word) {
  const input::Option& before = *word.option_before;
  return fmt::format("{} is taken as a player's name, and not as part of --{}; {}",
                     quote(word.text), before.name,
                     before.is_flag() ? "a flag's value follows an = sign"
                                      : "a value with spaces needs quotes round it");
}

bool names_a_file(std::string_view word) {
  std::error_code unreadable;
  return contains_any(word, "./") && std::filesystem::is_regular_file(word, unreadable);
}

}  // namespace

std::vector<std::string> check_for_typos(const input::Arguments& arguments,
                                         std::span<const BareWord> words) {
  const input::Command& command = arguments.command();
  for (const BareWord& word : words) refuse_pasted_option(word.text, command);
  if (command.operands.empty() && !arguments.names().empty()) {
    throw BadInput("{} takes only options, and {} is none; try: hotpotato {}", command.name,
                   quote(arguments.names().front()), command.examples.back());
  }
  std::vector<std::string> notes;
  const bool words_are_players = command.operands == "[NAME...]";
  if (!words_are_players) return notes;

  for (const BareWord& word : words) {
    refuse_split_list(word);
    // Names usually stand together, so one that follows other names and then an option is a stray.
    const bool is_first_name = &word == &words.front();
    if (word.option_before != nullptr && (!is_first_name || may_continue_option(word))) {
      notes.push_back(note_on_stray(word));
    }
    if (!names_a_file(word.text)) continue;
    if (arguments.names().size() == 1) {
      throw BadInput("{} is a file; to read the players from it, put --roster before it",
                     quote(word.text));
    }
    notes.push_back(fmt::format("{} is taken as a player's name; --roster reads a file of names",
                                quote(word.text)));
  }
  return notes;
}

}  // namespace hotpotato::cli
