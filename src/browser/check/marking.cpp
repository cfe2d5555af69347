#include "browser/check/marking.hpp"

#include <functional>
#include <utility>
#include <variant>

#include "browser/check/page.hpp"
#include "check/marking/page.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"

namespace hotpotato::check {
namespace {

void send_written(std::string_view path, const std::function<void(output::Sink&)>& write) {
  std::string whole;
  output::Sink out([&](std::string_view text) { whole += text; });
  write(out);
  out.flush();
  send_file(path, whole);
}

// The entries that could be a solution.
std::vector<std::size_t> code_of(const marking::Student& student) {
  std::vector<std::size_t> code;
  for (const marking::Upload& upload : student.uploads) {
    const bool is_code = language_of(upload.path) || is_zip_name(upload.path);
    if (is_code && !is_a_test(upload.path)) code.push_back(upload.entry);
  }
  return code;
}

}  // namespace

nlohmann::json Marking::read(const nlohmann::json& entries, bool is_zip) {
  std::vector<marking::Entry> listed;
  for (const nlohmann::json& entry : entries) {
    listed.push_back({entry.at("path"), entry.at("size"), entry.at("isLink")});
  }
  download_ = marking::read_download(listed, is_zip);

  nlohmann::json students = nlohmann::json::array();
  for (const marking::Student& student : download_.students) {
    students.push_back({{"name", student.name}, {"code", code_of(student)}});
  }
  return {{"system", download_.system == nullptr ? "plain" : download_.system->name},
          {"problem", download_.problem.value_or("")},
          {"students", students}};
}

std::variant<nlohmann::json, Submission> Marking::gather(std::size_t student) {
  const Supplies& supplies = supplies_[student];
  std::vector<std::size_t> wanted;
  bool wants_zips = false;
  const auto read_entry = [&](std::size_t entry) {
    if (supplies.entries.contains(entry)) return supplies.entries.at(entry);
    wanted.push_back(entry);
    return marking::Fetched<std::string>{.problem = "It has not been read."};
  };
  const auto open_zip = [&](std::string_view zip) {
    const auto found = supplies.zips.find(zip);
    if (found != supplies.zips.end()) return found->second;
    wants_zips = true;
    send_file("", zip);
    return Files{.problem = "It has not been opened."};
  };
  marking::Student& owner = download_.students.at(student);
  marking::Work work = gather_work(owner, *download_.system, {read_entry, open_zip});
  if (!wanted.empty() || wants_zips) return nlohmann::json{{"wanted", wanted}};

  supplies_.erase(student);
  for (const File& file : work.files) {
    send_file("submissions/" + owner.folder + "/" + file.path, file.text);
  }
  return submission_of(std::move(work), owner.changes);
}

void Marking::take_entry(std::size_t student, std::size_t entry, Files file) {
  supplies_[student].entries[entry] = {file.problem ? "" : std::move(file.value.at(0).text),
                                       file.problem};
}

void Marking::take_zip(std::size_t student, const std::string& zip, Files files) {
  supplies_[student].zips[zip] = std::move(files);
}

nlohmann::json Marking::finish(const std::map<std::size_t, Checking>& checkings,
                               const marking::Scheme& scheme) {
  std::vector<Report> reports;
  reports.reserve(checkings.size());
  for (const auto& [student, checking] : checkings) reports.push_back(checking.report());
  const marking::MarkedClass marked = mark_class(download_, std::move(reports), scheme);

  const auto submission_at = [&](std::size_t index) { return checkings.at(index).submission(); };
  send_written("report.html", [&](output::Sink& out) { write_page(marked, submission_at, out); });
  send_written("marks.csv", [&](output::Sink& out) { marked.system->write_marks(marked, out); });
  for (const marking::Result& result : marked.results) {
    send_written("feedback/" + result.student.folder + ".txt",
                 [&](output::Sink& out) { write_feedback(result, scheme, out); });
  }
  return {{"tally", tally_of(marked)}};
}

}  // namespace hotpotato::check
