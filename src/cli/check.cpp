// `check`, and its reports on the standard streams.

#include "check/check.hpp"

#include <algorithm>
#include <filesystem>

#include "check/marking/gradescope.hpp"
#include "check/marking/options.hpp"
#include "check/report/writers.hpp"
#include "check/running/interruption.hpp"
#include "check/submission/disk.hpp"
#include "check/words.hpp"
#include "cli/commands.hpp"
#include "cli/confinement.hpp"
#include "cli/progress_bar.hpp"
#include "cli/streams.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"
#include "input/options.hpp"

namespace hotpotato::cli {
namespace {

constexpr input::Option score_option{"marks", "RIGHT,NEAR,WRONG",
                                     "with --format gradescope, score as the command mark does"};

std::optional<check::marking::Scheme> scheme_of(const input::Arguments& arguments,
                                                const check::Exercise& exercise) {
  const bool is_for_gradescope = arguments.format() == Format::gradescope;
  if (arguments.has(score_option) && !is_for_gradescope) {
    throw BadInput("--marks goes with --format gradescope; to mark a class, use 'hotpotato mark'");
  }
  if (!is_for_gradescope || !check::with_exercise(arguments).has(score_option)) return std::nullopt;
  return check::marking::read_scheme(arguments, exercise);
}

void check_paths(const input::Arguments& arguments, const check::Exercise& exercise) {
  const std::vector<std::string>& paths = arguments.names();
  if (paths.empty() && !exercise.command) {
    throw BadInput("say what to check: a file or a folder, as in 'hotpotato check hw.py'");
  }
  std::error_code missing;
  if (paths.size() == 1 && !std::filesystem::exists(paths.front(), missing)) {
    throw BadInput("there is no file or folder {}", quote(paths.front()));
  }
  if (paths.size() > 1 && arguments.format() == Format::gradescope) {
    throw BadInput("--format gradescope is for one submission; give its folder, or use csv");
  }
}

std::vector<check::Report> reports_on(const std::vector<std::string>& paths,
                                      const check::Exercise& exercise,
                                      const check::Sandbox& sandbox) {
  const check::DeferredSignals signals;
  std::set<std::filesystem::path> real_paths;
  std::error_code missing;  // That is reported when its turn comes.
  for (const std::string& path : paths) {
    real_paths.insert(std::filesystem::canonical(path, missing));
  }
  const auto load = [&](std::size_t index) {
    if (paths.empty()) return check::read_for_command(check::shell_words(*exercise.command));
    return check::read_submission(paths[index], real_paths);
  };
  ProgressBar bar;
  const auto show_progress = [&](double done) {
    if (paths.size() > 1) bar.show(done);
  };
  const std::vector<std::string> titles = paths.empty() ? std::vector{*exercise.command} : paths;
  std::vector<check::Report> reports =
      check::check_all(titles.size(), load, exercise, sandbox, show_progress);
  for (std::size_t index = 0; index < titles.size(); ++index) {
    reports[index].path = check::printable(titles[index], 4096);
  }
  return reports;
}

int run_check(const input::Arguments& arguments) {
  const Format format = arguments.format();
  const check::Exercise exercise = check::read_exercise(arguments);
  check_paths(arguments, exercise);
  const std::optional<check::marking::Scheme> scheme = scheme_of(arguments, exercise);
  const check::Sandbox sandbox = sandbox_for(arguments);
  const std::vector<check::Report> reports = reports_on(arguments.names(), exercise, sandbox);

  output::Sink out(write_output);
  if (format == Format::json) {
    check::write_json(reports, out);
  } else if (format == Format::csv) {
    check::write_csv(reports, out);
  } else if (format == Format::gradescope) {
    check::marking::write_gradescope(reports.front(), scheme, out);
  } else {
    check::write_text(reports, out);
  }
  out.flush();
  const auto passes = std::ranges::count(reports, check::Verdict::pass, &check::Report::verdict);
  return passes == std::ssize(reports) ? 0 : 1;
}

}  // namespace

Runner check_runner() {
  static const input::Command check{
      .name = "check",
      .summary = "check homework solutions, and explain their mistakes",
      .operands = "SUBMISSION...",
      .options = input::joined(
          {check::exercise_options(), {score_option, unconfined_option, option::format}}),
      .formats = {Format::text, Format::json, Format::csv, Format::gradescope},
      .examples = {"check hw.py", "check josephus.c --counts every --seats-from 1",
                   "check handed-in/* --timed --format csv", "check --run 'ruby hw.rb'"}};
  return {check, run_check};
}

}  // namespace hotpotato::cli
