#pragma once

// A whole class's results, and what its teacher should know about them.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "check/marking/download.hpp"
#include "check/marking/marks.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {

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
std::string some_of(std::vector<std::string> names, std::size_t most_named = 12);

/// There is a report for each of the download's students.
MarkedClass mark_class(Download download, std::vector<Report> reports, const Scheme& scheme);

}  // namespace hotpotato::check::marking
