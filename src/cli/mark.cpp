// The options of `mark`, and its results on the standard streams.

#include <algorithm>
#include <atomic>
#include <utility>

#include "check/check.hpp"
#include "check/marking/disk/download_reader.hpp"
#include "check/marking/disk/out_folder.hpp"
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
    return submission_of(std::move(work), student.changes);
  };
  ProgressBar bar;
  auto reports = check_all(download.students.size(), load, exercise, sandbox,
                           [&](double done) { bar.show(done); });
  if (is_too_large()) throw BadInput("{}", marking::too_large());
  return reports;
}

marking::MarkedClass mark_into_folder(const input::Arguments& arguments, std::string_view folder) {
  const check::Exercise exercise = check::read_exercise(arguments);
  const marking::Scheme scheme = marking::read_scheme(arguments, exercise);
  const marking::DownloadReader reader(arguments.names().front());
  marking::Download download = reader.download();
  const check::Sandbox sandbox = sandbox_for(arguments);

  const check::DeferredSignals signals;
  marking::OutFolder out_folder(folder);
  std::vector<check::Report> reports =
      check_students(download, reader.fetcher(), exercise, sandbox);
  marking::MarkedClass marked = mark_class(std::move(download), std::move(reports), scheme);
  marked.ran_unconfined = arguments.has(unconfined_option);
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
  const std::filesystem::path shown = check::printable(folder, 4096);
  // The warning itself may have scrolled away by now.
  write_note(marked.warning.empty()
                 ? fmt::format("open {}; the marks are in {}", (shown / "report.html").native(),
                               (shown / "marks.csv").native())
                 : fmt::format("read the warning at the top of {} before you use the marks",
                               (shown / "report.html").native()));
}

int run_mark(const input::Arguments& arguments) {
  const Format format = arguments.format();
  if (arguments.names().size() != 1) {
    throw BadInput("give one zip or folder for the whole class, as in 'hotpotato mark class.zip'");
  }
  const std::string_view folder = arguments[out_option].value_or("marked");
  const marking::MarkedClass marked = mark_into_folder(arguments, folder);

  output::Sink out(write_output);
  if (format != Format::text && !marked.warning.empty()) write_note(marked.warning);
  if (format == Format::json) {
    write_results_json(marked, out);
  } else if (format == Format::csv) {
    marked.system->write_marks(marked, out);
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
                                {marking::marks_option, marking::title_option, out_option,
                                 unconfined_option, option::format}}),
      .formats = {Format::text, Format::json, Format::csv},
      .examples = {"mark submissions.zip", "mark handed-in --counts every --marks 5,3,0",
                   "mark submissions.zip --timed --title 'Homework 3' --out hw3"}};
  return {mark, run_mark};
}

}  // namespace hotpotato::cli
