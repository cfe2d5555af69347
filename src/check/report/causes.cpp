#include "check/report/causes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace hotpotato::check {
namespace {

struct CauseWording {
  Cause cause;
  std::string_view word;
  std::string_view excuse{};  // `{}` stands for the error.
};

constexpr auto cause_wordings = std::to_array<CauseWording>({
    {Cause::crash, "crash"},
    {Cause::raised, "raised"},
    {Cause::unknown_name, "unknown_name"},
    {Cause::does_not_compile, "does_not_compile"},
    {Cause::missing, "missing",
     "It needs something that is not here: {}. If that is a file of your own or of the course, "
     "check a folder that holds all the files."},
    {Cause::python_2, "python_2",
     "It seems to be written for Python 2, and only Python 3 is run: {}."},
    {Cause::newer_version, "newer_version",
     "It may be written for a newer version of its language than we have: {}. Write that in the "
     "older way, or check it where the newer version is installed."},
    {Cause::other_compiler, "other_compiler",
     "It may be written for another compiler, or another version: {}. Write that in the standard "
     "way, or check it where it compiles."},
    {Cause::needs_screen, "needs_screen",
     "It needs a web page or a window, which we do not have: {}."},
    {Cause::no_room, "no_room", "This machine had no room to run it: {}."},
    {Cause::confined, "confined",
     "It needs something that confined code may not use: {}. Look at it yourself."},
    {Cause::not_utf8, "not_utf8",
     "It is not saved as UTF-8, so we may have misread it: {}. Save it as UTF-8."},
    {Cause::notebook_cell, "notebook_cell",
     "One of its cells is not Python: {}. Mend or delete that cell."},
    {Cause::not_loaded, "not_loaded",
     "We could not load it for checking: {}. Look at it yourself."},
    {Cause::not_called, "not_called",
     "We could not hand it the game: {}. A function should take a plain list of names, or the "
     "number of players, and the count."},
});

}  // namespace

Cause cause_named(std::string_view word) {
  const auto found = std::ranges::find(std::span(cause_wordings), word, &CauseWording::word);
  return found == std::span(cause_wordings).end() ? Cause::crash : found->cause;
}

std::optional<std::string> excuse_for(Cause cause, std::string_view error) {
  const auto found = std::ranges::find(std::span(cause_wordings), cause, &CauseWording::cause);
  if (found->excuse.empty()) return std::nullopt;
  return fmt::format(fmt::runtime(found->excuse), error);
}

}  // namespace hotpotato::check
