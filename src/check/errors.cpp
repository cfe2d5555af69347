#include "check/errors.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {

bool is_crash(int status, std::string_view output) {
  const bool is_signal = status > 128 && status < 128 + NSIG;
  return is_signal || (status != 0 && !error_line_in(output).empty());
}

Error error_of_status(int status, std::string_view output) {
  if (status == 126 || status == 127 || contains(output, ": can't open file")) {
    throw CannotCheck(fmt::format(
        "The command could not be started: {}. It runs in a copy of the folder; give any other "
        "file by its full path.",
        printable(trim(output))));
  }
  if (is_crash(status, "")) return error_of_exit(::strsignal(status - 128), output);
  output = trim(output);
  const std::string_view last_line = output.substr(output.rfind('\n') + 1);
  std::string ending = fmt::format("it exited with status {}", status);
  if (!last_line.empty()) ending += " after printing " + quote(last_line);
  return error_of_exit(ending, output);
}

std::string describe_exit(int status, std::string_view output, std::span<const File> sources) {
  const Diagnostic diagnostic = describe_error(error_of_status(status, output), sources);
  if (diagnostic.excuse) throw CannotCheck(*diagnostic.excuse);
  return diagnostic.text;
}

std::string describe_limit(Stop stop, double seconds) {
  if (stop == Stop::memory) {
    return fmt::format("took more than {} MiB of memory and files, or {} processes",
                       most_memory() / mebibyte, most_processes);
  }
  if (stop == Stop::output) return "printed without end";
  return still_running(seconds);
}

}  // namespace hotpotato::check
