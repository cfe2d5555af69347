#include "check/report/excuses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// `{}` stands for the error.
constexpr std::string_view lacks_something =
    "It needs something that is not here: {}. If that is a file of your own or of the course, "
    "check "
    "a folder that holds all the files.";
constexpr std::string_view is_python_2 =
    "It seems to be written for Python 2, and only Python 3 is run: {}.";
constexpr std::string_view has_other_tools =
    "It may be written for another compiler, or another version: {}. Write that in the standard "
    "way, "
    "or check it where it compiles.";
constexpr std::string_view needs_a_screen =
    "It needs a web page or a window, which we do not have: {}.";
constexpr std::string_view has_no_room = "This machine had no room to run it: {}.";

struct Sign {
  std::string_view in_message;
  std::string_view excuse;
};

constexpr auto signs_of_excuses = std::to_array<Sign>({
    {"conio.h", has_other_tools},
    {"windows.h", has_other_tools},
    {"No module named", lacks_something},
    {"cannot import name", lacks_something},
    {"Cannot find module", lacks_something},
    {"Cannot find package", lacks_something},
    {"does not exist", lacks_something},
    {"No such file or directory", lacks_something},
    {"undefined reference", lacks_something},
    {"document is not defined", needs_a_screen},
    {"window is not defined", needs_a_screen},
    {"HeadlessException", needs_a_screen},
    {"Missing parentheses in call to", is_python_2},
    {"multiple exception types must be parenthesized", is_python_2},
    {"TabError", is_python_2},
    {"name 'xrange'", is_python_2},
    {"name 'raw_input'", is_python_2},
    {"name 'reduce'", is_python_2},
    {"'range' object", is_python_2},
    {"must return ‘int’", has_other_tools},
    {"_s’ was not declared", has_other_tools},
    {"‘gets’ was not declared", has_other_tools},
    {"is not visible", has_other_tools},
    {"preview feature", has_other_tools},
    {"not supported in -source", has_other_tools},
    {"No space left on device", has_no_room},
    {"Disk quota exceeded", has_no_room},
});

// How each language says that it does not know a name: what stands before it, and after it.
constexpr auto around_unknown_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"NameError: name '", "'"},
    {"ReferenceError: ", " is not defined"},
    {"symbol: class ", " "},
    {"symbol: variable ", " "},
    {"", " is abstract; cannot be instantiated"},
    {"‘", "’ was not declared"},
    {"‘", "’ has not been declared"},
    {"‘", "’ does not name a type"},
    {"unknown type name ‘", "’"},
});

// An unknown name with a capital is a class that the course supplies, as a rule. Others are slips.
bool lacks_a_class(std::string_view message, std::span<const File> sources) {
  for (const auto& [before, after] : around_unknown_names) {
    const std::size_t start = message.find(before);
    if (start == std::string_view::npos) continue;
    const std::string_view rest = message.substr(start + before.size());
    const std::string_view name = rest.substr(0, rest.find(after));
    if (!contains(rest, after) || name.empty() || name.front() < 'A' || name.front() > 'Z') {
      continue;
    }
    return std::ranges::none_of(sources, [&](const File& source) {
      return has_name(source.text, fmt::format("class {}", name)) ||
             has_name(source.text, fmt::format("struct {}", name));
    });
  }
  return false;
}

// A letter that we read wrongly can break a name, or the end of a text.
bool is_in_doubtful_text(const Error& error, const Diagnostic& diagnostic,
                         std::span<const File> sources) {
  if (!diagnostic.line ||
      !contains_one_of(error.message, {"SyntaxError", "illegal character", "stray", "unclosed",
                                       "missing terminating"})) {
    return false;
  }
  const auto source = std::ranges::find(sources, diagnostic.line->file, &File::path);
  return !is_utf8(source->text);
}

std::string_view excuse_pattern(const Error& error, const Diagnostic& diagnostic,
                                std::span<const File> sources) {
  for (const Sign& sign : signs_of_excuses) {
    if (contains(error.message, sign.in_message)) return sign.excuse;
  }
  if (error.phase == Phase::binding) {
    return "We could not hand it the game: {}. A function should take a plain list of names, or "
           "the "
           "number of players, and the count.";
  }
  if (error.phase == Phase::loading) {
    return "We could not load it for checking: {}. Look at it yourself.";
  }
  if (lacks_a_class(error.message, sources)) return lacks_something;
  // Another library's headers may bring that one with them.
  if (contains(error.trace, "is defined in header")) return has_other_tools;
  if (is_in_doubtful_text(error, diagnostic, sources)) {
    return "It is not saved as UTF-8, so we may have misread it: {}. Save it as UTF-8.";
  }
  const bool is_in_notebook =
      diagnostic.line && lower_case(diagnostic.line->file).ends_with(".ipynb");
  if (is_in_notebook && contains_one_of(error.message, {"SyntaxError", "IndentationError"})) {
    return "One of its cells is not Python: {}. Mend or delete that cell.";
  }
  return "";
}

}  // namespace

std::optional<std::string> excuse_for(const Error& error, const Diagnostic& diagnostic,
                                      std::span<const File> sources) {
  const std::string_view pattern = excuse_pattern(error, diagnostic, sources);
  if (pattern.empty()) return std::nullopt;
  return fmt::format(fmt::runtime(pattern), diagnostic.text);
}

}  // namespace hotpotato::check
