#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "roster/archive.hpp"
#include "roster/rows.hpp"

namespace hotpotato::roster {

struct Sheet {
  std::string name;
  std::string part;  ///< Its path in the archive.
  bool is_open = false;
};

/// An .xlsx file. Everything throws BadInput if it is damaged or unpacks past `most_bytes`.
class Workbook {
 public:
  /// `bytes` must outlive it.
  Workbook(std::string_view bytes, std::size_t most_bytes);

  /// The sheet with this name, or else with this number.
  Sheet sheet(std::string_view wanted) const;

  /// The first few sheets, beginning with the one that was open.
  std::vector<Sheet> likely_sheets() const;

  /// Visits the rows that are shown. Returns how many hidden rows with text it has passed.
  std::size_t read(const Sheet& sheet, const RowVisitor& visit);

 private:
  void read_shared_strings(const std::string& part);
  std::string_view shared_string(std::string_view number) const;
  void spend(std::size_t bytes);

  Archive archive_;
  std::size_t most_bytes_;
  std::size_t bytes_spent_ = 0;
  std::vector<Sheet> sheets_;  // Without the hidden ones.
  std::string strings_;        // The shared strings, end to end.
  std::vector<std::size_t> string_starts_{0};
};

}  // namespace hotpotato::roster
