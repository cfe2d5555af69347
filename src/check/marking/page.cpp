#include "check/marking/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "check/marking/page_code.hpp"
#include "check/marking/page_style.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"
#include "check/report/writers.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

using output::markup_text;

// The Check page has no flags, so it shows a button in place of a paragraph that has these.
std::string attributes_of(const Offer& offer) {
  std::vector<std::string> pairs;
  pairs.reserve(offer.settings.size());
  for (const auto& [option, value] : offer.settings) {
    pairs.push_back(fmt::format("{}={}", option, value));
  }
  return fmt::format(R"( data-condition="{}" data-settings="{}")", markup_text(offer.condition),
                     markup_text(fmt::to_string(fmt::join(pairs, "&"))));
}

std::string attributes_of(std::string_view paragraph, const Report& report) {
  for (const Offer& offer : report.offers) {
    if (paragraph.starts_with(offer.condition)) return attributes_of(offer);
  }
  const bool is_command = !report.command.empty() && paragraph.ends_with(report.command);
  return is_command ? R"( class="command")" : "";
}

class PageWriter {
 public:
  PageWriter(const MarkedClass& marked, output::Sink& out) : marked_(marked), out_(out) {
    for (const Result& result : marked.results) ++namesakes_[result.student.name];
  }

  void write_top() {
    const std::string title = markup_text(marked_.scheme.title);
    out_.print(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>{}: marks</title>\n<style>{}</style>\n<main class=\"marked\">\n<style>{}</style>\n",
        title, document_style, page_style);
    out_.write("<div class=\"summary\">\n");
    for (const std::string& notice : marked_.notices) {
      out_.print("<p class=\"notice\"{}>{}</p>\n",
                 notice == marked_.warning ? attributes_of(marked_.offer) : "",
                 markup_text(notice));
    }
    out_.print("<h1>{}</h1>\n<p>{}. {}</p>\n<p>{}</p>\n", title, tally_of(marked_),
               scale_sentence(), markup_text(how_to_give_back(marked_)));
    out_.write(
        "<nav><a href=\"#look\">Needs your look</a> <a href=\"#mistakes\">Mistakes</a> "
        "<a href=\"#marks\">Marks</a> <a href=\"#left-out\">Left out</a> "
        "<a href=\"#reports\">Reports and code</a></nav>\n");
  }

  void write_needs() {
    out_.write("<h2 id=\"look\">Needs your look</h2>\n");
    if (students_with(Need::no_mark).empty()) out_.write("<p>Every student has a mark.</p>\n");
    write_need(Need::no_mark, "No mark yet", "That is no failure of theirs. Decide their marks.");
    write_need(Need::loose_end, "To settle", "");
    const auto strays = std::ranges::count(marked_.left_out, true, &LeftOut::may_be_work);
    if (strays > 0) {
      out_.print(
          "<p class=\"gap\"><b>No owner: <a href=\"#left-out\">{}</a>.</b> A student may be "
          "missing.</p>\n",
          number_of(strays, "file"));
    }
    write_need(Need::doubtful_mark, "Worth a glance",
               "Their work is far from right. You may see something in it that deserves more.");
  }

  void write_same_code() {
    if (marked_.same_code.empty()) return;
    out_.write(
        "<h2 id=\"same\">The very same code</h2>\n<p>The students on each line handed in the same "
        "code. It may be the starter code, the textbook's, or work that they were allowed to "
        "share. It changes no mark.</p>\n<ul>\n");
    for (const std::vector<std::size_t>& group : marked_.same_code) {
      std::vector<std::string> links;
      links.reserve(group.size());
      for (const std::size_t index : group) links.push_back(link_to(index));
      out_.print("<li>{}\n", fmt::join(links, ", "));
    }
    out_.write("</ul>\n");
  }

  void write_mistakes() {
    std::map<std::string_view, std::vector<std::string>> makers;
    for (std::size_t index = 0; index < marked_.results.size(); ++index) {
      const Report& report = marked_.results[index].report;
      if (report.verdict() != Verdict::fail) continue;
      for (const std::string_view name : report.mistakes) makers[name].push_back(link_to(index));
      if (report.mistakes.empty()) makers["none of the usual ones"].push_back(link_to(index));
    }
    out_.write("<h2 id=\"mistakes\">The class's mistakes</h2>\n");
    if (makers.empty()) {
      out_.write("<p>None was found.</p>\n");
      return;
    }
    std::multimap<std::size_t, std::string_view, std::greater<>> commonest_first;
    for (const auto& [name, links] : makers) commonest_first.emplace(links.size(), name);
    out_.write("<table>\n<thead><tr><th>Students<th>Mistake<th class=\"wide\">Who</thead>\n");
    for (const auto& [count, name] : commonest_first) {
      out_.print("<tr><td>{}<td class=\"short\">{}<td>{}\n", count, name,
                 fmt::join(makers[name], ", "));
    }
    out_.write("</table>\n");
  }

  void write_marks() {
    out_.write("<h2 id=\"marks\">Marks</h2>\n");
    std::vector<std::size_t> everyone(marked_.results.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    write_table(everyone);
  }

  void write_left_out() {
    out_.write("<h2 id=\"left-out\">Left out</h2>\n");
    if (marked_.left_out.empty()) {
      out_.write("<p>Every file in the download belongs to a student.</p>\n");
      return;
    }
    out_.write("<table>\n<thead><tr><th class=\"wide\">File<th class=\"wide\">Why</thead>\n");
    for (const LeftOut& one : marked_.left_out) {
      out_.print("<tr><td>{}<td>{}\n", markup_text(one.path), markup_text(one.reason));
    }
    out_.write("</table>\n");
  }

  void write_reports(const std::function<Submission(std::size_t)>& submission_at) {
    out_.write("</div>\n<h2 id=\"reports\">Reports and code</h2>\n");
    for (const Need need :
         {Need::no_mark, Need::loose_end, Need::doubtful_mark, Need::lost_marks, Need::none}) {
      for (const std::size_t index : students_with(need)) {
        out_.print("<article id=\"s{}\"{}>\n<div class=\"words\">\n", index,
                   need == Need::none ? " class=\"passed\"" : "");
        write_words(marked_.results[index]);
        out_.write("</div>\n<div>\n");
        write_code(submission_at(index), marked_.results[index].report, out_);
        out_.write("</div>\n</article>\n");
      }
    }
  }

 private:
  void write_need(Need need, std::string_view heading, std::string_view advice) {
    const std::vector<std::size_t> students = students_with(need);
    if (students.empty()) return;
    out_.print("<p class=\"gap\"><b>{}: {}.</b> {}</p>\n", heading,
               number_of(students.size(), "student"), advice);
    write_table(students);
  }

  std::string scale_sentence() const {
    const Scale& scale = marked_.scheme.scale;
    if (marked_.scheme.is_timed) {
      return fmt::format("A game earns its share of {}, by the requirements that it meets.",
                         mark_text(scale.right));
    }
    return fmt::format("Right work earns {}, work that is one slip from right {}, and the rest {}.",
                       mark_text(scale.right), mark_text(scale.near), mark_text(scale.wrong));
  }

  std::vector<std::size_t> students_with(Need need) const {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < marked_.results.size(); ++index) {
      if (need_of(marked_.results[index]) == need) indexes.push_back(index);
    }
    return indexes;
  }

  // With the id, where two students share a name.
  std::string name_markup(const Student& student) const {
    std::string name = fmt::format("<bdi>{}</bdi>", markup_text(student.name));
    if (namesakes_.at(student.name) == 1) return name;
    return fmt::format("{} ({})", name, markup_text(student.id));
  }

  std::string link_to(std::size_t index) const {
    return fmt::format("<a href=\"#s{}\">{}</a>", index,
                       name_markup(marked_.results[index].student));
  }

  static std::string labels_of(const Result& result) {
    return fmt::format("{}{}", result.student.is_late ? " <small>late</small>" : "",
                       result.decision.is_empty() ? "" : " <small>decided</small>");
  }

  void write_table(const std::vector<std::size_t>& indexes) {
    out_.write(
        "<table>\n<thead><tr><th class=\"name\">Student<th>Verdict<th>Mark"
        "<th class=\"wide\">Why</thead>\n");
    for (const std::size_t index : indexes) {
      const Result& result = marked_.results[index];
      const std::string loose_ends = loose_ends_of(result);
      out_.print("<tr><td>{0}{1}<td class=\"short {2}\">{2}<td class=\"short\">{3}<td>{4}\n",
                 link_to(index), labels_of(result), verdict_of(result.report),
                 mark_text(result.mark),
                 markup_text(loose_ends.empty() ? remark_of(result.report) : loose_ends));
    }
    out_.write("</table>\n");
  }

  void write_teachers_part(const Result& result) {
    for (const std::string& look : result.looks) {
      out_.print("<p class=\"unchecked\">{}</p>\n", markup_text(look));
    }
    if (!result.mark && !result.standing_mark.empty()) {
      out_.print("<p>The gradebook's {} stays.</p>\n", markup_text(result.standing_mark));
    }
    if (!result.student.comment.empty()) {
      out_.print("<p><b>The student's comment:</b> {}</p>\n", markup_text(result.student.comment));
    }
    if (!result.decision.comment.empty()) {
      out_.print("<p class=\"comment\"><b>Your comment:</b> {}</p>\n",
                 markup_text(result.decision.comment));
    }
    if (result.same_code) {
      out_.print("<p>{} handed in <a href=\"#same\">the very same code</a>.</p>\n",
                 number_of(marked_.same_code[*result.same_code].size() - 1, "other student"));
    }
  }

  void write_words(const Result& result) {
    const Student& student = result.student;
    const Report& report = result.report;
    const std::optional<Mark> mark = result.mark;
    out_.print("<h3>{0}{1}</h3>\n<p><b class=\"{2}\">{2}</b>", name_markup(student),
               labels_of(result), verdict_of(report));
    if (mark) out_.print(", {} of {}", mark_text(mark), mark_text(marked_.scheme.scale.right));
    if (!report.mistakes.empty()) out_.print(" ({})", fmt::join(report.mistakes, ", "));
    out_.write("</p>\n");
    write_teachers_part(result);
    for (const std::string& paragraph : paragraphs_of(report)) {
      out_.print("<p{}>{}</p>\n", attributes_of(paragraph, report), markup_text(paragraph));
    }
    if (!report.dialog.empty()) {
      out_.print("<p>The dialog's last lines, with &gt; before what was typed:</p><pre>{}</pre>\n",
                 markup_text(fmt::to_string(fmt::join(report.dialog, "\n"))));
    }
    std::vector<std::string> notes = notes_of(student);
    if (!report.example.empty()) notes.insert(notes.begin(), report.example);
    if (!report.tried.empty()) notes.insert(notes.begin(), "Checked " + report.tried + ".");
    notes.push_back("The files are in " + report.path + ".");
    out_.print("<p class=\"notes\">{}</p>\n", markup_text(fmt::to_string(fmt::join(notes, " "))));
  }

  const MarkedClass& marked_;
  output::Sink& out_;
  std::map<std::string_view, int> namesakes_;
};

}  // namespace

void write_page(const MarkedClass& marked,
                const std::function<Submission(std::size_t)>& submission_at, output::Sink& out) {
  PageWriter page(marked, out);
  page.write_top();
  page.write_needs();
  page.write_mistakes();
  page.write_same_code();
  page.write_marks();
  page.write_left_out();
  page.write_reports(submission_at);
  out.write("</main>\n</html>\n");
}

}  // namespace hotpotato::check::marking
