// Moodle puts FULLNAME_ID_assignsubmission_KIND before a file's name, and then `/`, `_` or `_/`.

#include <algorithm>

#include "check/marking/marks.hpp"
#include "check/marking/systems/system.hpp"
#include "check/report/writers.hpp"
#include "check/submission/paths.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

std::optional<Claim> moodle_claim(std::string_view path) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t marker_at = top_part(path).find(marker);
  if (marker_at == std::string_view::npos) return std::nullopt;
  const std::string_view who = path.substr(0, marker_at);
  const std::size_t name_size = who.rfind('_');
  if (name_size == std::string_view::npos) return std::nullopt;
  const std::string_view id = who.substr(name_size + 1);
  const std::size_t kind_end = path.find_first_of("_/", marker_at + marker.size());
  if (!is_all_digits(id) || kind_end == std::string_view::npos) return std::nullopt;

  std::string_view own_path = path.substr(kind_end + 1);
  if (own_path.starts_with('/')) own_path.remove_prefix(1);
  return Claim{std::string(who.substr(0, name_size)), std::string(id), std::string(own_path)};
}

Claims moodle_claims(std::span<const std::string_view> paths) {
  Claims claims(paths.size());
  std::ranges::transform(paths, claims.begin(), moodle_claim);
  return claims;
}

// The offline grading worksheet. Moodle shows a comment as HTML.
void write_moodle_marks(const MarkedClass& marked, output::Sink& out) {
  out.write("Identifier,Full name,Grade,Last modified (grade),Feedback comments\n");
  for (const auto& [student, report, mark] : marked.results) {
    const std::string comment = mark ? output::markup_text(message_of(report)) : "";
    out.print("Participant {},{},{},,{}\n", student.id, output::csv_cell(student.name),
              mark_text(mark), output::csv_cell(comment));
  }
}

}  // namespace

const System& moodle() {
  static constexpr System system{
      .name = "moodle",
      .title = "Moodle",
      .claim = moodle_claims,
      .write_marks = write_moodle_marks,
      .how_to_import = "In Moodle's list of submissions, choose Upload grading worksheet."};
  return system;
}

}  // namespace hotpotato::check::marking
