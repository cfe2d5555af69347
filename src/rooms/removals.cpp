#include "rooms/removals.hpp"

#include <algorithm>

#include "common/bad_input.hpp"
#include "rooms/limits.hpp"

namespace hotpotato::rooms {
namespace {

template <typename Item>
void add_and_drop_oldest(std::vector<Item>& list, const Item& item) {
  if (list.size() == limits::members_in_room) list.erase(list.begin());
  list.push_back(item);
}

// A test for the credentials that come from the same browser as `one`.
auto same_browser_as(const Credentials& one) {
  return [&one](const Credentials& other) {
    return one.token == other.token || (one.browser && one.browser == other.browser);
  };
}

}  // namespace

void Removals::bar(const Member& member) {
  // A seat that nobody is at may be removed so that its player can come back on another phone.
  const std::string likeness = member.is_here() ? member.name.likeness : "";
  add_and_drop_oldest(barred_, {member.id, member.credentials, likeness});
}

void Removals::let_back() {
  for (const Removal& removal : barred_) add_and_drop_oldest(let_back_, removal.credentials);
  barred_.clear();
}

void Removals::forget(const Member& member) {
  // Only one, as two who share a browser may both have been let back.
  const auto found = std::ranges::find_if(let_back_, same_browser_as(member.credentials));
  if (found != let_back_.end()) let_back_.erase(found);
}

void Removals::check(const Credentials& credentials) const {
  if (bars(credentials)) {
    throw BadInput(
        "the host has removed you, or another player on this device; ask them to let you back in");
  }
}

void Removals::check(const PlayerName& name) const {
  if (std::ranges::count(barred_, name.likeness, &Removal::likeness) > 0) {
    throw BadInput("the host has removed a player of that name; ask them to let you back in");
  }
}

bool Removals::bars(const Credentials& credentials) const {
  return std::ranges::any_of(barred_, same_browser_as(credentials), &Removal::credentials);
}

bool Removals::knows_token(std::string_view token) const {
  const auto has_token = [&](const Credentials& known) { return known.token == token; };
  return std::ranges::any_of(barred_, has_token, &Removal::credentials) ||
         std::ranges::any_of(let_back_, has_token);
}

bool Removals::is_let_back(const Credentials& credentials) const {
  return std::ranges::any_of(let_back_, same_browser_as(credentials));
}

std::vector<MemberId> Removals::barred_ids() const {
  std::vector<MemberId> ids;
  ids.reserve(barred_.size());
  for (const Removal& removal : barred_) ids.push_back(removal.id);
  return ids;
}

}  // namespace hotpotato::rooms
