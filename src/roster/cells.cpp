#include "roster/cells.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

// 0 if it starts with no number, or with one too long to be a place in a list.
std::size_t number_size(std::string_view line) {
  const std::size_t size = line.find_first_not_of("0123456789");
  return size <= 8 ? size : 0;
}

std::string_view without_number(std::string_view line) {
  const bool has_sign = line.starts_with('#') || line.starts_with('(');
  std::string_view rest = line.substr(has_sign ? 1 : 0);
  const std::size_t size = number_size(rest);
  if (size == 0) return line;
  rest.remove_prefix(size);
  for (const std::string_view mark : {".)", ".-", ".", ")", ":", " - ", " – ", "- ", "、", "．"}) {
    if (!rest.starts_with(mark)) continue;
    rest.remove_prefix(mark.size());
    return rest.empty() || is_digit(rest.front()) ? line : trim(rest);
  }
  return has_sign && rest.starts_with(' ') ? trim(rest) : line;
}

std::string_view without_bullet(std::string_view line) {
  if (line.size() < 2) return line;
  if (line.size() > 3 && line[0] >= 'a' && line[0] <= 'z' && line.substr(1, 2) == ") ") {
    return trim(line.substr(3));
  }
  std::string_view rest = line;
  const char32_t first = take_character(rest).code;
  // U+F0B7 is the bullet that Word puts on the clipboard.
  const bool is_bullet =
      std::u32string_view(U"•◦▪▫■□●○‣⁃·・►➢➤☐☑\uF0B7").find(first) != std::string_view::npos;
  const bool is_typed_bullet =
      std::u32string_view(U"-*+–—>").find(first) != std::string_view::npos &&
      (rest.starts_with(' ') || rest.starts_with('\t'));
  return is_bullet || is_typed_bullet ? trim(rest) : line;
}

// These are also names or initials, unless a whole name comes before them.
bool is_suffix_of_whole_name(std::string_view part) {
  return part.size() <= 5 && is_among(title_key(part), " jr sr ii iii iv v vi md phd esq ");
}

}  // namespace

bool has_digit(std::string_view cell) { return std::ranges::any_of(cell, is_digit); }

bool is_email(std::string_view cell) {
  const std::size_t at = cell.find('@');
  return at != std::string_view::npos && at > 0 && cell.find('.', at) != std::string_view::npos &&
         !contains(cell, " ");
}

bool is_name_like(std::string_view cell) {
  if (is_email(cell)) return false;
  int lead_of_letters = 0;
  for (cell = without_list_marker(cell); !cell.empty();) {
    const char32_t code = take_character(cell).code;
    const bool is_emoji = code >= 0x1F000;
    if (is_letter(code) || is_emoji) ++lead_of_letters;
    if (is_digit(code)) --lead_of_letters;
  }
  return lead_of_letters > 0;
}

std::string_view without_list_marker(std::string_view line) {
  line = without_number(without_bullet(line));
  const bool has_box = line.starts_with("[ ] ") || line.starts_with("[x] ");
  return has_box ? trim(line.substr(4)) : line;
}

std::string_view without_bare_marker(std::string_view line) {
  if (line.starts_with('-') || line.starts_with('*')) return trim(line.substr(1));
  const std::size_t size = number_size(line);
  return size > 0 && line[size] == ' ' ? trim(line.substr(size)) : line;
}

std::string_view without_last_brackets(std::string_view name) {
  if (!name.ends_with(')')) return name;
  int depth = 0;
  for (std::size_t place = name.size() - 1; place > 0; --place) {
    if (name[place] == ')') ++depth;
    if (name[place] == '(' && --depth == 0) return trim(name.substr(0, place));
  }
  return name;
}

std::string plain_text(std::string_view cell) {
  if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
    cell = cell.substr(2, cell.size() - 3);
  } else if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) {
    cell.remove_prefix(1);
  }
  if (const std::size_t open = cell.ends_with('>') ? cell.rfind(" <") : std::string_view::npos;
      open != std::string_view::npos && is_email(cell.substr(open + 1))) {
    cell = trim(cell.substr(0, open));
    const bool is_quoted = cell.size() > 2 && cell.starts_with('"') && cell.ends_with('"');
    if (is_quoted) cell = cell.substr(1, cell.size() - 2);
  }
  std::string text;
  for (cell = trim(cell); !cell.empty();) {
    const Character character = take_character(cell);
    // Japanese names are written with the ideographic space, and will be typed with it.
    if (!is_space(character.code) || character.code == 0x3000) {
      text += character.bytes;
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
  }
  return text;
}

bool lists_names(std::string_view text) {
  text = without_last_brackets(text);
  if (!contains(text, ",") || owns_its_comma(text)) return false;
  return contains(text, ":") || contains(text, " and ") || contains(text, " & ");
}

std::optional<std::string> turned_round(std::string_view name) {
  if (!contains(name, ",") || owns_its_comma(name) || lists_names(name)) return std::nullopt;
  const std::string_view last = trim(take_until(name, ','));
  const bool has_suffix = contains(name, ",");
  std::string_view first = trim(take_until(name, ','));
  std::string_view suffix = trim(name);
  const auto may_be_suffix = [](auto part) {
    return is_suffix(part) || is_suffix_of_whole_name(part);
  };
  if (has_suffix && !may_be_suffix(suffix)) std::swap(first, suffix);  // "King, Jr., Al"
  if (has_suffix && (!may_be_suffix(suffix) || contains(name, ","))) return std::nullopt;
  if (!is_name_like(first) || !is_name_like(last)) return std::nullopt;

  std::string turned = std::string(first).append(" ").append(last);
  if (has_suffix) turned.append(" ").append(suffix);
  return turned;
}

bool is_suffix(std::string_view part) {
  if (part == "JR." || part == "SR.") return true;
  if (part.ends_with('.')) part.remove_suffix(1);
  return is_among(part, " Jr Sr jr sr Jnr Snr II III IV PhD Ph.D Esq ");
}

bool owns_its_comma(std::string_view name) {
  const std::size_t comma = name.find(',');
  if (comma == std::string_view::npos) return false;
  if (name.find('(') < comma && name.find(')') > name.rfind(',')) return true;
  const std::string_view after = trim(name.substr(comma + 1));
  const bool follows_whole_name = contains(trim(name.substr(0, comma)), " ");
  return is_suffix(after) || (follows_whole_name && is_suffix_of_whole_name(after));
}

}  // namespace hotpotato::roster
