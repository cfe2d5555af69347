#include "cli/help.hpp"

#include <fmt/format.h>

namespace hotpotato::cli {

using input::Command;
using input::Option;

std::string version_line() { return "hotpotato " HOTPOTATO_VERSION "\n"; }

std::string command_names() {
  std::string names;
  for (const input::CommandInfo& command : input::all_commands()) {
    names.append(names.empty() ? "" : ", ").append(command.name);
  }
  return names;
}

std::string general_help() {
  std::string help =
      "Hot Potato: a timed game to play, and a counting game (the Josephus problem) to watch\n"
      "and solve.\n\n"
      "Usage: hotpotato COMMAND [NAME...] [OPTIONS]\n\nCommands:\n";
  for (const input::CommandInfo& command : input::all_commands()) {
    help += fmt::format("  {:10}{}\n", command.name, command.summary);
  }
  help += "\nExamples:\n";
  for (const input::CommandInfo& command : input::all_commands()) {
    help += fmt::format("  hotpotato {}\n", command.examples.front());
  }
  return help +
         "\nWith no command, hotpotato plays. 'hotpotato COMMAND --help' lists a command's "
         "options,\nand 'hotpotato --version' gives the version.\n";
}

std::string command_help(Command command) {
  const input::CommandInfo& about = info(command);
  std::string help = fmt::format(
      "hotpotato {0}: {1}\n\nUsage: hotpotato {0} {2}[OPTIONS]\n\nOptions:\n", about.name,
      about.summary, info(Option::players).belongs_to(command) ? "[NAME...] " : "");
  bool takes_schedule = false;
  for (const input::OptionInfo& option : input::all_options()) {
    if (!option.belongs_to(command)) continue;
    help +=
        fmt::format("  {:24}{}\n", fmt::format("--{} {}", option.name, option.value), option.help);
    takes_schedule = takes_schedule || option.value == "SCHEDULE";
  }
  help += fmt::format("  {:24}{}\n", "--help", "show this page");
  if (takes_schedule) help.append("\n").append(schedule_help);
  if (!about.formats.empty()) {
    help += fmt::format("\nFORMAT is one of: {}.\n", fmt::join(about.formats, ", "));
  }
  help += "\nExamples:\n";
  for (const std::string_view example : about.examples) {
    help += fmt::format("  hotpotato {}\n", example);
  }
  return help;
}

}  // namespace hotpotato::cli
