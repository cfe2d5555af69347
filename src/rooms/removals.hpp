#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rooms/member.hpp"

namespace hotpotato::rooms {

/// Those whom the host has removed. Each is barred from a seat until they are let back, and is then
/// remembered until they sit down, because they are no newcomer to a locked room.
class Removals {
 public:
  /// For a member who is about to be removed.
  void bar(const Member& member);
  void let_back();
  /// For a member who has sat down.
  void forget(const Member& member);

  /// Throws BadInput if these credentials, or this name, are barred.
  void check(const Credentials& credentials) const;
  void check(const PlayerName& name) const;

  bool bars(const Credentials& credentials) const;
  bool knows_token(std::string_view token) const;
  bool is_let_back(const Credentials& credentials) const;
  std::vector<MemberId> barred_ids() const;

 private:
  struct Removal {
    MemberId id;
    Credentials credentials;
    std::string likeness;  ///< That of their name.
  };

  std::vector<Removal> barred_;
  std::vector<Credentials> let_back_;
};

}  // namespace hotpotato::rooms
