#include "check/marking/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/marking/systems/system.hpp"
#include "check/report/writers.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

std::string json_texts(std::vector<std::string> texts) {
  std::ranges::transform(texts, texts.begin(), output::json_string);
  return fmt::format("[{}]", fmt::join(texts, ","));
}

std::vector<std::string> ids_with_same_code(const MarkedClass& marked, const Result& result) {
  std::vector<std::string> ids;
  if (!result.same_code) return ids;
  for (const std::size_t index : marked.same_code[*result.same_code]) {
    if (&marked.results[index] != &result) ids.push_back(marked.results[index].student.id);
  }
  return ids;
}

// The teacher has seen to the student, here or in the gradebook.
bool is_settled(const Result& result) {
  return !result.decision.is_empty() || !result.standing_mark.empty();
}

// A requirement that the student's own slip kept us from testing has no remark.
bool is_beyond_us(const Check& check) {
  return check.topic == Check::Topic::dialog && check.result == Check::Result::not_tested &&
         !check.remark.empty();
}

}  // namespace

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
  notes.insert(notes.end(), student.repairs.begin(), student.repairs.end());
  return notes;
}

Need need_of(const Result& result) {
  const Report& report = result.report;
  if (!result.mark && result.standing_mark.empty()) return Need::no_mark;
  if (!loose_ends_of(result).empty()) return Need::loose_end;
  if (report.verdict() == Verdict::pass) return Need::none;
  const bool plays_the_game =
      report.is_near() || (report.has_failed(Check::Topic::dialog) && report.passed() > 0);
  return is_settled(result) || plays_the_game ? Need::lost_marks : Need::doubtful_mark;
}

std::string loose_ends_of(const Result& result) {
  std::vector<std::string> sentences = result.looks;
  if (!result.student.comment.empty() && !is_settled(result)) {
    sentences.emplace_back("The student left a comment.");
  }
  if (result.mark && std::ranges::any_of(result.report.checks, is_beyond_us) &&
      !is_settled(result)) {
    sentences.emplace_back("It earned nothing for what we could not judge. Play it by hand.");
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string name_in_feedback_zip(const MarkedClass& marked, const Result& result) {
  const bool is_old_news = result.mark && result.standing_mark == mark_text(result.mark) &&
                           result.decision.comment.empty();
  if (marked.system->feedback_name == nullptr || is_old_news) return "";
  return marked.system->feedback_name(result.student);
}

bool has_feedback_zip(const MarkedClass& marked) {
  return std::ranges::any_of(marked.results, [&](const Result& result) {
    return !name_in_feedback_zip(marked, result).empty();
  });
}

std::string how_to_give_back(const MarkedClass& marked) {
  const System& system = *marked.system;
  if (system.layout_of == nullptr || marked.is_anonymous) return "The marks are in marks.csv.";
  std::string steps =
      marked.upload ? fmt::format("To upload {} to {}, {}.", marked.upload->path, system.title,
                                  system.how_to_import)
                    : fmt::format(
                          "The marks are in marks.csv. For a file to upload, give your own export "
                          "too: in {}, {}.",
                          system.title, system.how_to_export);
  if (system.feedback_name == nullptr) return steps;

  std::vector<std::string> without_name;
  for (const Result& result : marked.results) {
    if (system.feedback_name(result.student).empty()) without_name.push_back(result.student.name);
  }
  if (has_feedback_zip(marked)) {
    steps += fmt::format(" To send feedback.zip, {}.", system.how_to_send_feedback);
  }
  if (!without_name.empty()) {
    steps += fmt::format(" {} takes no feedback in bulk for {}; it is in the folder feedback.",
                         system.title, some_of(without_name));
  }
  return steps;
}

void write_result_lines(const MarkedClass& marked, output::Sink& out) {
  for (const std::string& notice : marked.notices) out.print("{}\n\n", notice);
  std::size_t name_width = 0;
  std::size_t id_width = 0;
  std::size_t mark_width = 0;
  const auto shown_id = [](const Student& student) {
    return student.folder.ends_with("_" + student.id) ? student.id + "  " : "";
  };
  for (const Result& result : marked.results) {
    name_width = std::max(name_width, display_width(result.student.name));
    id_width = std::max(id_width, shown_id(result.student).size());
    mark_width = std::max(mark_width, mark_text(result.mark).size());
  }
  for (const Result& result : marked.results) {
    const Student& student = result.student;
    const std::string loose_ends = loose_ends_of(result);
    const std::string line =
        fmt::format("{}  {}{:9}  {:>{}}  {}{}{}", pad(student.name, name_width),
                    pad(shown_id(student), id_width), verdict_of(result.report),
                    mark_text(result.mark), mark_width, student.is_late ? "(late) " : "",
                    result.decision.is_empty() ? "" : "(decided) ",
                    loose_ends.empty() ? remark_of(result.report) : "Needs a look: " + loose_ends);
    out.print("{}\n", trim(line));
  }
}

void write_marks_csv(const MarkedClass& marked, output::Sink& out) {
  using output::csv_cell;
  out.write("student,verdict,mark,mistakes,id\n");
  for (const Result& result : marked.results) {
    out.print("{},{},{},{},{}\n", csv_cell(result.student.name), verdict_of(result.report),
              mark_text(result.mark), fmt::join(result.report.mistakes, " "),
              csv_cell(result.student.id));
  }
}

void write_results_json(const MarkedClass& marked, output::Sink& out) {
  using output::json_string;
  out.print(R"({{"system":"{}",)", marked.system->name);
  if (!marked.warning.empty()) out.print(R"("warning":{},)", json_string(marked.warning));
  out.print(R"("notices":{},"students":[)", json_texts(marked.notices));
  std::string_view separator;
  for (const Result& result : marked.results) {
    const Student& student = result.student;
    std::vector<std::string> notes = notes_of(student);
    if (!student.comment.empty()) notes.push_back("The student's comment: " + student.comment);
    notes.insert(notes.end(), result.looks.begin(), result.looks.end());
    out.print(R"({}{{"student":{},"id":{},"late":{},"mark":{},{},"notes":{},)", separator,
              json_string(student.name), json_string(student.id), student.is_late,
              result.mark ? mark_text(result.mark) : "null", json_members_of(result.report),
              json_texts(notes));
    out.print(R"("decided":{},"same_as":{}}})", !result.decision.is_empty(),
              json_texts(ids_with_same_code(marked, result)));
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
  // A student must not read one mark here and another in the gradebook.
  const std::string& standing = result.standing_mark;
  const std::string mark = standing.empty() ? mark_text(result.mark) : standing;
  if (mark.empty()) {
    out.write("No mark yet: your teacher needs to look at this work.\n\n");
  } else if (read_mark(mark)) {
    out.print("Mark: {} of {}\n\n", mark, mark_text(scheme.scale.right));
  } else {
    out.print("Mark: {}\n\n", mark);
  }
  if (!result.decision.comment.empty()) {
    out.print("Your teacher's comment: {}\n\n", result.decision.comment);
  }
  if (result.decision.mark || mark != mark_text(result.mark)) {
    out.write("Your teacher decided this mark. The automatic check follows.\n\n");
  }
  Report report = result.report;
  report.path = result.student.name;
  write_text({&report, 1}, out);
  const std::vector<std::string> notes = notes_of(result.student);
  if (!notes.empty()) out.print("\n{}\n", fmt::join(notes, "\n"));
}

}  // namespace hotpotato::check::marking
