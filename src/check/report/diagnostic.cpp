#include "check/report/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "check/report/excuses.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Every trace has the innermost call first, as `hw.js:7`, but for Python's own, which has it last,
// as `hw.py", line 7`.
std::optional<Line> innermost_line(std::string_view trace, std::span<const File> sources) {
  std::optional<Line> innermost;
  std::size_t least_depth = nowhere;
  for (const File& source : sources) {
    for (const std::string_view between : {":", "\", line "}) {
      const std::string mark = fmt::format("{}{}", source.name(), between);
      for (std::size_t at = trace.find(mark); at != nowhere; at = trace.find(mark, at + 1)) {
        const std::string_view rest = trace.substr(at + mark.size());
        const auto number = plain_number(rest.substr(0, rest.find_first_not_of("0123456789")));
        const bool is_whole_name = at == 0 || contains_any(trace.substr(at - 1, 1), "/\"( \n");
        const std::size_t depth = between == ":" ? at : trace.size() - at;
        if (!number || !is_whole_name || depth >= least_depth) continue;
        least_depth = depth;
        innermost = Line{source.path, static_cast<std::size_t>(*number)};
      }
    }
  }
  return innermost;
}

// With a colon before it, or nothing if there is no such line.
std::string code_on(const Line& line, std::span<const File> sources) {
  const auto source = std::ranges::find(sources, line.file, &File::path);
  if (source == sources.end()) return "";
  const std::vector<std::string_view> lines = split(source->text, '\n');
  if (line.number < 1 || line.number > lines.size()) return "";
  const std::string_view code = trim(lines[line.number - 1]);
  return code.empty() ? "" : ": " + printable(code, 100);
}

}  // namespace

Diagnostic describe_error(const Error& error, std::span<const File> sources) {
  Diagnostic diagnostic{printable(trim(error.message)), innermost_line(error.trace, sources)};
  if (const std::optional<Line>& line = diagnostic.line) {
    diagnostic.text += fmt::format(" ({}, line {}{})", printable(line->file), line->number,
                                   code_on(*line, sources));
  }
  diagnostic.excuse = excuse_for(error, diagnostic, sources);
  return diagnostic;
}

std::string describe_line(const Line& line, std::span<const File> sources) {
  return printable(line.file) + code_on(line, sources);
}

std::string_view error_line_in(std::string_view output) {
  std::string_view found;
  for (std::string_view line : split(output, '\n')) {
    line = trim(line);
    if (line.starts_with("at ") || line.starts_with('/')) {
      line.remove_prefix(std::min(line.size(), line.find("Assertion")));
    }
    if (line.starts_with("Exception in thread \"")) line.remove_prefix(line.find("\" ") + 2);
    if (contains_one_of(
            line, {"Error", "Exception", "Assertion", "what():", "terminate called", "panic"})) {
      found = line;
    }
  }
  return found;
}

Error error_of_exit(std::string_view ending, std::string_view output) {
  std::string message(error_line_in(output));
  if (message.starts_with("Assertion '")) {  // From the C++ library, not the student's own.
    message = "a container was used past its end, or while empty: " + message;
  }
  return {message.empty() ? std::string(ending) : message, std::string(output)};
}

Error error_of_compiler(std::string_view output) {
  for (const std::string_view line : split(output, '\n')) {
    for (const std::string_view mark : {"undefined reference", "error: "}) {
      const std::size_t at = line.find(mark);
      if (at == nowhere) continue;
      const std::string_view message = line.substr(mark == "error: " ? at + mark.size() : at);
      // An error inside a template is traced to the student's line on the lines before it.
      return {std::string(message), fmt::format("{}\n{}", line, output)};
    }
  }
  // A compiler that names no error was itself in trouble.
  return {std::string(output), "", Phase::loading};
}

std::string still_running(double seconds) {
  return fmt::format("was still running after {} second{}", seconds, seconds == 1 ? "" : "s");
}

std::string tried_with(std::string_view version) {
  return fmt::format("It was tried with {}.", printable(version));
}

Report report_on_load(const Diagnostic& diagnostic, std::string_view version) {
  const std::string tool = tried_with(version);
  Report report{.error_line = diagnostic.line};
  if (diagnostic.excuse) {
    report.findings = {*diagnostic.excuse + " " + tool};
    return report;
  }
  const bool is_compiled = !version.starts_with("Python") && !version.starts_with("Node");
  const std::string fault =
      fmt::format("It does not {}: {}. {}", is_compiled ? "compile" : "run", diagnostic.text, tool);
  report.checks = {{Check::Topic::start, "compiles and starts", Check::Result::failed, fault}};
  report.mistakes = {crashes};
  report.findings = {fault};
  return report;
}

}  // namespace hotpotato::check
