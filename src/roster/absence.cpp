#include "roster/absence.hpp"

#include <algorithm>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/cells.hpp"
#include "roster/headings.hpp"
#include "roster/rows.hpp"
#include "roster/titles.hpp"

namespace hotpotato::roster {
namespace {

bool means_absent(std::string_view label) {
  const std::string key = title_key(label);
  return key.starts_with("absent") ||
         is_among(key,
                  " absence absences studentsabsent pupilsabsent membersabsent awaytoday "
                  "nothere notpresent missing excused sick offsick ill abwesend fehlt fehlen "
                  "krank ausente ausentes assente assenti afwezig nieobecni отсутствуют ");
}

// The other words need their colon, as they could be a team's name or a nickname.
bool starts_with_absent_label(const Row& row) {
  const std::string_view first = first_filled(row);
  const std::size_t colon = first.find(':');
  if (colon != std::string_view::npos) {
    const std::string_view label = first.substr(0, colon);
    return !contains_any(label, ",;\t|") && means_absent(label);
  }
  // Beside or below other cells, the bare word is a column's title or a mark.
  const std::string_view bare = without_last_brackets(row.cell(0));
  const std::string_view word = bare.substr(std::min(bare.find_first_not_of("# "), bare.size()));
  return is_among(word, " Absent ABSENT absent Absentees ") && is_alone(row);
}

std::string_view after_label(std::string_view cell) {
  take_until(cell, ':');
  return cell;
}

bool may_head_players(std::string_view line) {
  if (contains(line, ":") || is_among(line, " Here HERE Late LATE Playing ")) return true;
  const bool holds_several = contains_any(line, ",;&") || contains(line, " and ");
  return !holds_several && may_be_heading(line);
}

// A name with no letters, such as an emoji, has no key but itself.
std::string name_key(std::string_view name) {
  const std::string key = title_key(name);
  return key.empty() ? std::string(trim(name)) : key;
}

}  // namespace

bool AbsentRows::covers(const Row& row) {
  if (starts_with_absent_label(row)) {
    const bool heads_rows = is_alone(row) && is_filler(after_label(first_filled(row)));
    heading_line_ = heads_rows ? row.line : 0;
    last_line_ = row.line;
    return true;
  }
  const std::string_view first = first_filled(row);
  if (heading_line_ == 0) {
    const bool is_just_below = last_line_ > 0 && row.line == last_line_ + 1;
    run_on_line_ = is_just_below && !contains(first, ":") && !is_heading(first) ? row.line : 0;
    return false;
  }

  if (is_alone(row) && is_filler(first)) return true;
  if (is_total(first) || (is_alone(row) && is_heading(first))) {
    heading_line_ = 0;
    return false;
  }
  const std::size_t step = row.line - last_line_;
  const bool is_set_apart = last_line_ > heading_line_ && step > last_step_;
  if (is_set_apart || may_head_players(first)) {
    unclear_line_ = row.line;
    heading_line_ = 0;
    return false;
  }
  last_line_ = row.line;
  last_step_ = step;
  return true;
}

void AbsentRows::check_is_clear(bool has_players_above) const {
  const std::size_t line = std::max(unclear_line_, has_players_above ? run_on_line_ : 0);
  if (line == 0) return;
  throw BadInput(
      "it is not clear whether the list of the absent ends before line {}; put a line 'Present:' "
      "above those who play, or delete the list of the absent",
      line);
}

void Absentees::add(const Row& row) {
  const bool has_label = starts_with_absent_label(row);
  for (const std::string_view cell : row.cells) {
    std::string names(has_label && cell == first_filled(row) ? after_label(cell) : cell);
    for (const std::string_view separator : {";", "\t", " & ", " and "}) {
      for (std::size_t place = names.find(separator); place != std::string::npos;
           place = names.find(separator, place)) {
        names.replace(place, separator.size(), separator.size(), ',');
      }
    }
    for (const std::string_view name : split(names, ',')) add_name(trim(name), row.line);
  }
}

void Absentees::add_name(std::string_view name, std::size_t line) {
  name = without_last_brackets(without_list_marker(name));
  if (!is_name_like(name)) return;
  names_.emplace(name_key(name), line);
  for (const std::string_view word : split(name, ' ')) words_.emplace(name_key(word), line);
}

void Absentees::check_none_plays(std::span<const std::string> players) const {
  if (names_.empty()) return;
  for (const std::string& player : players) {
    const auto check = [&](const auto& absent, std::string_view text) {
      const auto found = absent.find(name_key(text));
      if (found == absent.end()) return;
      throw BadInput(
          "{} is among the players, but line {} has that name as absent; list only those who play, "
          "or list everyone once and use --without",
          quote(player), found->second);
    };
    // "Bo" may be "Bo Wu", either way round, but "Bo Wu" is not "Bo Lee".
    check(names_, player);
    check(words_, player);
    for (const std::string_view word : split(player, ' ')) check(names_, word);
  }
}

void check_has_no_absent_label(std::string_view entry, std::size_t line) {
  const std::size_t colon = entry.rfind(':');
  const bool has_label = colon != std::string_view::npos &&
                         std::ranges::any_of(split(entry.substr(0, colon), ' '), means_absent);
  const auto has_word = [&](std::string_view word) { return contains(entry, word); };
  if (!has_label && !has_word("absent") && !has_word("Absent") && !has_word("ABSENT")) return;
  throw BadInput(
      "it is not clear who is absent in line {} {}; start a new line with 'Absent:' and name them "
      "there",
      line, quote(entry));
}

}  // namespace hotpotato::roster
