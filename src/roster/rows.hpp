#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "roster/roster.hpp"
#include "roster/table.hpp"

namespace hotpotato::roster {

/// Returns whether to read on.
using RowVisitor = std::function<bool(const Row&)>;
/// Visits the rows that are not empty, from the top. It may be called again.
using RowSource = std::function<void(const RowVisitor&)>;

/// What a cell holds, going by its look. A `phrase` is like words, but has digits too.
enum class Look { empty, words, phrase, value, sign };

inline bool is_name_like(Look look) { return look == Look::words || look == Look::phrase; }

struct SampleRow {
  std::size_t line = 0;
  std::vector<std::string> cells{};
  std::vector<Look> looks{};  ///< Of the cells up to the last that is not empty.
  std::size_t filled = 0;     ///< How many cells are not empty.
  std::string first{};        ///< The first of those.

  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
  Look look(std::size_t column) const {
    return column < looks.size() ? looks[column] : Look::empty;
  }
};

/// The first rows. A roster's shape is found from these alone, so that a long one costs no more.
using Sample = std::vector<SampleRow>;
using Rows = std::span<const SampleRow>;

inline constexpr std::size_t most_sample_bytes = std::size_t{256} * 1024;

/// Without the rows of the absent, so that the others are read as if those were not there.
Sample sample_of(const RowSource& rows, const Choices& choices);

/// The first cell that is not empty.
std::string_view first_filled(const Row& row);

/// Whether just one cell is not empty.
bool is_alone(const Row& row);

/// For a sheet, and for text in which each line is one cell.
inline constexpr char no_separator = '\n';

struct Table {
  RowSource rows;
  Sample sample{};
  char separator = no_separator;
};

}  // namespace hotpotato::roster
