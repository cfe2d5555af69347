#include "roster/headings.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "common/text.hpp"
#include "roster/cells.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

// These tell of a document, though a surname may be one.
bool is_document_word(std::string_view word) {
  return is_among(word,
                  " classlist roster students pupils participants attendance gradebook export "
                  "exported generated printed report klassenliste ");
}

// These head a group when a number goes with them.
bool is_group_word(std::string_view word) {
  return is_among(word,
                  " class period grade year room group section total count size list term "
                  "semester rows klasse classe clase grupo groupe gruppe ");
}

// A line in a numbered list is an entry, and a remark in brackets is about a person.
std::vector<std::string> telling_words(std::string_view line) {
  constexpr std::size_t longest_heading = 1000;
  std::vector<std::string> words;
  if (line.size() > longest_heading || without_list_marker(line).size() < line.size()) return words;
  for (const std::string_view word : split(without_last_brackets(line), ' ')) {
    if (std::string key = title_key(word); !key.empty()) words.push_back(std::move(key));
  }
  return words;
}

}  // namespace

bool is_filler(std::string_view cell) {
  return cell.find_first_not_of("-=_*~:|+. ") == std::string_view::npos;
}

bool is_heading(std::string_view line) {
  if (is_filler(line) || line.ends_with(':')) return true;
  if (line.starts_with("# ") || line.starts_with("## ") || line.starts_with("```")) return true;
  if (line.size() <= 5 && is_among(title_key(line), " boys girls ")) return true;
  if (line == "Present" || line == "PRESENT") return true;
  if (!has_digit(line)) return false;

  const std::vector<std::string> words = telling_words(line);
  if (words.empty()) return false;
  if (std::ranges::any_of(words, is_document_word)) return true;
  const bool is_page = words.front() == "page" && (contains(line, " of ") || contains(line, "/"));
  const auto belongs = [](std::string_view word) {
    return is_group_word(word) || has_digit(word) || word.size() == 1 || word == "of";
  };
  const bool starts_well = is_page || is_group_word(words.front()) || has_digit(words.front());
  return starts_well && (is_page || std::ranges::any_of(words, is_group_word)) &&
         std::all_of(words.begin() + 1, words.end(), belongs);
}

bool is_group_that_plays(std::string_view text, std::size_t line, Rows rows) {
  const auto is_numbered = [](std::string_view any) {
    const std::vector<std::string> words = telling_words(any);
    return words.size() == 2 && has_digit(words[1]);
  };
  const std::string word = title_key(text.substr(0, text.find(' ')));
  if (!is_among(word, " group grupo groupe gruppe ") || contains(text, ":")) return false;
  return std::ranges::all_of(
      rows, [&](const SampleRow& row) { return row.line < line || is_numbered(row.first); });
}

bool is_page_title(std::string_view line) {
  if (is_heading(line) || is_detail(line)) return true;
  const std::vector<std::string> words = telling_words(line);
  if (words.empty()) return false;
  if (line.starts_with('#')) return true;
  if (words.size() > 1 && is_group_word(words[0]) && has_digit(words[1])) return true;

  // "Class list", "List of names", "Ms Roy's class".
  const auto signs = std::ranges::count_if(words, [](std::string_view word) {
    const bool is_title = heads_names(title_of(word)) && !is_also_a_name(word);
    return is_title || is_group_word(word) || is_document_word(word);
  });
  const bool has_owner = contains(line, "'s ") || contains(line, "’s ");
  const bool may_be_person = words.size() == 2 && signs < 2 && !has_owner;  // "Jo Roster".
  if (may_be_person) return false;
  if (std::ranges::any_of(words, is_document_word)) return true;
  if (std::ranges::any_of(words, is_group_word) && (signs > 1 || has_owner)) return true;
  // "Marine biology class". A surname would have its capital, as the first word does.
  return line.front() >= 'A' && line.front() <= 'Z' &&
         is_group_word(line.substr(line.rfind(' ') + 1));
}

bool is_detail(std::string_view line) {
  const std::size_t colon = line.find(": ");
  if (colon == std::string_view::npos) return false;
  const Title label = title_of(line.substr(0, colon));
  return label != Title::unknown && !heads_names(label);
}

bool is_total(std::string_view cell) {
  return cell.size() < 20 &&
         is_among(title_key(cell),
                  " total totals subtotal grandtotal average averages classaverage overallaverage "
                  "median points pointspossible maxpoints ");
}

bool may_be_heading(std::string_view line) {
  constexpr std::size_t most_words_in_name = 6;
  const std::vector<std::string> words = telling_words(line);
  const bool is_page = words.size() == 2 && words[0] == "page" && has_digit(words[1]);
  const auto is_no_name = [](std::string_view word) { return is_among(word, " team table and "); };
  return is_page || title_of(line) != Title::unknown || is_total(line) || contains(line, ": ") ||
         contains_any(line, "&/") || std::ranges::any_of(words, is_no_name) ||
         words.size() > most_words_in_name || std::ranges::any_of(words, is_group_word) ||
         std::ranges::any_of(words, is_document_word);
}

}  // namespace hotpotato::roster
