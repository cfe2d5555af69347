#pragma once

// From verdicts to marks.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/download.hpp"
#include "check/report/report.hpp"

namespace hotpotato::check::marking {

/// In hundredths, which is as fine as a gradebook shows.
using Mark = std::int64_t;

struct Scale {
  Mark right = 1000;
  Mark near = 700;
  Mark wrong = 0;
};

/// Reads "10,7,0" or "2.5,1.5,0". Nothing unless they are three marks that do not rise.
std::optional<Scale> read_scale(std::string_view text);

/// "7" or "7.5", and empty for no mark.
std::string mark_text(std::optional<Mark> mark);

/// What the teacher chose.
struct Scheme {
  std::string title = "Hot Potato";  ///< Safe to print.
  Scale scale{};
  bool is_timed = false;
};

/// Nothing if it is unchecked.
std::optional<Mark> mark_of(const Report& report, const Scheme& scheme);

struct Result {
  Student student;
  Report report;
  std::optional<Mark> mark;  ///< An unchecked student has none.
};

struct MarkedClass {
  const System* system;
  Scheme scheme;
  std::vector<Result> results{};  ///< In the order of the download's students.
  std::vector<LeftOut> left_out{};
  std::string warning{};  ///< If most of the class is right under another convention.
  bool ran_unconfined = false;
};

/// There is a report for each of the download's students.
MarkedClass mark_class(Download download, std::vector<Report> reports, const Scheme& scheme);

}  // namespace hotpotato::check::marking
