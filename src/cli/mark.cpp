// The options of `mark`, and its results on the standard streams.

#include <algorithm>
#include <atomic>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "check/check.hpp"
#include "check/marking/decisions.hpp"
#include "check/marking/disk/download_reader.hpp"
#include "check/marking/disk/out_folder.hpp"
#include "check/marking/gradebook.hpp"
#include "check/marking/options.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"
#include "check/running/interruption.hpp"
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

namespace marking = check::marking;

constexpr input::Option out_option{"out", "FOLDER", "where to write the files (default marked)"};

constexpr input::Option gradebook_option{"gradebook", "FILE",
                                         "your gradebook's export, to be filled in"};
constexpr input::Option column_option{"column", "TITLE|NUMBER", "the export's column of marks"};
constexpr input::Option replace_option{"replace-marks", "", "replace marks that the export has"};
constexpr input::Option decisions_option{"decisions", "FILE", "a decisions.csv that you filled in"};
constexpr input::Option encoding_option{"encoding", "NAME",
                                        "the encoding of those two files, if it is not UTF-8"};

// It is all read before anybody is checked, so that a mistake in it costs no waiting.
struct TeachersInput {
  marking::Scheme scheme;
  std::optional<marking::Gradebook> gradebook{};
  std::optional<marking::Column> column{};
  std::vector<marking::Decision> decisions{};
};

TeachersInput read_teachers_input(const input::Arguments& arguments,
                                  const check::Exercise& exercise, const marking::System& system) {
  for (const input::Option& option : {column_option, replace_option}) {
    if (arguments.has(option) && !arguments.has(gradebook_option)) {
      throw BadInput("--{} goes with --gradebook", option.name);
    }
  }
  const input::FileReader files = real_files(StandardInput::free);
  const std::optional<std::string> encoding(arguments[encoding_option]);
  const auto read_file = [&](const input::Option& option, const auto& take_sheet) {
    const std::optional<std::string_view> path = arguments[option];
    if (!path) return;
    const std::string bytes = files.bytes(*path);
    try {
      take_sheet(marking::read_sheet(bytes, encoding));
    } catch (const BadInput& cause) {
      throw BadInput("{}: {}", quote(*path), cause.what());
    }
  };

  TeachersInput given{marking::read_scheme(arguments, exercise)};
  read_file(gradebook_option, [&](marking::Sheet sheet) {
    given.gradebook = read_gradebook(*arguments[gradebook_option], std::move(sheet), system);
    given.column = choose_column(*given.gradebook, arguments[column_option], given.scheme.title);
    given.scheme = fit_to_column(given.scheme, *given.column);
  });
  read_file(decisions_option, [&](const marking::Sheet& sheet) {
    for (const marking::TypedDecision& typed : decisions_in(sheet)) {
      given.decisions.push_back(read_decision(typed));
    }
  });
  return given;
}

std::vector<check::Report> check_students(marking::Download& download,
                                          const marking::Fetcher& fetcher,
                                          const check::Exercise& exercise,
                                          const check::Sandbox& sandbox) {
  // What the students' own zips hold is known only when they are opened.
  std::atomic<std::uint64_t> unpacked_bytes = 0;
  const auto is_too_large = [&] { return unpacked_bytes > marking::most_download_bytes; };
  const auto load = [&](std::size_t index) {
    if (is_too_large()) return check::Submission{.problem = marking::too_large()};
    marking::Student& student = download.students[index];
    marking::Work work = gather_work(student, *download.system, fetcher);
    for (const check::File& file : work.files) unpacked_bytes += file.text.size();
    return submission_of(std::move(work), student);
  };
  ProgressBar bar;
  auto reports = check_all(download.students.size(), load, exercise, sandbox,
                           [&](double done) { bar.show(done); });
  if (is_too_large()) throw BadInput("{}", marking::too_large());
  return reports;
}

marking::MarkedClass mark_into_folder(const input::Arguments& arguments, std::string_view folder) {
  const check::Exercise exercise = check::read_exercise(arguments);
  const marking::DownloadReader reader(arguments.names().front());
  marking::Download download = reader.download();
  const TeachersInput given = read_teachers_input(arguments, exercise, *download.system);
  const check::Sandbox sandbox = sandbox_for(arguments);

  const check::DeferredSignals signals;
  marking::OutFolder out_folder(folder);
  std::vector<check::Report> reports =
      check_students(download, reader.fetcher(), exercise, sandbox);
  marking::MarkedClass marked = mark_class(std::move(download), std::move(reports), given.scheme);
  if (arguments.has(unconfined_option)) {
    marked.notices.emplace_back(
        "The students' code ran unconfined, so it could have read a classmate's work or changed "
        "these marks.");
  }
  apply_decisions(marked, given.decisions);
  if (given.gradebook) {
    fill_gradebook(marked, *given.gradebook, *given.column, arguments.has(replace_option));
  }
  out_folder.fill(marked, reader.fetcher());
  return marked;
}

void write_closing_notes(const marking::MarkedClass& marked, std::string_view folder) {
  write_note(tally_of(marked));
  const auto strays = std::ranges::count(marked.left_out, true, &marking::LeftOut::may_be_work);
  if (strays > 0) {
    write_note(fmt::format("left out {} whose name does not say whose it is, such as {}",
                           marking::number_of(strays, "file"), marked.left_out.front().path));
  }
  for (const std::vector<std::size_t>& group : marked.same_code) {
    std::vector<std::string> names;
    names.reserve(group.size());
    for (const std::size_t index : group) names.push_back(marked.results[index].student.name);
    write_note(marking::some_of(std::move(names)) + " handed in the very same code");
  }

  const std::filesystem::path shown = check::printable(folder, 4096);
  const auto path_of = [&](std::string_view name) { return (shown / name).native(); };
  if (const auto needy = std::ranges::count_if(marked.results, marking::needs_a_look); needy > 0) {
    write_note(fmt::format(
        "look at {}; type what you decide into {}, and mark again with --decisions and a new --out",
        marking::number_of(needy, "student"), path_of("decisions.csv")));
  }
  const auto has_other_mark = [](const marking::Result& result) {
    return result.mark &&
           marking::read_mark(result.standing_mark).value_or(*result.mark) != result.mark;
  };
  if (std::ranges::any_of(marked.results, has_other_mark)) {
    write_note("if students have handed in again, --replace-marks gives them their new marks");
  }
  // The warning itself may have scrolled away by now.
  write_note(marked.warning.empty()
                 ? fmt::format("open {}; the marks are in {}", path_of("report.html"),
                               path_of(marked.upload ? marked.upload->path : "marks.csv"))
                 : fmt::format("read the warning at the top of {} before you use the marks",
                               path_of("report.html")));
}

int run_mark(const input::Arguments& arguments) {
  const Format format = arguments.format();
  if (arguments.names().size() != 1) {
    throw BadInput("give one zip or folder for the whole class, as in 'hotpotato mark class.zip'");
  }
  const std::string_view folder = arguments[out_option].value_or("marked");
  const marking::MarkedClass marked = mark_into_folder(arguments, folder);

  output::Sink out(write_output);
  if (format != Format::text) std::ranges::for_each(marked.notices, write_note);
  if (format == Format::json) {
    write_results_json(marked, out);
  } else if (format == Format::csv) {
    write_marks_csv(marked, out);
  } else {
    write_result_lines(marked, out);
  }
  out.flush();
  write_closing_notes(marked, folder);
  return 0;
}

}  // namespace

Runner mark_runner() {
  static const input::Command mark{
      .name = "mark",
      .summary = "mark a class from its download, for the gradebook",
      .operands = "DOWNLOAD",
      .options = input::joined({check::exercise_options(),
                                {marking::marks_option, marking::title_option, gradebook_option,
                                 column_option, replace_option, decisions_option, encoding_option,
                                 out_option, unconfined_option, option::format}}),
      .formats = {Format::text, Format::json, Format::csv},
      .examples = {"mark submissions.zip --gradebook grades.csv",
                   "mark handed-in --counts every --marks 5,3,0",
                   "mark submissions.zip --timed --title 'Homework 3' --out hw3"}};
  return {mark, run_mark};
}

}  // namespace hotpotato::cli
