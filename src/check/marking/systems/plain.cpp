// A file, a folder or a zip for each student. Two loose programs are never put together, since
// their names do not say whether they are one student's.

#include <fmt/format.h>

#include <map>
#include <set>

#include "check/marking/marks.hpp"
#include "check/marking/systems/system.hpp"
#include "check/report/writers.hpp"
#include "check/submission/paths.hpp"
#include "check/submission/submission.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

bool may_hold_code(std::string_view top) {
  return top.ends_with('/') || is_zip_name(top) || language_of(top);
}

std::string_view owner_of(std::string_view top) {
  return top.ends_with('/') ? top.substr(0, top.size() - 1) : without_ending(top);
}

// Brightspace adds an index.html.
bool is_about_the_class(std::string_view top) {
  const std::string name = lower_case(top);
  return name == "index.html" || (without_ending(name) == "readme" && !may_hold_code(top));
}

Claims plain_claims(std::span<const std::string_view> paths) {
  std::map<std::string_view, std::set<std::string_view>> code_by_owner;
  for (const std::string_view path : paths) {
    const std::string_view top = top_part(path);
    if (may_hold_code(top)) code_by_owner[owner_of(top)].insert(top);
  }

  Claims claims;
  for (const std::string_view path : paths) {
    const std::string_view top = top_part(path);
    const bool is_folder = top.ends_with('/');
    // So ann.pdf goes with ann.py, but hw.py and hw.java are two students.
    const bool is_shared = code_by_owner[owner_of(top)].size() > 1;
    const std::string name(is_shared && !is_folder ? top : owner_of(top));
    std::optional<Claim>& claim = claims.emplace_back();
    if (is_about_the_class(top)) continue;
    claim = Claim{name, name, std::string(is_folder ? path.substr(top.size()) : path)};
  }
  return claims;
}

void write_plain_marks(const MarkedClass& marked, output::Sink& out) {
  out.write("student,verdict,mark,mistakes\n");
  for (const auto& [student, report, mark] : marked.results) {
    out.print("{},{},{},{}\n", output::csv_cell(student.name), verdict_of(report), mark_text(mark),
              fmt::join(report.mistakes, " "));
  }
}

}  // namespace

const System& plain_class() {
  static constexpr System system{.name = "plain",
                                 .title = "a plain class",
                                 .claim = plain_claims,
                                 .write_marks = write_plain_marks,
                                 .how_to_import = "Any spreadsheet opens it."};
  return system;
}

}  // namespace hotpotato::check::marking
