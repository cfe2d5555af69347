#include "check/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {

std::string printable(std::string_view text, std::size_t most) {
  std::string line;
  for (std::size_t shown = 0; shown < most && !text.empty(); ++shown) {
    const Character character = take_character(text);
    if (!character.is_valid) {
      line += fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes.front()));
    } else if (is_printable(character.code)) {
      line += character.bytes;
    } else if (is_space(character.code)) {
      line += ' ';
    } else {
      line += fmt::format("\\u{:04x}", static_cast<unsigned>(character.code));
    }
  }
  return text.empty() ? line : line + "...";
}

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t start = text.find("\x1b["); start != std::string_view::npos;
       start = text.find("\x1b[")) {
    plain += text.substr(0, start);
    const std::size_t last = text.find_first_not_of("0123456789;?", start + 2);
    text.remove_prefix(std::min(last, text.size() - 1) + 1);
  }
  return plain += text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string plain_name(std::string_view name) {
  return fmt::to_string(fmt::join(words_of(name), ""));
}

bool contains_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

bool has_name(std::string_view code, std::string_view name) {
  const auto is_in_a_name = [&](std::size_t at) {
    return at < code.size() &&
           (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  for (std::size_t at = code.find(name); at != std::string_view::npos;
       at = code.find(name, at + 1)) {
    if (!is_in_a_name(at - 1) && !is_in_a_name(at + name.size())) return true;
  }
  return false;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  for (const unsigned char letter : text) {
    if (std::isalnum(letter) != 0) {
      words.back() += static_cast<char>(std::tolower(letter));
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::string spaced;
  unsigned char before = ' ';
  for (const unsigned char letter : name) {
    const bool is_new_capital = std::isupper(letter) != 0 && std::isupper(before) == 0;
    const bool is_at_a_number = (std::isdigit(letter) != 0) != (std::isdigit(before) != 0);
    if (is_new_capital || is_at_a_number) spaced += ' ';
    spaced += static_cast<char>(letter);
    before = letter;
  }
  return words_of(spaced);
}

bool has_word(std::string_view text, std::initializer_list<std::string_view> lower_case_words) {
  const std::vector<std::string> words = words_of(text);
  return std::ranges::find_first_of(words, lower_case_words) != words.end();
}

std::vector<std::size_t> mentions(std::string_view text, std::span<const std::string> names) {
  std::map<std::string, std::size_t> indexes;
  for (std::size_t index = 0; index < names.size(); ++index) {
    indexes[fold_case(names[index])] = index;
  }
  std::vector<std::size_t> found;
  for (const std::string& word : words_of(text)) {
    if (const auto name = indexes.find(word); name != indexes.end()) found.push_back(name->second);
  }
  return found;
}

std::vector<std::string> shell_words(std::string_view line) {
  std::vector<std::string> words(1);
  char open_quote = 0;
  for (const char letter : line) {
    if (letter == open_quote || (open_quote == 0 && (letter == '"' || letter == '\''))) {
      open_quote = open_quote == 0 ? letter : '\0';
    } else if (open_quote == 0 && contains_any({&letter, 1}, " \t\n;&|<>()")) {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  std::erase(words, "");
  return words;
}

std::string listed(std::span<const std::string> items) {
  std::string list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) list += index + 1 == items.size() ? " and " : ", ";
    list += items[index];
  }
  return list;
}

std::vector<std::string> player_names(std::size_t count) {
  constexpr std::array names{"Ann",  "Bo",     "Cy",    "Zainab", "Dmitri", "Yusuf", "Kim",
                             "Gita", "Olivia", "Farid", "Wei",    "Ingrid", "Raj",   "Hugo",
                             "Noor", "Elena",  "Tariq", "Mei",    "Pedro",  "Lucia"};
  std::vector<std::string> players;
  for (std::size_t index = 0; index < count; ++index) {
    players.emplace_back(names[index % names.size()]);
    if (index >= names.size()) players.back() += std::to_string(index / names.size() + 1);
  }
  return players;
}

}  // namespace hotpotato::check
