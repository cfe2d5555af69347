#include "cli/command_line.hpp"

#include <algorithm>
#include <string>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/streams.hpp"
#include "cli/typos.hpp"
#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::cli {
namespace {

using Words = std::span<const std::string_view>;

const Runner& known_command(std::string_view word) {
  for (const Runner& runner : all_commands()) {
    if (runner.command.name == word) return runner;
  }
  throw BadInput("{} is not a command; choose from {}, or see 'hotpotato --help'", quote(word),
                 command_names());
}

// No abbreviation is taken, because a later option could make it ambiguous.
const input::Option& known_option(std::string_view word, const input::Command& command) {
  if (!word.starts_with("--")) {
    throw BadInput(
        "{} is not an option: options start with two dashes, and a name that starts "
        "with a dash goes after --",
        quote(word));
  }
  word.remove_prefix(2);
  const std::string_view name = take_until(word, '=');
  const std::string others = command_names(name);
  if (command.find_option(name) == nullptr && !others.empty()) {
    throw BadInput("{} does not take --{}; it is an option of {}", command.name, name, others);
  }
  return command.option(name);
}

std::string_view take_word(Words& words) {
  const std::string_view word = words.front();
  words = words.subspan(1);
  return word;
}

// Takes the option's value from `word` itself, or else from the words that follow.
std::string_view take_value(const input::Option& option, std::string_view word, Words& words) {
  if (contains(word, "=")) {
    take_until(word, '=');
    if (option.is_flag() && word.empty()) {
      throw BadInput("--{0}= has no value; write --{0}, or --{0}=no", option.name);
    }
    return word;
  }
  if (option.is_flag()) return "";
  if (words.empty() || words.front().starts_with("--")) {
    throw BadInput("--{0} needs a value: --{0} {1}", option.name, option.value);
  }
  return take_word(words);
}

input::Arguments read_arguments(const input::Command& command, Words words) {
  input::Arguments arguments(command);
  std::vector<BareWord> bare_words;
  BareWord next;
  bool has_options_left = true;
  while (!words.empty()) {
    const std::string_view word = take_word(words);
    if (has_options_left && word == "--") {
      has_options_left = false;
    } else if (has_options_left && word.starts_with('-') && word != "-") {
      next.option_before = &known_option(word, command);
      next.value_before = take_value(*next.option_before, word, words);
      arguments.set(*next.option_before, next.value_before);
    } else {
      arguments.add_name(word);
      next.text = word;
      if (has_options_left) bare_words.push_back(next);
      next = {};
    }
  }
  for (const std::string& note : check_for_typos(arguments, bare_words)) write_note(note);
  return arguments;
}

int show(const std::string& text) {
  write_output(text);
  return 0;
}

}  // namespace

int run_command_line(Words words) {
  const auto options_end = std::ranges::find(words, "--");
  const auto asks = [&](std::string_view word) {
    return std::find(words.begin(), options_end, word) != options_end;
  };
  if (asks("--version")) return show(version_line());
  const bool names_command = !words.empty() && !words.front().starts_with('-');
  if (names_command && words.front() == "help") {
    return show(words.size() > 1 ? command_help(known_command(words[1]).command) : general_help());
  }
  const Runner& runner = names_command ? known_command(words.front()) : all_commands().front();
  if (asks("--help") || asks("-h")) {
    return show(names_command ? command_help(runner.command) : general_help());
  }
  return runner.run(read_arguments(runner.command, words.subspan(names_command ? 1 : 0)));
}

}  // namespace hotpotato::cli
