#include "roster/workbook.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/limits.hpp"

namespace hotpotato::roster {
namespace {

// Where the parts of one type are, by their ids.
using Links = std::map<std::string, std::map<std::string, std::string, std::less<>>>;

// The links from "xl/workbook.xml" are in "xl/_rels/workbook.xml.rels", and those from the whole
// archive are in "_rels/.rels".
Links links_from(Archive& archive, const std::string& part) {
  const std::string folder = part.substr(0, part.find_last_of("/\\") + 1);
  const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
  Links links;
  if (!archive.has(list)) return links;
  archive.parse(list, [&](const Tag& tag) {
    const std::string_view type = tag.attribute("Type");
    const std::string target(tag.attribute("Target"));
    const std::string path = target.find_first_of("/\\") == 0 ? target : folder + target;
    const std::string kind(type.substr(type.rfind('/') + 1));
    if (archive.has(path)) links[kind].emplace(tag.attribute("Id"), path);
  });
  return links;
}

std::string find_workbook_part(Archive& archive) {
  if (archive.has("word/document.xml")) {
    throw BadInput("this is a Word document; copy the names into a plain text file");
  }
  std::string_view kind;
  if (archive.has("content.xml")) kind = "an OpenDocument file";
  if (archive.has("Index/Document.iwa")) kind = "a Numbers or Pages document";
  if (archive.has("xl/workbook.bin")) kind = "a binary workbook (.xlsb)";
  if (!kind.empty()) throw BadInput("this is {}; open it and save it as CSV or .xlsx", kind);

  const auto documents = links_from(archive, "")["officeDocument"];
  std::string part = documents.empty() ? "xl/workbook.xml" : documents.begin()->second;
  if (archive.has(part) && !archive.has("ppt/presentation.xml")) return part;
  throw BadInput("this is a zip archive but no .xlsx workbook; unpack it and give the file inside");
}

// The unit of UTF-16 that "_x000D_" at the start of `text` stands for; 0 if there is none.
char32_t escaped_unit(std::string_view text) {
  if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_') return 0;
  unsigned unit = 0;
  return std::from_chars(&text[2], &text[6], unit, 16).ptr == &text[6] ? unit : 0;
}

void append_unescaped(std::string_view text, std::string& plain) {
  const auto is_half_of_pair = [](char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; };
  while (!text.empty()) {
    const char32_t unit = escaped_unit(text);
    const char32_t next = is_half_of_pair(unit) ? escaped_unit(text.substr(7)) : 0;
    if (unit < 0xDC00 && next >= 0xDC00 && is_half_of_pair(next)) {
      plain += to_utf8(0x10000 + (unit - 0xD800) * 0x400 + (next - 0xDC00));
      text.remove_prefix(14);
    } else if (unit != 0 && !is_half_of_pair(unit)) {
      plain += to_utf8(unit);
      text.remove_prefix(7);
    } else {
      const std::string_view ordinary = text.substr(0, text.find('_', 1));
      plain += ordinary;
      text.remove_prefix(ordinary.size());
    }
  }
}

// From 0 for "A1".
std::size_t column_of(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z') number = number * 26 + (letter - 'A' + 1);
  }
  return number - 1;
}

}  // namespace

Workbook::Workbook(std::string_view bytes, std::size_t most_bytes)
    : archive_(bytes, most_bytes), most_bytes_(most_bytes) {
  const std::string part = find_workbook_part(archive_);
  Links links = links_from(archive_, part);
  const auto& worksheets = links["worksheet"];
  std::uint64_t open = 0;
  std::uint64_t index = 0;
  archive_.parse(part, [&](const Tag& tag) {
    if (tag.name == "workbookView") open = plain_number(tag.attribute("activeTab")).value_or(0);
    if (tag.name != "sheet") return;
    const bool is_open = index++ == open;
    const auto link = worksheets.find(tag.attribute("id"));
    const std::string_view state = tag.attribute("state");
    if (link == worksheets.end() || (!state.empty() && state != "visible")) return;
    spend(link->second.size());
    sheets_.push_back({"", link->second, is_open});
    append_unescaped(tag.attribute("name"), sheets_.back().name);
  });
  if (sheets_.empty()) refuse_damaged_workbook();
  const auto& strings = links["sharedStrings"];
  if (!strings.empty()) read_shared_strings(strings.begin()->second);
}

Sheet Workbook::sheet(std::string_view wanted) const {
  const std::string folded = is_utf8(wanted) ? fold_case(trim(wanted)) : "";
  std::string list;
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const std::string& name = sheets_[index].name;
    if (fold_case(trim(name)) == folded) return sheets_[index];
    if (index < 20) list += fmt::format("{}{} {}", index > 0 ? ", " : "", index + 1, quote(name));
  }
  const std::uint64_t number = plain_number(folded).value_or(0);
  if (number >= 1 && number <= sheets_.size()) return sheets_[number - 1];
  throw BadInput("--sheet {} is not one of its sheets; give the name or number of one: {}",
                 quote(wanted), list);
}

std::vector<Sheet> Workbook::likely_sheets() const {
  constexpr std::size_t most_sheets_tried = 50;
  std::vector<Sheet> sheets = sheets_;
  const auto open = std::ranges::find_if(sheets, &Sheet::is_open);
  if (open != sheets.end()) std::rotate(sheets.begin(), open, open + 1);
  sheets.resize(std::min(sheets.size(), most_sheets_tried));
  return sheets;
}

// A string's text is in its "t" elements, except those of its reading aids, "rPh".
void Workbook::read_shared_strings(const std::string& part) {
  bool is_reading_aid = false;
  const auto on_open = [&](const Tag& tag) {
    if (tag.name != "t") is_reading_aid = tag.name == "rPh";
  };
  archive_.parse(part, on_open, [&](std::string_view name, std::string_view text) {
    if (name == "t" && !is_reading_aid) append_unescaped(text, strings_);
    if (name == "si") string_starts_.push_back(strings_.size());
    return true;
  });
}

std::string_view Workbook::shared_string(std::string_view number) const {
  const auto index = plain_number(trim(number));
  if (!index || *index >= string_starts_.size() - 1) refuse_damaged_workbook();
  const std::size_t start = string_starts_[*index];
  return std::string_view(strings_).substr(start, string_starts_[*index + 1] - start);
}

std::size_t Workbook::read(const Sheet& sheet, const RowVisitor& visit) {
  constexpr std::size_t most_columns = 16'384;  // As in Excel.
  std::size_t line = 0;
  std::size_t columns = 0;  // Of this row so far, with the empty ones.
  std::size_t hidden_rows = 0;
  bool is_hidden = false;  // By hand or by a filter.
  bool is_shared = false;
  bool is_reading_aid = false;
  std::string value;
  std::vector<std::string> values;
  std::vector<std::string_view> cells;

  const auto on_open = [&](const Tag& tag) {
    if (tag.name != "t") is_reading_aid = tag.name == "rPh";
    if (tag.name == "row") {
      line = std::max<std::size_t>(plain_number(tag.attribute("r")).value_or(0), line + 1);
      is_hidden = tag.attribute("hidden") == "1" || tag.attribute("hidden") == "true";
      columns = 0;
      values.clear();
    } else if (tag.name == "c") {
      const std::size_t column =
          tag.attribute("r").empty() ? columns : column_of(tag.attribute("r"));
      if (column < columns || column >= most_columns) refuse_damaged_workbook();
      columns = column + 1;
      is_shared = tag.attribute("t") == "s";
      value.clear();
    }
  };
  const auto on_close = [&](std::string_view name, std::string_view text) {
    if (name == "v" && is_shared && !text.empty()) {
      value = shared_string(text);
      spend(value.size());
    } else if (name == "v" || (name == "t" && !is_reading_aid)) {
      append_unescaped(text, value);
    } else if (name == "c" && columns > values.size() && !trim(value).empty()) {
      spend(columns - values.size());
      values.resize(columns);
      values.back() = trim(value);
    } else if (name == "row" && !values.empty() && is_hidden) {
      ++hidden_rows;
    } else if (name == "row" && !values.empty()) {
      cells.assign(values.begin(), values.end());
      return visit({line, cells});
    }
    return true;
  };
  archive_.parse(sheet.part, on_open, on_close);
  return hidden_rows;
}

// A small file can name one long string, or a far column, a great many times.
void Workbook::spend(std::size_t bytes) {
  bytes_spent_ += bytes;
  if (bytes_spent_ > most_bytes_) refuse_size("it unpacks", most_bytes_);
}

}  // namespace hotpotato::roster
