#pragma once

// A learning system: how it names the files of a download, and how its export is laid out.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/download.hpp"
#include "check/marking/marks.hpp"
#include "check/marking/sheet.hpp"

namespace hotpotato::check::marking {

/// What a path says about itself.
struct Claim {
  std::string student;
  std::string id;    ///< All of one student's files have the same, and nobody else's do.
  std::string path;  ///< The student's own name for the file.
  bool is_late = false;
  std::string attempt{};      ///< A later one sorts later.
  std::uint64_t file_id = 0;  ///< Only Canvas gives one.
  std::string comment{};      ///< What the student wrote to the teacher.
};

/// One for each path, which is empty if the system gives no such name.
using Claims = std::vector<std::optional<Claim>>;

using Paths = std::span<const std::string_view>;

/// A column of an export that takes an assignment's marks.
struct Column {
  std::size_t index;
  std::string assignment;  ///< Its name, if the export tells it.
  std::optional<Mark> maximum;
};

/// The rows of an export that bear a student's id or name. Only a group rightly has several.
struct Match {
  std::vector<std::size_t> rows;
  bool is_group = false;
};

/// Where things are in an export. Rows and columns are indexes into its Sheet.
struct Layout {
  std::vector<Column> columns{};
  std::vector<std::size_t> kept_columns{};  ///< The importer needs these beside the marks.
  std::size_t first_student_row = 1;
  std::optional<std::size_t> username_column{};
  std::optional<std::size_t> comment_column{};  ///< It takes HTML.
  std::function<Match(const Student&)> match{};
};

struct System {
  std::string_view name;
  std::string_view title;

  /// `read` takes an index into the paths.
  Claims (*claim)(Paths paths, const ReadText& read);

  /// Nothing if the sheet is not this system's export.
  std::optional<Layout> (*layout_of)(const Sheet& sheet) = nullptr;

  /// The name that its bulk upload takes for this student's feedback, or else an empty one.
  std::string (*feedback_name)(const Student& student) = nullptr;

  std::string_view how_to_export{};
  std::string_view how_to_import{};
  std::string_view how_to_send_feedback{};
  bool numbers_copies = false;    ///< It adds -1, -2 and so on to a name that is handed in again.
  bool has_placeholders = false;  ///< A cell with no mark may hold words, such as "Needs Grading".
};

const System& canvas();
const System& moodle();
const System& blackboard();
const System& brightspace();

/// A file, a folder or a zip for each student.
const System& plain_class();

/// Whether Canvas hides who this is.
bool is_anonymous(const Student& student);

/// As "Section 2" and "period_b" are.
bool is_section_name(std::string_view name);

/// The claims of a system whose paths each speak for themselves.
template <std::optional<Claim> (*claim_of)(std::string_view path)>
Claims claim_each(Paths paths, const ReadText& /*read*/) {
  Claims claims;
  for (const std::string_view path : paths) claims.push_back(claim_of(path));
  return claims;
}

}  // namespace hotpotato::check::marking
