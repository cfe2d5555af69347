#pragma once

// From verdicts to marks.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/download.hpp"
#include "check/report/report.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {

/// In hundredths, which is as fine as a gradebook shows.
using Mark = std::int64_t;

struct Scale {
  Mark right = 1000;
  Mark near = 700;
  Mark wrong = 0;
};

/// Reads "7" or "7.25".
std::optional<Mark> read_mark(std::string_view text);

/// Reads a gradebook's number in any language, such as "100.00000", "7,5" or "1,000.00".
std::optional<Mark> read_exported_mark(std::string_view text);

/// The mark times `part` over `whole`, rounded.
Mark share_of(Mark mark, std::uint64_t part, std::uint64_t whole);

/// Reads "10,7,0" or "2.5,1.5,0". Nothing unless they are three marks that do not rise.
std::optional<Scale> read_scale(std::string_view text);

/// "7" or "7.5", and empty for no mark.
std::string mark_text(std::optional<Mark> mark);

/// What the teacher chose.
struct Scheme {
  std::string title = "Hot Potato";  ///< Safe to print.
  Scale scale{};
  bool is_timed = false;
  bool has_own_title = false;
  bool has_own_scale = false;
  std::optional<Mark> scaled_from{};  ///< The teacher's RIGHT, if the gradebook has another.
};

/// Nothing if it is unchecked.
std::optional<Mark> mark_of(const Report& report, const Scheme& scheme);

/// What the teacher says of one student. Its texts are safe to print.
struct Decision {
  std::string student{};
  std::string id{};
  std::optional<Mark> mark{};
  std::optional<Mark> out_of{};
  std::string comment{};  ///< It may have several lines.
  std::string work{};     ///< The fingerprint of the work that was decided.

  bool is_empty() const { return !mark && comment.empty(); }
};

struct Result {
  Student student;
  Report report;
  std::optional<Mark> mark;  ///< The teacher's, or else ours. We give none if it is unchecked.
  Decision decision{};
  std::string standing_mark{};             ///< The gradebook's, if the upload leaves one there.
  std::vector<std::string> looks{};        ///< Why the teacher should look, beside the verdict.
  std::optional<std::size_t> same_code{};  ///< Its place in the class's `same_code`.
};

struct MarkedClass {
  const System* system;
  Scheme scheme;
  std::vector<Result> results{};  ///< In the order of the download's students.
  std::vector<LeftOut> left_out{};
  std::string warning{};  ///< If other options would fit the class better.
  Offer offer{};          ///< The warning without its flags, for the Check page.

  /// What the teacher reads first, in the text and in report.html. The warning is among them.
  std::vector<std::string> notices{};

  std::vector<std::vector<std::size_t>> same_code{};  ///< Results whose code is the very same.
  std::vector<Decision> stray_decisions{};            ///< These fit nobody in the download.
  std::optional<File> upload{};                       ///< The teacher's export, filled in.
  bool is_anonymous = false;
};

/// "Ann, Bo and Cy", or the first few of a long list.
std::string some_of(std::vector<std::string> names);

/// There is a report for each of the download's students.
MarkedClass mark_class(Download download, std::vector<Report> reports, const Scheme& scheme);

}  // namespace hotpotato::check::marking
