#include "check/submission/notebook.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

constexpr std::string_view cell_mark = "# %% cell ";

// A cell's source is one text, or a list of its lines.
std::string source_of_cell(const nlohmann::json& cell) {
  std::string source;
  if (!cell.contains("cell_type") || cell["cell_type"] != "code" || !cell.contains("source")) {
    return source;
  }
  for (const nlohmann::json& piece : cell["source"]) {
    if (piece.is_string()) source += piece.get<std::string>();
  }
  return source;
}

// `%%bash` gives the whole cell to another language, but `%%time` only measures it.
bool is_in_another_language(std::string_view cell) {
  const std::string_view code = trim(cell);
  return code.starts_with("%%") && !has_word(code.substr(0, code.find_first_of(" \n")),
                                             {"time", "timeit", "capture", "prun", "writefile"});
}

// As in `%pip`, `! ls` or `len?`. A line of Python may begin with `% 2` or `!= 0`.
bool is_for_jupyter(std::string_view code) {
  if (code.size() < 2) return false;
  if (code.starts_with('%')) return !contains_any(code.substr(1, 1), " =(");
  if (code.starts_with('!')) return code[1] != '=';
  return (code.starts_with('?') || code.ends_with('?')) && !contains_any(code, " #\"'");
}

std::string python_of_line(std::string_view line) {
  // Jupyter's commands stand alone, or after `name =`.
  const std::size_t sign = line.find_first_of("=#\"'");
  const bool is_assigned =
      !is_for_jupyter(trim(line)) && sign != std::string_view::npos && line[sign] == '=';
  const std::string_view code = trim(is_assigned ? line.substr(sign + 1) : line);
  if (!is_for_jupyter(code)) return std::string(line);
  const std::string_view before = line.substr(0, line.rfind(code));
  constexpr std::string_view timer = "%time ";
  if (code.starts_with(timer)) return fmt::format("{}{}", before, trim(code.substr(timer.size())));
  return fmt::format("{}{}  # {}", before, is_assigned ? "None" : "pass", code);
}

}  // namespace

bool is_notebook(std::string_view path) { return lower_case(path).ends_with(".ipynb"); }

std::optional<std::string> python_of_notebook(std::string_view json) {
  const nlohmann::json notebook = nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!notebook.contains("cells")) return std::nullopt;
  std::string python;
  std::size_t number = 0;
  for (const nlohmann::json& cell : notebook["cells"]) {
    ++number;
    const std::string source = source_of_cell(cell);
    if (source.empty() || is_in_another_language(source)) continue;
    python += fmt::format("{}{}\n", cell_mark, number);
    for (std::string_view rest = source; !rest.empty();) {
      python += python_of_line(take_line(rest)) + '\n';
    }
  }
  return python;
}

std::optional<CellLine> cell_line_of(std::string_view python, std::size_t number) {
  std::optional<CellLine> place;
  for (std::size_t at = 1; at <= number && !python.empty(); ++at) {
    const std::string_view line = take_line(python);
    const auto cell =
        line.starts_with(cell_mark) ? plain_number(line.substr(cell_mark.size())) : std::nullopt;
    if (cell) {
      place = CellLine{static_cast<std::size_t>(*cell), 0};
    } else if (place) {
      ++place->line;
    }
  }
  return place;
}

}  // namespace hotpotato::check
