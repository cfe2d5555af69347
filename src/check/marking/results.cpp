#include "check/marking/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/marking/systems/system.hpp"
#include "check/report/writers.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {

std::string number_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string tally_of(const MarkedClass& marked) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count_if(
        marked.results, [&](const Result& result) { return result.report.verdict() == verdict; });
  };
  return fmt::format("{} from {}: {} pass, {} fail, {} unchecked",
                     number_of(marked.results.size(), "student"), marked.system->title,
                     count(Verdict::pass), count(Verdict::fail), count(Verdict::unchecked));
}

std::string remark_of(const Report& report) {
  if (!report.mistakes.empty()) return fmt::to_string(fmt::join(report.mistakes, ", "));
  if (report.verdict() == Verdict::pass || report.findings.empty()) return "";
  return report.findings.front();
}

std::vector<std::string> notes_of(const Student& student) {
  std::vector<std::string> notes;
  if (student.attempts > 1) {
    notes.push_back(fmt::format("This is the latest of {} attempts.", student.attempts));
  }
  for (const std::string& path : student.changes.set_aside) {
    notes.push_back(fmt::format("An earlier copy, {}, was left out.", path));
  }
  notes.insert(notes.end(), student.changes.notes.begin(), student.changes.notes.end());
  return notes;
}

void write_result_lines(const MarkedClass& marked, output::Sink& out) {
  if (!marked.warning.empty()) out.print("{}\n\n", marked.warning);
  std::size_t name_width = 0;
  std::size_t id_width = 0;
  std::size_t mark_width = 0;
  const auto shown_id = [](const Student& student) {
    return student.folder.ends_with("_" + student.id) ? student.id + "  " : "";
  };
  for (const auto& [student, report, mark] : marked.results) {
    name_width = std::max(name_width, display_width(student.name));
    id_width = std::max(id_width, shown_id(student).size());
    mark_width = std::max(mark_width, mark_text(mark).size());
  }
  for (const auto& [student, report, mark] : marked.results) {
    const std::string line =
        fmt::format("{}  {}{:9}  {:>{}}  {}{}", pad(student.name, name_width),
                    pad(shown_id(student), id_width), verdict_of(report), mark_text(mark),
                    mark_width, student.is_late ? "(late) " : "", remark_of(report));
    out.print("{}\n", trim(line));
  }
}

void write_results_json(const MarkedClass& marked, output::Sink& out) {
  using output::json_string;
  out.print(R"({{"system":"{}",)", marked.system->name);
  if (!marked.warning.empty()) out.print(R"("warning":{},)", json_string(marked.warning));
  out.write(R"("students":[)");
  std::string_view separator;
  for (const auto& [student, report, mark] : marked.results) {
    std::vector<std::string> notes = notes_of(student);
    std::ranges::transform(notes, notes.begin(), json_string);
    out.print(R"({}{{"student":{},"id":{},"late":{},"mark":{},{},"notes":[{}]}})", separator,
              json_string(student.name), json_string(student.id), student.is_late,
              mark ? mark_text(mark) : "null", json_members_of(report), fmt::join(notes, ","));
    separator = ",";
  }
  out.write(R"(],"left_out":[)");
  separator = "";
  for (const LeftOut& one : marked.left_out) {
    out.print(R"({}{{"path":{},"reason":{}}})", separator, json_string(one.path),
              json_string(one.reason));
    separator = ",";
  }
  out.write("]}\n");
}

void write_feedback(const Result& result, const Scheme& scheme, output::Sink& out) {
  out.print("{}\n", scheme.title);
  if (result.mark) {
    out.print("Mark: {} of {}\n\n", mark_text(result.mark), mark_text(scheme.scale.right));
  } else {
    out.write("No mark yet: your teacher needs to look at this work.\n\n");
  }
  Report report = result.report;
  report.path = result.student.name;
  write_text({&report, 1}, out);
  const std::vector<std::string> notes = notes_of(result.student);
  if (!notes.empty()) out.print("\n{}\n", fmt::join(notes, "\n"));
}

}  // namespace hotpotato::check::marking
