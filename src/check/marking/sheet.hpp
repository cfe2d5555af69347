#pragma once

// A teacher's CSV file, as a learning system wrote it or as a spreadsheet saved it again.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "roster/encoding.hpp"

namespace hotpotato::check::marking {

struct SheetRow {
  std::size_t line;
  std::vector<std::string> cells;      ///< Trimmed, and without their quotes.
  std::vector<std::string> raw_cells;  ///< As they stand in the file.
};

struct Sheet {
  std::vector<SheetRow> rows{};  ///< The first has the titles. All are equally wide.
  char separator = ',';
  std::string_view line_end = "\n";
  roster::Encoding encoding{};

  const std::vector<std::string>& titles() const { return rows.front().cells; }
  const std::string& cell(std::size_t row, std::size_t column) const {
    return rows[row].cells[column];
  }

  /// The first column with this title, in any letter case.
  std::optional<std::size_t> column_titled(std::string_view title) const;
};

/// Throws BadInput.
Sheet read_sheet(const std::string& bytes, const std::optional<std::string>& encoding);

/// An id without the zeros that a spreadsheet drops or adds: "007" and "7.00" give "7".
std::string id_key(std::string_view id);

/// A name's letters and digits, in lower case. A download's names have lost the rest.
std::string name_key(std::string_view name);

/// Finds rows, or students, by such keys.
class KeyIndex {
 public:
  void add(const std::string& key, std::size_t index) {
    if (!key.empty()) indexes_[key].push_back(index);
  }

  std::vector<std::size_t> find(const std::string& key) const {
    const auto found = indexes_.find(key);
    return found == indexes_.end() ? std::vector<std::size_t>() : found->second;
  }

 private:
  std::map<std::string, std::vector<std::size_t>> indexes_;
};

}  // namespace hotpotato::check::marking
