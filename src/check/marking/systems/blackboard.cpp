// Blackboard names a file ASSIGNMENT_USERNAME_attempt_YYYY-MM-DD-HH-MM-SS_ORIGINAL. Each attempt
// also has a receipt, with `.txt` straight after the time.

#include <algorithm>
#include <map>
#include <set>

#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

constexpr std::string_view attempt_time_shape = "_0000-00-00-00-00-00";

// The claim's id is still ASSIGNMENT_USERNAME.
std::optional<Claim> blackboard_claim(std::string_view path) {
  const std::string_view top = top_part(path);
  const auto fits = [](char letter, char shape) {
    return shape == '0' ? is_digit(letter) : letter == shape;
  };
  const auto time = std::ranges::search(top, attempt_time_shape, fits);
  const std::string_view before(top.begin(), time.begin());
  const std::string_view after = path.substr(time.end() - top.begin());
  // The word "attempt" is in the site's language.
  const std::string_view who = before.substr(0, before.rfind('_'));
  const bool is_receipt = after == ".txt";
  if (time.empty() || !contains(who, "_") || !(is_receipt || after.starts_with('_'))) {
    return std::nullopt;
  }
  return Claim{.student = "",
               .id = std::string(who),
               .path = std::string(is_receipt ? receipt_name : after.substr(1)),
               .attempt = std::string(time.begin(), time.end())};
}

struct Receipt {
  std::string name;
  std::string username;
};

// Its first line is "Name: NAME (USERNAME)", in the site's language.
std::optional<Receipt> read_receipt(std::string_view text, std::string_view who) {
  std::string_view line = trim(take_line(text));
  take_until(line, ':');
  const std::size_t bracket = line.rfind('(');
  if (bracket == std::string_view::npos || !line.ends_with(')')) return std::nullopt;
  const std::string username(line.substr(bracket + 1, line.size() - bracket - 2));
  if (username.empty() || !who.ends_with("_" + username)) return std::nullopt;
  const std::string_view name = trim(line.substr(0, bracket));
  return Receipt{name.empty() ? username : std::string(name), username};
}

std::string_view comment_in(std::string_view receipt) {
  constexpr std::string_view heading = "\nComments:";
  const std::size_t start = receipt.find(heading);
  if (start == std::string_view::npos) return "";
  receipt.remove_prefix(start + heading.size());
  const std::string_view comment = trim(receipt.substr(0, receipt.rfind("\nFiles:")));
  return comment.starts_with("There are no student comments") ? "" : comment;
}

// Both the assignment and a username may have underscores, but only the first is the same for all.
std::size_t size_of_shared_start(const std::set<std::string>& ids) {
  if (ids.empty()) return 0;
  const std::string& first = *ids.begin();
  const std::string_view shared(first.begin(), std::ranges::mismatch(first, *ids.rbegin()).in1);
  return shared.rfind('_') + 1;
}

Claims blackboard_claims(Paths paths, const ReadText& read) {
  Claims claims = claim_each<blackboard_claim>(paths, read);
  std::set<std::string> ids;
  std::map<std::string, Receipt> receipts;
  for (std::size_t index = 0; index < claims.size(); ++index) {
    std::optional<Claim>& claim = claims[index];
    if (!claim) continue;
    ids.insert(claim->id);
    if (claim->path != receipt_name) continue;
    const std::string text = read(index);
    claim->comment = comment_in(text);
    if (const auto receipt = read_receipt(text, claim->id)) receipts[claim->id] = *receipt;
  }

  std::size_t assignment_size = size_of_shared_start(ids);
  if (assignment_size == 0) return Claims(paths.size());
  for (const auto& [who, receipt] : receipts) {
    assignment_size = std::min(assignment_size, who.size() - receipt.username.size());
  }
  for (std::optional<Claim>& claim : claims) {
    if (!claim) continue;
    const auto receipt = receipts.find(claim->id);
    const bool has_receipt = receipt != receipts.end();
    claim->id = has_receipt ? receipt->second.username : claim->id.substr(assignment_size);
    claim->student = has_receipt ? receipt->second.name : claim->id;
  }
  return claims;
}

// The title is "NAME [Total Pts: 50 Score] |ID". A total says "up to 50", and takes no marks.
std::optional<Column> blackboard_column(std::string_view title, std::size_t index) {
  const std::size_t bracket = title.rfind('[');
  const std::string name(trim(title.substr(0, std::min(bracket, title.rfind('|')))));
  if (bracket == std::string_view::npos) return Column{index, name, std::nullopt};
  std::string_view details = title.substr(bracket, title.rfind(']') - bracket);
  take_until(details, ':');
  details = trim(details);
  std::string points(take_until(details, ' '));
  // No maximum has three decimals, so the sign in "1,000" or "1.000" sets thousands apart.
  const std::size_t sign = points.find_last_of(".,");
  if (sign != std::string::npos && sign + 4 == points.size()) points.erase(sign, 1);
  const std::optional<Mark> maximum = read_exported_mark(points);
  if (!maximum || has_word(details, {"letter", "text", "complete"})) return std::nullopt;
  return Column{index, name, has_word(details, {"percentage"}) ? 100 * 100 : maximum};
}

std::optional<Layout> blackboard_layout(const Sheet& sheet) {
  Layout layout{.comment_column = sheet.column_titled("Feedback to Learner")};
  for (std::size_t index = 0; index < sheet.titles().size(); ++index) {
    const std::string_view title = sheet.titles()[index];
    if (!contains(title, "|") || !is_all_digits(trim(title.substr(title.rfind('|') + 1)))) {
      layout.kept_columns.push_back(index);
    } else if (const std::optional<Column> column = blackboard_column(title, index)) {
      layout.columns.push_back(*column);
    }
  }
  // In any language, the username follows the two names.
  const std::size_t usernames = sheet.column_titled("Username").value_or(2);
  const std::size_t width = sheet.titles().size();
  if (layout.kept_columns.size() == width || usernames >= width) return std::nullopt;

  KeyIndex rows;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    rows.add(id_key(fold_case(sheet.cell(row, usernames))), row);
  }
  layout.username_column = usernames;
  layout.match = [rows](const Student& student) {
    return Match{rows.find(id_key(fold_case(student.id)))};
  };
  return layout;
}

}  // namespace

const System& blackboard() {
  static constexpr System system{
      .name = "blackboard",
      .title = "Blackboard",
      .claim = blackboard_claims,
      .layout_of = blackboard_layout,
      .how_to_export = "open the Grade Center, and choose Work Offline and then Download",
      .how_to_import = "open the Grade Center, and choose Work Offline and then Upload",
      .has_placeholders = true};
  return system;
}

}  // namespace hotpotato::check::marking
