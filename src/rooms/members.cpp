#include "rooms/members.hpp"

#include <algorithm>
#include <utility>

#include "common/bad_input.hpp"
#include "common/bot_names.hpp"
#include "common/unicode.hpp"
#include "rooms/limits.hpp"

namespace hotpotato::rooms {
namespace {

template <typename List, typename Test>
auto* first(List& members, const Test& test) {
  const auto found = std::find_if(members.begin(), members.end(), test);
  return found == members.end() ? nullptr : &*found;
}

}  // namespace

Member* Members::add_person(Credentials shown, std::string new_token) {
  if (!make_space()) return nullptr;
  if (!removals_.knows_token(shown.token)) shown.token = std::move(new_token);
  return &members_.emplace_back(Member{.id = ++last_id_, .credentials = std::move(shown)});
}

void Members::add_bot(BotKind kind) {
  check_free_seat();
  if (!make_space()) throw BadInput("the room is full; a bot can join when a watcher has left");
  PlayerName name = read_player_name(bot_name(kind));
  for (std::uint64_t number = 2; named(name) != nullptr; ++number) {
    name = read_player_name(bot_name(kind, number));
  }
  members_.push_back({.id = ++last_id_, .name = std::move(name), .bot = kind});
}

void Members::seat(MemberId id, std::string_view typed_name) {
  const auto member = std::ranges::find(members_, id, &Member::id);
  if (member->plays()) throw BadInput("you have a seat already, as {}", quote(member->name.text));
  if (!has_claim(id)) removals_.check(member->credentials);
  check_free_seat();
  PlayerName name = read_player_name(typed_name);
  removals_.check(name);
  if (const Member* other = named(name)) {
    throw BadInput("{} is taken; add an initial{}", quote(other->name.text),
                   other->bot || other->is_here()
                       ? ""
                       : ", or if that was you, ask the host to remove the old seat");
  }
  member->name = std::move(name);
  removals_.forget(*member);
  std::rotate(member, member + 1, members_.end());
}

void Members::erase(MemberId id) {
  std::erase_if(members_, [&](const Member& member) { return member.id == id; });
}

void Members::make_owner(MemberId id) {
  if (Member* old_owner = with_id(owner_)) old_owner->has_handed_over = true;
  owner_ = id;
}

bool Members::has_owner() const { return std::ranges::count(members_, owner_, &Member::id) > 0; }

Member* Members::with_id(MemberId id) {
  return first(members_, [&](const Member& member) { return member.id == id; });
}

Member* Members::with_token(std::string_view token) {
  return first(members_, [&](const Member& member) {
    return !member.bot && member.credentials.token == token;
  });
}

Member* Members::with_socket(SocketId socket) {
  return first(members_, [&](const Member& member) {
    return std::ranges::count(member.sockets, socket) > 0;
  });
}

std::vector<const Member*> Members::players() const {
  std::vector<const Member*> seated;
  for (const bool bots : {false, true}) {
    for (const Member& member : members_) {
      if (member.plays() && member.bot.has_value() == bots) seated.push_back(&member);
    }
  }
  return seated;
}

std::size_t Members::bots() const {
  return std::ranges::count_if(members_,
                               [](const Member& member) { return member.bot.has_value(); });
}

// Watchers who have gone are remembered only while there is space.
bool Members::make_space() {
  if (members_.size() < limits::members_in_room) return true;
  return std::erase_if(members_, [&](const Member& member) {
           return !member.plays() && !member.is_here() && !has_claim(member.id);
         }) > 0;
}

void Members::check_free_seat() const {
  if (players().size() >= limits::players_in_room) {
    throw BadInput("all {} seats are taken; watch this game, or open another room",
                   limits::players_in_room);
  }
}

const Member* Members::named(const PlayerName& name) const {
  return first(members_,
               [&](const Member& member) { return member.name.likeness == name.likeness; });
}

}  // namespace hotpotato::rooms
