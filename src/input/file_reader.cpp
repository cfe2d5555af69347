#include "input/file_reader.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/encoding.hpp"
#include "roster/table.hpp"

namespace hotpotato::input {

SharedNames FileReader::roster(std::string_view path, const roster::Choices& choices,
                               Notes& notes) {
  SharedNames& names = rosters_[{std::string(path), choices.column, choices.sheet, choices.encoding,
                                 choices.no_header}];
  if (names) return names;
  std::string content = bytes(path);
  const std::string source = path == "-" ? "standard input" : quote(path);
  try {
    roster::Roster read = roster::read_roster(std::move(content), choices);
    notes.add(fmt::format("{}: {}", source, read.note));
    names = Names::shared(std::move(read.names));
    return names;
  } catch (const BadInput& error) {
    throw BadInput("{}: {}", source, error.what());
  }
}

// The list may have been saved by a spreadsheet.
std::string FileReader::list(std::string_view path) {
  roster::DecodedText decoded = roster::try_decode_text(bytes(path));
  if (decoded.bad_line) {
    throw BadInput("{}: line {} is not {} text; save the numbers as plain text, in UTF-8",
                   quote(path), *decoded.bad_line, decoded.encoding.name);
  }
  std::string text = std::move(decoded.text);
  roster::drop_separator_hint(text);
  std::erase(text, '"');
  // Beside semicolons a comma is a decimal point, so the mixture is left to be refused.
  if (!contains(text, ",")) std::ranges::replace(text, ';', ',');
  return text;
}

}  // namespace hotpotato::input
