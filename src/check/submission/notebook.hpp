#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hotpotato::check {

bool is_notebook(std::string_view path);

/// The code cells of a Jupyter notebook as one Python file, or nothing if it is no notebook. A
/// comment such as `# %% cell 3` comes before each, and what only Jupyter knows is a comment too.
std::optional<std::string> python_of_notebook(std::string_view json);

/// Both count from 1, and cells of text are counted too.
struct CellLine {
  std::size_t cell;
  std::size_t line;
};

/// Where a line of that Python file was in its notebook.
std::optional<CellLine> cell_line_of(std::string_view python, std::size_t number);

}  // namespace hotpotato::check
