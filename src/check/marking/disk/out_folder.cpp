#include "check/marking/disk/out_folder.hpp"

#include <zip.h>

#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <tuple>
#include <utility>

#include "check/marking/decisions.hpp"
#include "check/marking/page.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"
#include "check/running/interruption.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {

OutFolder::OutFolder(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  is_new_ = create_directories(path_, error);
  const bool is_free = !error && is_empty(path_, error);
  if (error) {
    throw BadInput("the folder {} cannot be made: {}; choose another with --out",
                   quote(path_.native()), error.message());
  }
  if (!is_free) {
    // It may hold the only copy of the teacher's decisions, so we do not say to remove it.
    throw BadInput("the folder {} has files in it; choose another with --out",
                   quote(path_.native()));
  }
}

OutFolder::~OutFolder() {
  if (is_finished_) return;
  std::error_code ignored;
  if (is_begun_) {
    for (const char* name : {"submissions", "feedback", "feedback.zip", "report.html",
                             "decisions.csv", ".unfinished"}) {
      remove_all(path_ / name, ignored);
    }
    if (!upload_name_.empty()) remove(path_ / upload_name_, ignored);
  }
  if (is_new_) remove(path_, ignored);
}

void OutFolder::write(const std::filesystem::path& name,
                      const std::function<void(output::Sink&)>& write_text) const {
  const std::filesystem::path path = path_ / name;
  create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  output::Sink out([&](std::string_view text) {
    if (!(file << text).flush()) {
      throw std::system_error(errno, std::generic_category(),
                              "cannot write " + quote(path.native()));
    }
  });
  write_text(out);
  out.flush();
}

void OutFolder::write_feedback_zip(const MarkedClass& marked) const {
  const std::filesystem::path path = path_ / "feedback.zip";
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(path.c_str(), ZIP_CREATE, nullptr),
                                                   zip_discard);
  const auto require = [&](bool is_done) {
    if (is_done) return;
    throw std::system_error(EIO, std::generic_category(), "cannot write " + quote(path.native()));
  };
  require(archive != nullptr);
  for (const Result& result : marked.results) {
    const std::string name = name_in_feedback_zip(marked, result);
    if (name.empty()) continue;
    const std::filesystem::path text = path_ / "feedback" / (result.student.folder + ".txt");
    zip_source_t* source = zip_source_file(archive.get(), text.c_str(), 0, -1);
    const bool is_added = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) >= 0;
    if (!is_added) zip_source_free(source);
    require(is_added);
  }
  // libzip writes no file for a zip with nothing in it.
  require(zip_close(archive.get()) == 0);
  std::ignore = archive.release();
}

void OutFolder::fill(const MarkedClass& marked, const Fetcher& fetcher) {
  // Another run may have been given the same folder while this one was checking.
  if (!create_directory(path_ / "submissions")) {
    throw BadInput("another run has written to {}; choose another folder with --out",
                   quote(path_.native()));
  }
  is_begun_ = true;

  const auto save_student = [&](std::size_t index) {
    throw_if_interrupted();
    const Result& result = marked.results[index];
    write("feedback/" + result.student.folder + ".txt",
          [&](output::Sink& out) { write_feedback(result, marked.scheme, out); });
    Work work = gather_work(result.student, *marked.system, fetcher);
    const std::filesystem::path folder = "submissions/" + result.student.folder;
    create_directory(path_ / folder);
    for (const File& file : work.files) {
      write(folder / file.path, [&](output::Sink& out) { out.write(file.text); });
    }
    try {
      Student known_already;
      return submission_of(std::move(work), known_already);
    } catch (const BadInput&) {
      return Submission{};  // The student's report has the cause.
    }
  };
  write("report.html", [&](output::Sink& out) { write_page(marked, save_student, out); });
  write_feedback_zip(marked);
  write("decisions.csv", [&](output::Sink& out) { write_decisions(marked, out); });
  if (marked.upload) {
    upload_name_ = marked.upload->path;
    write(upload_name_, [&](output::Sink& out) { out.write(marked.upload->text); });
  }
  write(".unfinished", [&](output::Sink& out) { write_marks_csv(marked, out); });
  rename(path_ / ".unfinished", path_ / "marks.csv");
  is_finished_ = true;
}

}  // namespace hotpotato::check::marking
