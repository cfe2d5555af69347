#include "check/report/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "check/report/causes.hpp"
#include "check/submission/notebook.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Every trace has the innermost call first, as `hw.js:7`, but for Python's own, which has it last,
// as `hw.py", line 7`.
std::optional<Line> innermost_line(std::string_view trace, std::span<const File> sources,
                                   bool is_supplied) {
  std::optional<Line> innermost;
  std::size_t least_depth = nowhere;
  for (const File& source : sources) {
    if (source.is_supplied != is_supplied) continue;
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

std::string_view code_on(const Line& line, std::span<const File> sources) {
  const auto source = std::ranges::find(sources, line.file, &File::path);
  if (source == sources.end()) return "";
  const std::vector<std::string_view> lines = split(source->text, '\n');
  if (line.number < 1 || line.number > lines.size()) return "";
  return trim(lines[line.number - 1]);
}

std::optional<CellLine> cell_of(const Line& line, std::span<const File> sources) {
  const auto source = std::ranges::find(sources, line.file, &File::path);
  if (source == sources.end() || !is_notebook(source->path)) return std::nullopt;
  return cell_line_of(source->text, line.number);
}

// A name with a capital that no file declares is, as a rule, a class that the course supplies.
bool is_missing_class(std::string_view name, std::span<const File> sources) {
  if (name.empty() || name.front() < 'A' || name.front() > 'Z') return false;
  for (const File& source : sources) {
    for (const std::string_view keyword : {"class", "struct", "interface"}) {
      if (has_name(source.text, fmt::format("{} {}", keyword, name))) return false;
    }
  }
  return true;
}

// The language's own cause, made more exact by what the sources show. `code` is on its line.
Cause exact_cause(const Error& error, std::string_view code, std::span<const File> sources) {
  if (error.cause == Cause::unknown_name && is_missing_class(error.name, sources)) {
    return Cause::missing;
  }
  if (error.cause == Cause::does_not_compile && !is_utf8(code)) return Cause::not_utf8;
  const bool is_on_purpose =
      has_name(code, "raise") || has_name(code, "throw") || has_name(code, "assert");
  return error.cause == Cause::crash && is_on_purpose ? Cause::raised : error.cause;
}

// A process that died has left only text, in which the exception's type comes first.
Cause cause_of_exception(std::string_view message) {
  constexpr auto types = std::to_array<std::pair<std::string_view, Cause>>({
      {"ModuleNotFoundError:", Cause::missing},
      {"ImportError:", Cause::missing},
      {"FileNotFoundError:", Cause::missing},
      {"Error: Cannot find module", Cause::missing},
      {"Error [ERR_MODULE_NOT_FOUND]", Cause::missing},
      {"java.lang.NoClassDefFoundError", Cause::missing},
      {"java.io.FileNotFoundException", Cause::missing},
      {"PermissionError:", Cause::confined},
      {"java.awt.HeadlessException", Cause::needs_screen},
      {"SyntaxError: Missing parentheses in call", Cause::python_2},
  });
  for (const auto& [type, cause] : types) {
    if (message.starts_with(type)) return cause;
  }
  return Cause::crash;
}

std::string place_and_code(const Line& line, bool with_number, std::span<const File> sources) {
  std::string text = printable(line.file);
  if (const std::optional<CellLine> place = cell_of(line, sources)) {
    text += fmt::format(", cell {}, line {}", place->cell, place->line);
  } else if (with_number) {
    text += fmt::format(", line {}", line.number);
  }
  const std::string_view code = code_on(line, sources);
  return code.empty() ? text : text + ": " + printable(code, 100);
}

}  // namespace

Diagnostic describe_error(const Error& error, std::span<const File> sources) {
  const std::optional<Line> own = innermost_line(error.trace, sources, /*is_supplied=*/false);
  const std::optional<Line> line =
      own ? own : innermost_line(error.trace, sources, /*is_supplied=*/true);
  std::string text = printable(trim(error.message));
  if (line) text += fmt::format(" ({})", place_and_code(*line, /*with_number=*/true, sources));
  if (const auto freeing = innermost_line(error.freed, sources, /*is_supplied=*/false)) {
    text += fmt::format(", which this line had freed ({})",
                        place_and_code(*freeing, /*with_number=*/true, sources));
  }
  Cause cause = exact_cause(error, line ? code_on(*line, sources) : "", sources);
  if (line && !own && !excuse_for(cause, text)) cause = Cause::not_loaded;  // It is the course's.
  return {text, line, excuse_for(cause, text), cause};
}

std::vector<Offer> offers_for(const Diagnostic& diagnostic) {
  if (diagnostic.cause != Cause::missing) return {};
  return {{"If the course supplies it to everybody", {{"with", "PATH"}}}};
}

std::string describe_line(const Line& line, std::span<const File> sources) {
  return place_and_code(line, /*with_number=*/false, sources);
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
  return {message.empty() ? std::string(ending) : message, std::string(output),
          cause_of_exception(message)};
}

std::string still_running(double seconds) {
  return fmt::format("was still running after {} second{}", seconds, seconds == 1 ? "" : "s");
}

std::string tried_with(std::string_view version) {
  return fmt::format("It was tried with {}.", printable(version));
}

std::string excuse_for_stray_file(const Diagnostic& diagnostic) {
  return fmt::format(
      "A file that may be no part of the solution has an error: {}. Mend that file, or leave it "
      "out.",
      diagnostic.text);
}

Report report_on_load(const Diagnostic& diagnostic, std::string_view version) {
  const std::string tool = tried_with(version);
  Report report{.error_line = diagnostic.line};
  if (diagnostic.excuse) {
    report.findings = {*diagnostic.excuse + " " + tool};
    report.offers = offers_for(diagnostic);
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
