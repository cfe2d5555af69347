#pragma once

// One student's files, fetched from the download and put back as the student had them.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/marking/download.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {

inline constexpr int most_nested_zips = 3;

/// A value, or why there is none, in full sentences that are safe to print.
template <typename Value>
struct Fetched {
  Value value{};
  std::optional<std::string> problem{};
};

/// How bytes are got. Neither function throws.
struct Fetcher {
  /// The download's entry with this index.
  std::function<Fetched<std::string>(std::size_t)> read;
  /// The files of a student's zip, within the limits of a submission, without clutter and links.
  std::function<Fetched<std::vector<File>>(std::string_view)> unzip;
};

struct Work {
  std::vector<File> files{};  ///< Every path is relative, and stays inside.
  std::vector<std::string> repairs{};
  std::optional<std::string> problem{};
};

Work gather_work(const Student& student, const System& system, const Fetcher& fetcher);

/// What is checked, in which an include may have been mended. It fills in the student's repairs,
/// programs and fingerprints.
Submission submission_of(Work work, Student& student);

}  // namespace hotpotato::check::marking
