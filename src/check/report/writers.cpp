#include "check/report/writers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check {
namespace {

using output::csv_cell;
using output::json_string;

void write_wrapped(std::string_view paragraph, output::Sink& out) {
  constexpr std::size_t most_columns = 80;
  std::size_t column = 0;
  for (const std::string_view word : split(paragraph, ' ')) {
    const bool fits = column + 1 + display_width(word) <= most_columns;
    if (column > 0) out.write(fits ? " " : "\n");
    column = (column > 0 && fits ? column + 1 : 0) + display_width(word);
    out.write(word);
  }
  out.write("\n");
}

void write_one(const Report& report, output::Sink& out) {
  out.print("{}: {}", report.path, verdict_of(report));
  if (report.cases() > 0) out.print(", {} of {}", report.passed(), report.cases());
  if (!report.mistakes.empty()) out.print(" ({})", fmt::join(report.mistakes, ", "));
  out.write("\n");
  if (!report.tried.empty()) out.print("Checked {}.\n", report.tried);
  if (!report.example.empty()) write_wrapped(report.example, out);
  std::vector<std::string> paragraphs = paragraphs_of(report);
  if (!report.command.empty()) paragraphs.pop_back();  // A command must stay on one line.
  for (const std::string& paragraph : paragraphs) {
    out.write("\n");
    write_wrapped(paragraph, out);
  }
  if (!report.dialog.empty()) {
    out.print("\nThe dialog's last lines, with > before what was typed:\n  {}\n",
              fmt::join(report.dialog, "\n  "));
  }
  if (!report.command.empty()) out.print("\nTo see that game:\n  {}\n", report.command);
}

void write_line(const Report& report, std::size_t path_width, output::Sink& out) {
  std::string remark = fmt::to_string(fmt::join(report.mistakes, ", "));
  if (remark.empty() && report.verdict() != Verdict::pass) remark = report.findings.front();
  if (report.verdict() == Verdict::pass && !report.advice.empty()) remark = "with advice";
  const std::string score =
      report.cases() == 0 ? "" : fmt::format("{}/{}", report.passed(), report.cases());
  const std::string line = fmt::format("{}  {:9}  {:>5}  {}", pad(report.path, path_width),
                                       verdict_of(report), score, remark);
  out.print("{}\n", trim(line));
}

void write_class(std::span<const Report> reports, output::Sink& out) {
  std::size_t path_width = 0;
  std::map<std::string_view, int> makers;
  for (const Report& report : reports) {
    path_width = std::max(path_width, display_width(report.path));
    for (const std::string_view mistake : report.mistakes) ++makers[mistake];
  }
  for (const Report& report : reports) write_line(report, path_width, out);

  const auto count = [&](Verdict verdict) {
    return std::ranges::count(reports, verdict, &Report::verdict);
  };
  out.print("\n{} submissions: {} pass, {} fail, {} unchecked\n", reports.size(),
            count(Verdict::pass), count(Verdict::fail), count(Verdict::unchecked));
  std::multimap<int, std::string_view, std::greater<>> commonest_first;
  for (const auto& [mistake, students] : makers) commonest_first.emplace(students, mistake);
  for (const auto& [students, mistake] : commonest_first) {
    out.print("{:4}  {}\n", students, mistake);
  }
}

}  // namespace

std::string_view verdict_of(const Report& report) {
  constexpr std::array<std::string_view, 3> words{"pass", "fail", "unchecked"};
  return words.at(static_cast<std::size_t>(report.verdict()));
}

std::string flags_of(std::span<const Setting> settings) {
  std::vector<std::string> words;
  for (const Setting& setting : settings) {
    words.push_back(fmt::format("--{}", setting.option));
    if (!setting.value.empty()) words.push_back(setting.value);
  }
  return fmt::to_string(fmt::join(words, " "));
}

std::vector<std::string> paragraphs_of(const Report& report) {
  std::vector<std::string> paragraphs = report.findings;
  for (const Offer& offer : report.offers) {
    paragraphs.push_back(
        fmt::format("{}, check it with {}.", offer.condition, flags_of(offer.settings)));
  }
  for (const std::string& advice : report.advice) paragraphs.push_back("Advice: " + advice);
  if (!report.command.empty()) paragraphs.push_back("To see that game: " + report.command);
  return paragraphs;
}

std::string message_of(const Report& report) {
  return fmt::to_string(fmt::join(paragraphs_of(report), " "));
}

void write_text(std::span<const Report> reports, output::Sink& out) {
  if (reports.size() == 1) {
    write_one(reports.front(), out);
  } else {
    write_class(reports, out);
  }
}

std::string json_members_of(const Report& report) {
  const auto json_list = [](const std::vector<std::string_view>& words) {
    std::vector<std::string> texts(words.size());
    std::ranges::transform(words, texts.begin(), json_string);
    return fmt::format("[{}]", fmt::join(texts, ","));
  };
  std::vector<std::string> lines;
  lines.reserve(report.lines.size());
  for (const Line& line : report.lines) {
    lines.push_back(fmt::format(R"({{"file":{},"line":{}{}}})",
                                json_string(printable(line.file, 4096)), line.number,
                                report.lacks_statement ? R"(,"missing":true)" : ""));
  }
  std::string container = "null";
  if (report.container && !report.container->name) {
    container = R"({"name":null,"words":[],"file":null,"line":null})";
  } else if (report.container) {
    const auto& [name, words, line] = *report.container;
    container = fmt::format(R"({{"name":{},"words":{},"file":{},"line":{}}})",
                            json_string(printable(name.value_or(""))), json_list(words),
                            json_string(printable(line.file, 4096)), line.number);
  }
  return fmt::format(
      R"("path":{},"verdict":"{}","passed":{},"cases":{},"mistakes":{},"message":{},"form":{},"lines":[{}],"container":{})",
      json_string(report.path), verdict_of(report), report.passed(), report.cases(),
      json_list(report.mistakes), json_string(message_of(report)), json_list(report.form),
      fmt::join(lines, ","), container);
}

void write_json(std::span<const Report> reports, output::Sink& out) {
  std::vector<std::string> objects;
  for (const Report& report : reports) objects.push_back("{" + json_members_of(report) + "}");
  out.print("{{\"submissions\":[{}]}}\n", fmt::join(objects, ","));
}

void write_csv(std::span<const Report> reports, output::Sink& out) {
  out.write("path,verdict,passed,cases,mistakes,message\n");
  for (const Report& report : reports) {
    out.print("{},{},{},{},{},{}\n", csv_cell(report.path), verdict_of(report), report.passed(),
              report.cases(), fmt::join(report.mistakes, " "), csv_cell(message_of(report)));
  }
}

}  // namespace hotpotato::check
