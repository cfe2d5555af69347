#include "browser/check/marking.hpp"

#include <functional>
#include <utility>
#include <variant>

#include "browser/check/page.hpp"
#include "check/marking/decisions.hpp"
#include "check/marking/options.hpp"
#include "check/marking/page.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"

namespace hotpotato::check {
namespace {

using nlohmann::json;

std::string text_written_by(const std::function<void(output::Sink&)>& write) {
  std::string whole;
  output::Sink out([&](std::string_view text) { whole += text; });
  write(out);
  out.flush();
  return whole;
}

void send_written(std::string_view path, const std::function<void(output::Sink&)>& write) {
  send_file(path, text_written_by(write));
}

// The page makes a zip of the files whose paths begin with "feedback.zip/".
void send_marks_and_feedback(const marking::MarkedClass& marked) {
  send_written("marks.csv", [&](output::Sink& out) { write_marks_csv(marked, out); });
  send_written("decisions.csv", [&](output::Sink& out) { write_decisions(marked, out); });
  if (marked.upload) send_file(marked.upload->path, marked.upload->text);
  for (const marking::Result& result : marked.results) {
    const std::string feedback =
        text_written_by([&](output::Sink& out) { write_feedback(result, marked.scheme, out); });
    send_file("feedback/" + result.student.folder + ".txt", feedback);
    const std::string name = name_in_feedback_zip(marked, result);
    if (!name.empty()) send_file("feedback.zip/" + name, feedback);
  }
}

json describe_decisions(const marking::Sheet& sheet) {
  json rows = json::array();
  for (const marking::TypedDecision& row : decisions_in(sheet)) {
    read_decision(row);  // It refuses a bad row now, before the page keeps it.
    rows.push_back({{"student", row.student},
                    {"id", row.id},
                    {"mark", row.mark},
                    {"outOf", row.out_of},
                    {"comment", row.comment},
                    {"work", row.work}});
  }
  return rows;
}

json describe_class(const marking::MarkedClass& marked) {
  json students = json::array();
  for (const marking::Result& result : marked.results) {
    const marking::Decision& decision = result.decision;
    students.push_back(
        {{"student", result.student.name},
         {"id", result.student.id},
         {"work", result.student.work},
         {"folder", result.report.path},
         {"mark", marking::mark_text(decision.mark)},
         {"comment", decision.comment},
         {"ourMark", marking::mark_text(mark_of(result.report, marked.scheme))},
         {"isOutdated", !decision.is_empty() && decision.work != result.student.work},
         {"needsLook", needs_a_look(result)}});
  }
  return {{"tally", tally_of(marked)},
          {"outOf", marking::mark_text(marked.scheme.scale.right)},
          {"upload", marked.upload ? marked.upload->path : ""},
          {"hasFeedbackZip", has_feedback_zip(marked)},
          {"students", students}};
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

json Marking::read(const json& entries, bool is_zip) {
  std::vector<marking::Entry> listed;
  for (const json& entry : entries) {
    listed.push_back({entry.at("path"), entry.at("size"), entry.at("isLink")});
  }
  std::vector<std::size_t> wanted;
  download_ = marking::read_download(listed, is_zip, [&](std::size_t entry) -> std::string {
    wanted.push_back(entry);
    return entries[entry].value("text", "");
  });

  json students = json::array();
  for (const marking::Student& student : download_.students) {
    students.push_back({{"name", student.name}, {"code", code_of(student)}});
  }
  const bool is_packed = listed.size() == 1 && !is_zip && is_other_archive(listed[0].path);
  return {{"system", download_.system == nullptr ? "plain" : download_.system->name},
          {"problem", download_.problem.value_or("")},
          {"notUnpacked", is_packed ? marking::not_unpacked(listed[0].path) : ""},
          {"wanted", wanted},
          {"students", students}};
}

std::variant<json, Submission> Marking::gather(std::size_t student) {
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
  if (!wanted.empty() || wants_zips) return json{{"wanted", wanted}};

  supplies_.erase(student);
  for (const File& file : work.files) {
    send_file("submissions/" + owner.folder + "/" + file.path, file.text);
  }
  return submission_of(std::move(work), owner);
}

void Marking::take_entry(std::size_t student, std::size_t entry, Files file) {
  supplies_[student].entries[entry] = {file.problem ? "" : std::move(file.value.at(0).text),
                                       file.problem};
}

void Marking::take_zip(std::size_t student, const std::string& zip, Files files) {
  supplies_[student].zips[zip] = std::move(files);
}

json Marking::take_sheet(const std::string& name, const std::string& bytes,
                         const marking::Scheme& scheme) {
  marking::Sheet sheet = marking::read_sheet(bytes, std::nullopt);
  if (holds_decisions(sheet)) return {{"decisions", describe_decisions(sheet)}};

  gradebook_ = read_gradebook(name, std::move(sheet), *download_.system);
  json columns = json::array();
  for (const marking::Column& column : gradebook_->layout.columns) {
    columns.push_back(
        {{"number", column.index + 1}, {"title", gradebook_->sheet.titles()[column.index]}});
  }
  const std::optional<marking::Column> usual = default_column(*gradebook_, scheme.title);
  return {{"columns", columns}, {"chosen", usual ? usual->index + 1 : 0}};
}

json Marking::finish(const std::map<std::size_t, Checking>& checkings, marking::Scheme scheme,
                     const json& request) {
  std::vector<marking::Decision> decisions;
  for (const json& row : request.value("decisions", json::array())) {
    decisions.push_back(
        marking::read_decision({row.at("student"), row.at("id"), row.at("mark"), row.at("outOf"),
                                row.at("comment"), row.at("work")}));
  }
  std::optional<marking::Column> column;
  if (gradebook_) {
    for (const marking::Column& one : gradebook_->layout.columns) {
      if (one.index + 1 == request.value("column", 0U)) column = one;
    }
  }
  if (column) scheme = fit_to_column(scheme, *column);

  std::vector<Report> reports;
  reports.reserve(checkings.size());
  for (const auto& [student, checking] : checkings) reports.push_back(checking.report());
  marking::MarkedClass marked = mark_class(download_, std::move(reports), scheme);
  apply_decisions(marked, decisions);
  if (column) fill_gradebook(marked, *gradebook_, *column, request.value("replacesMarks", false));

  const bool is_quick = request.value("isQuick", false);
  const auto submission_at = [&](std::size_t index) {
    return is_quick ? Submission() : checkings.at(index).submission();
  };
  send_written("report.html", [&](output::Sink& out) { write_page(marked, submission_at, out); });
  if (!is_quick) send_marks_and_feedback(marked);
  return describe_class(marked);
}

}  // namespace hotpotato::check
