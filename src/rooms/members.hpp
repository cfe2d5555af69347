#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "hotpotato/bots.hpp"
#include "rooms/member.hpp"
#include "rooms/removals.hpp"

namespace hotpotato::rooms {

/// Who is in one room. A pointer or a reference to a member is good until the next change.
class Members {
 public:
  /// Null if the room is full. Somebody who was removed keeps their token, so as to be known again.
  Member* add_person(Credentials shown, std::string new_token);

  // These two throw BadInput, and then change nothing.
  void add_bot(BotKind kind);
  void seat(MemberId id, std::string_view typed_name);

  void erase(MemberId id);

  Removals& removals() { return removals_; }
  const Removals& removals() const { return removals_; }

  /// Whoever came first, which is usually the teacher's screen.
  static constexpr MemberId opener = 1;

  /// The host whenever they are here: the opener, or whoever was handed the room.
  MemberId owner() const { return owner_; }
  bool has_owner() const;
  void make_owner(MemberId id);
  /// Whether the room is this member's to come back to. Nobody can send them away.
  bool has_claim(MemberId id) const { return id == owner_ || id == opener; }

  // Null if there is none.
  Member* with_id(MemberId id);
  Member* with_token(std::string_view token);
  Member* with_socket(SocketId socket);

  const std::vector<Member>& all() const { return members_; }

  /// In seat order: the people as they sat down, then the bots.
  std::vector<const Member*> players() const;
  std::size_t people_playing() const { return players().size() - bots(); }
  std::size_t bots() const;

 private:
  bool make_space();
  void check_free_seat() const;
  const Member* named(const PlayerName& name) const;

  std::vector<Member> members_;
  Removals removals_;
  MemberId owner_ = opener;
  MemberId last_id_ = 0;
};

}  // namespace hotpotato::rooms
