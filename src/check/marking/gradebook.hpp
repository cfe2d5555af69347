#pragma once

// The teacher's own export, filled in. One filler serves every system.

#include <optional>
#include <string>
#include <string_view>

#include "check/marking/marked_class.hpp"
#include "check/marking/sheet.hpp"
#include "check/marking/systems/system.hpp"

namespace hotpotato::check::marking {

struct Gradebook {
  std::string upload_name;  ///< "upload.csv", or with the export's own ending.
  Sheet sheet;
  Layout layout;  ///< It has at least one column.
};

/// Throws BadInput unless the sheet is an export of the download's system.
Gradebook read_gradebook(std::string_view path, Sheet sheet, const System& system);

/// The column that the title names, or else the only one.
std::optional<Column> default_column(const Gradebook& gradebook, std::string_view title);

/// The column that `choice` gives by its title or its number, or else the default. Throws BadInput.
Column choose_column(const Gradebook& gradebook, std::optional<std::string_view> choice,
                     std::string_view title);

/// Makes the class's upload, and tells who got no row and why. The decisions come before this.
void fill_gradebook(MarkedClass& marked, const Gradebook& gradebook, const Column& column,
                    bool replaces_marks);

}  // namespace hotpotato::check::marking
