#include "check/marking/page_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "check/marking/marked_class.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

// These keep the page of a large class quick to open.
constexpr std::size_t most_shown_lines = 600;
constexpr std::size_t most_shown_columns = 300;
constexpr std::size_t most_named_files = 20;

std::string code_line_markup(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::vector<std::string_view> pieces = split(line.substr(0, 4 * most_shown_columns), '\t');
  const std::string spaced = fmt::to_string(fmt::join(pieces, "    "));
  const std::size_t indent = std::min(spaced.find_first_not_of(' '), spaced.size());
  return spaced.substr(0, indent) +
         output::markup_text(printable(spaced.substr(indent), most_shown_columns));
}

// Returns the number of lines that it wrote.
std::size_t write_listing(const File& file, const std::vector<Line>& marked_lines, std::size_t room,
                          bool is_open, output::Sink& out) {
  out.print("<details{}><summary>{}</summary><pre>", is_open ? " open" : "",
            output::markup_text(printable(file.path)));
  std::string_view rest = file.text;
  if (rest.starts_with("\xEF\xBB\xBF")) take_character(rest);
  std::size_t number = 0;
  while (!rest.empty() && number < room) {
    ++number;
    const bool is_marked = std::ranges::count(marked_lines, Line{file.path, number}) > 0;
    out.print("<{0}>{1}\n</{0}>", is_marked ? "mark" : "span", code_line_markup(take_line(rest)));
  }
  out.write("</pre>");
  if (!rest.empty()) out.write("<p class=\"notes\">The rest is in the student's folder.</p>");
  out.write("</details>\n");
  return std::max<std::size_t>(number, 1);
}

bool is_readable_text(const File& file) {
  return !file.text.starts_with("%PDF") && file.text.find('\0') == std::string::npos &&
         is_utf8(file.text);
}

}  // namespace

void write_code(const Submission& submission, const Report& report, output::Sink& out) {
  // The line before a missing statement is not wrong itself.
  std::vector<Line> marked_lines = report.lacks_statement ? std::vector<Line>() : report.lines;
  if (report.error_line) marked_lines.push_back(*report.error_line);

  std::vector<const File*> shown;
  shown.reserve(submission.sources.size());
  std::vector<std::string> only_named;
  for (const File& file : submission.sources) shown.push_back(&file);
  for (const File& file : submission.others) {
    // Without code that we know, a typed answer or another language is what the teacher needs.
    if (submission.sources.empty() && is_readable_text(file)) {
      shown.push_back(&file);
    } else {
      only_named.push_back(printable(file.path));
    }
  }
  // The file that the report speaks of comes first.
  std::ranges::sort(shown, {}, [&](const File* file) {
    const bool is_named = std::ranges::count(marked_lines, file->path, &Line::file) > 0 ||
                          report.tried.ends_with(" " + printable(file->path));
    return std::pair(!is_named, std::string_view(file->path));
  });

  std::size_t room = most_shown_lines;
  for (const File* file : shown) {
    if (room == 0) {
      only_named.push_back(printable(file->path));
    } else {
      room -= write_listing(*file, marked_lines, room, report.verdict() != Verdict::pass, out);
    }
  }

  if (only_named.empty()) return;
  out.print("<p class=\"notes\">Not shown: {}.</p>\n",
            output::markup_text(some_of(only_named, most_named_files)));
}

}  // namespace hotpotato::check::marking
