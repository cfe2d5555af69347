#pragma once

// From verdicts to marks.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "check/report/report.hpp"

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

}  // namespace hotpotato::check::marking
