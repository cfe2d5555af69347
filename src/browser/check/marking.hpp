#pragma once

// A class on its way to marks. The page reads the download's files and opens its zips.

#include <cstddef>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "browser/check/checking.hpp"
#include "check/marking/gradebook.hpp"
#include "check/marking/marks.hpp"
#include "check/marking/work.hpp"

namespace hotpotato::check {

class Marking {
 public:
  using Files = marking::Fetched<std::vector<File>>;

  /// Gives the system and the students. It needs the text of the entries that it gives as "wanted".
  nlohmann::json read(const nlohmann::json& entries, bool is_zip);

  /// Gives the student's submission, and sends their files for the folder submissions/. If it lacks
  /// something, it gives {"wanted": [ENTRY...]} and sends the zips to be opened.
  std::variant<nlohmann::json, Submission> gather(std::size_t student);

  void take_entry(std::size_t student, std::size_t entry, Files file);
  void take_zip(std::size_t student, const std::string& zip, Files files);

  /// For a decisions.csv, gives its "decisions". Any other sheet is kept as the teacher's export,
  /// and this gives its "columns" of marks, and the number of the one that is "chosen" by default.
  nlohmann::json take_sheet(const std::string& name, const std::string& bytes,
                            const marking::Scheme& scheme);

  /// Marks the class by the request's "decisions", "column" and "replacesMarks". It sends the other
  /// files that `mark` writes, and gives the tally and each student's decision. With "isQuick", it
  /// sends only a report that has no code.
  nlohmann::json finish(const std::map<std::size_t, Checking>& checkings, marking::Scheme scheme,
                        const nlohmann::json& request);

 private:
  struct Supplies {
    std::map<std::size_t, marking::Fetched<std::string>> entries;
    std::map<std::string, Files, std::less<>> zips;
  };

  marking::Download download_;
  std::optional<marking::Gradebook> gradebook_;
  std::map<std::size_t, Supplies> supplies_;  ///< For each student who is being gathered.
};

}  // namespace hotpotato::check
