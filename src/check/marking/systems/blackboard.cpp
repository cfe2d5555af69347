// Blackboard names a file ASSIGNMENT_USERNAME_attempt_YYYY-MM-DD-HH-MM-SS_ORIGINAL. Each attempt
// also has a receipt, with `.txt` straight after the time.

#include <algorithm>
#include <set>

#include "check/marking/marks.hpp"
#include "check/marking/systems/system.hpp"
#include "check/submission/paths.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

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
               .path = std::string(is_receipt ? "blackboard-receipt.txt" : after.substr(1)),
               .attempt = std::string(time.begin(), time.end())};
}

// Both the assignment and a username may have underscores, but only the first is the same for all.
std::size_t assignment_size(const std::set<std::string>& ids) {
  if (ids.empty()) return 0;
  const std::string& first = *ids.begin();
  const std::string_view shared(first.begin(), std::ranges::mismatch(first, *ids.rbegin()).in1);
  return shared.rfind('_') + 1;
}

Claims blackboard_claims(std::span<const std::string_view> paths) {
  Claims claims;
  std::set<std::string> ids;
  for (const std::string_view path : paths) {
    if (const auto& claim = claims.emplace_back(blackboard_claim(path))) ids.insert(claim->id);
  }
  const std::size_t size = assignment_size(ids);
  if (size == 0) return Claims(paths.size());
  for (std::optional<Claim>& claim : claims) {
    if (!claim) continue;
    claim->id.erase(0, size);
    claim->student = claim->id;
  }
  return claims;
}

void write_blackboard_marks(const MarkedClass& marked, output::Sink& out) {
  out.print("Username,{}\n", output::csv_cell(marked.scheme.title));
  for (const Result& result : marked.results) {
    out.print("{},{}\n", output::csv_cell(result.student.id), mark_text(result.mark));
  }
}

}  // namespace

const System& blackboard() {
  static constexpr System system{
      .name = "blackboard",
      .title = "Blackboard",
      .claim = blackboard_claims,
      .write_marks = write_blackboard_marks,
      .how_to_import = "In Blackboard's Grade Center, choose Work Offline and then Upload."};
  return system;
}

}  // namespace hotpotato::check::marking
