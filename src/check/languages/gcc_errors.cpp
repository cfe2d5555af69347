#include "check/languages/gcc_errors.hpp"

#include <fmt/format.h>

#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// GCC puts a name between curly quotes.
std::string_view first_quoted(std::string_view message) {
  constexpr std::string_view opening = "‘";
  const std::size_t start = message.find(opening);
  if (start == std::string_view::npos) return "";
  message.remove_prefix(start + opening.size());
  return message.substr(0, message.find("’"));
}

Cause cause_of_gcc_error(std::string_view message, std::string_view output) {
  if (message.starts_with("undefined reference")) return Cause::missing;
  if (message.ends_with(": No such file or directory")) {
    const bool is_for_windows = has_word(message, {"conio", "windows", "stdafx", "pch"});
    return is_for_windows ? Cause::other_compiler : Cause::missing;
  }
  // Another library's headers may bring more names with them, or fewer.
  if (contains(output, "is defined in header") || message.starts_with("reference to ") ||
      message.ends_with("must return ‘int’")) {
    return Cause::other_compiler;
  }
  if (!contains_one_of(message, {"’ was not declared", "’ has not been declared",
                                 "’ does not name a type", "unknown type name ‘"})) {
    return Cause::does_not_compile;
  }
  const std::string_view name = first_quoted(message);
  return name == "gets" || name.ends_with("_s") ? Cause::other_compiler : Cause::unknown_name;
}

}  // namespace

Error first_gcc_error(std::string_view output) {
  for (const std::string_view line : split(output, '\n')) {
    for (const std::string_view mark : {"undefined reference", "error: "}) {
      const std::size_t at = line.find(mark);
      if (at == std::string_view::npos) continue;
      const std::string_view message = line.substr(mark == "error: " ? at + mark.size() : at);
      // An error inside a template is traced to the student's line on the lines before it.
      return {std::string(message), fmt::format("{}\n{}", line, output),
              cause_of_gcc_error(message, output), std::string(first_quoted(message))};
    }
  }
  // A compiler that names no error was itself in trouble.
  return {std::string(output), "", Cause::not_loaded};
}

}  // namespace hotpotato::check
