#pragma once

// An error of a submission: where it is, and whose fault.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/report/error.hpp"
#include "check/report/report.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

struct Diagnostic {
  std::string text;  ///< The message, with the innermost of the student's lines.
  std::optional<Line> line{};
  std::optional<std::string> excuse{};  ///< Why it may not be the student's fault, with the cure.
  Cause cause = Cause::crash;
};

Diagnostic describe_error(const Error& error, std::span<const File> sources);

/// The options that might cure the error.
std::vector<Offer> offers_for(const Diagnostic& diagnostic);

/// "hw.py: names.pop(holder)", or "hw.ipynb, cell 2, line 4: names.pop(holder)".
std::string describe_line(const Line& line, std::span<const File> sources);

/// The last line of a program's output that names an error, or nothing.
std::string_view error_line_in(std::string_view output);

/// The error of a process that has died. `ending`, such as "Segmentation fault", serves if its
/// output names none.
Error error_of_exit(std::string_view ending, std::string_view output);

/// "was still running after 5 seconds"
std::string still_running(double seconds);

/// "It was tried with Python 3.11.2."
std::string tried_with(std::string_view version);

/// For an error in a file that the rest of the work does not seem to use.
std::string excuse_for_stray_file(const Diagnostic& diagnostic);

/// The report on code that does not compile or load with `version`, such as "Python 3.11.2".
Report report_on_load(const Diagnostic& diagnostic, std::string_view version);

}  // namespace hotpotato::check
