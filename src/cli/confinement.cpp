#include "cli/confinement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <string>
#include <vector>

#include "check/words.hpp"
#include "cli/streams.hpp"
#include "common/bad_input.hpp"
#include "common/text.hpp"

namespace hotpotato::cli {
namespace {

// The word as a shell must be given it.
std::string shell_quoted(const std::string& word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("%+,-./:=@_").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  if (check::printable(word, word.size()) == word) {
    return fmt::format("'{}'", fmt::join(split(word, '\''), R"('\'')"));
  }
  // Shown as it is, it could steer the terminal.
  std::string escaped;
  for (const unsigned char letter : word) {
    escaped += is_plain(letter) ? fmt::format("{:c}", letter) : fmt::format("\\x{:02x}", letter);
  }
  return fmt::format("$'{}'", escaped);
}

// What the user typed, with the option after the command's name.
std::string unconfined_command_line() {
  std::vector<std::string> words;
  std::ifstream typed("/proc/self/cmdline");
  for (std::string word; std::getline(typed, word, '\0');) {
    words.push_back(shell_quoted(word));
    if (words.size() == 2) words.emplace_back("--unconfined");
  }
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace

check::Sandbox sandbox_for(const input::Arguments& arguments) {
  check::most_memory();  // A bad setting is refused now, and not once for each submission.
  if (arguments.has(unconfined_option)) {
    write_note("the code runs unconfined: it can read and change your files, and use the network");
    return check::Sandbox::unconfined();
  }
  check::Sandbox sandbox;
  if (!sandbox.fault()) return sandbox;
  throw BadInput(
      "nothing was run, because the code cannot be confined: {}.\n"
      "Unconfined, it can read and change your files, and use the network. If it is your own, or "
      "this machine is one that you can throw away, run:\n  {}",
      *sandbox.fault(), unconfined_command_line());
}

}  // namespace hotpotato::cli
