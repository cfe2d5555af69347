#include "rooms/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/bad_input.hpp"
#include "common/bot_names.hpp"
#include "common/scoring.hpp"
#include "common/unicode.hpp"
#include "rooms/limits.hpp"
#include "rooms/reports.hpp"

namespace hotpotato::rooms {
namespace {

using namespace std::chrono_literals;

// Long enough to reload a page.
constexpr auto host_may_be_away = 10s;
// A class that joins all at once is reported in a few messages, and not in one for each student.
constexpr auto between_room_reports = 100ms;

void send_away(Member& member, std::string_view reason, std::string_view message, Outbox& out) {
  for (const SocketId socket : member.sockets) out.push_back(reports::bye(socket, reason, message));
  member.sockets.clear();
}

}  // namespace

Room::Room(Invitation invitation, RandomBits random, Time now)
    : invitation_(std::move(invitation)), random_(std::move(random)), last_used_(now) {}

void Room::enter(SocketId socket, const Credentials& shown, Time now, Outbox& out) {
  Member* member = members_.with_token(shown.token);
  if (member == nullptr && is_locked_to(shown)) {
    out.push_back(reports::bye(socket, "locked", "the room is locked; ask the host to unlock it"));
    return;
  }
  if (member == nullptr) {
    member = members_.add_person(shown, fmt::format("{:016x}{:016x}", random_(), random_()));
  }
  if (member == nullptr) {
    out.push_back(
        reports::bye(socket, "full", "the room is full; try again when someone has left"));
    return;
  }
  if (table_ && !is_anyone_here()) table_->restart_clock(now);
  if (member->sockets.size() == limits::sockets_per_member) {
    out.push_back(reports::bye(member->sockets.front(), "elsewhere",
                               "you have this room open in too many tabs; use a newer one"));
    member->sockets.erase(member->sockets.begin());
  }
  room_has_changed_ |= member->plays() && !member->is_here();
  member->sockets.push_back(socket);
  last_used_ = now;
  choose_host(now);
  std::vector<Deed> meanwhile;
  if (member->id == members_.owner()) meanwhile.swap(untold_);
  out.push_back({socket, reports::welcome(invitation_, *member, meanwhile)});
  out.push_back({socket, reports::room(members_, host_, settings_)});
  out.push_back({socket, reports::game(table_, now)});
  publish(now, out);
}

void Room::receive(SocketId socket, const ClientMessage& message, Time now, Outbox& out) {
  Member& sender = *members_.with_socket(socket);
  const std::string& type = message.type();
  if (type == "hold") {
    if (!table_) throw BadInput("no game is on; wait for the host to start one");
    table_->hold(sender.id, message.number("turn"), message.number("seconds", 1, longest_hold),
                 now);
    game_has_changed_ = true;
  } else if (type == "sit") {
    if (is_locked_to(sender.credentials) && sender.id != host_) {
      throw BadInput("the room is locked; ask the host to unlock it");
    }
    members_.seat(sender.id, message.text("name"));
    room_has_changed_ = true;
  } else if (type == "leave") {
    leave(sender, message.has("keepRoom") && message.flag("keepRoom"), now, out);
  } else if (sender.id != host_) {
    throw BadInput("{} is not for you to send; only the host runs the room", quote(type));
  } else if (type == "estimate") {
    out.push_back({socket, reports::estimate(members_, changed(settings_, message))});
  } else if (members_.has_owner() && !members_.has_claim(sender.id)) {
    obey_stand_in(sender, message, now, out);
  } else {
    obey_host(message, now, out);
  }
  last_used_ = now;
  publish(now, out);
}

void Room::leave(Member& member, bool keeps_room, Time now, Outbox& out) {
  const Member* opener = members_.with_id(Members::opener);
  const bool gives_room_back = member.id == members_.owner() && member.id != Members::opener &&
                               opener != nullptr && opener->is_here();
  if (gives_room_back) hand_over(*opener);
  const bool stays_owner = keeps_room && member.id == members_.owner();
  send_away(member, "left",
            stays_owner ? "you have left the room; when you come back, you are its host again"
                        : "you have left the room",
            out);
  unseat(member, now);
  if (keeps_room && members_.has_claim(member.id)) {
    member.last_seen = now - host_may_be_away;  // Nobody need wait for this host to reload.
  } else {
    room_has_changed_ |= member.id == members_.owner() || member.has_handed_over;
    members_.erase(member.id);
  }
}

void Room::obey_stand_in(const Member& sender, const ClientMessage& message, Time now,
                         Outbox& out) {
  const std::string& type = message.type();
  if (type == "handOver") {
    throw BadInput("you only stand in for the host, so the room stays theirs");
  }
  Deed deed{sender.name.text, type, type == "remove" ? subject_of(message).name.text : ""};
  obey_host(message, now, out);
  const bool is_new = std::ranges::count(untold_, deed) == 0;
  if (is_new && untold_.size() < limits::deeds) untold_.push_back(std::move(deed));
}

void Room::obey_host(const ClientMessage& message, Time now, Outbox& out) {
  const std::string& type = message.type();
  if (type == "start") {
    start(now);
  } else if (type == "stop") {
    if (table_) numbers_ = table_->numbers();
    table_.reset();
    game_has_changed_ = true;
  } else if (type == "set") {
    settings_ = changed(settings_, message);
    if (table_) table_->set_turn_time(std::chrono::seconds(settings_.turn_seconds));
    room_has_changed_ = true;
  } else if (type == "addBot") {
    const std::optional<BotKind> kind = find_bot_kind(message.text("kind"));
    if (!kind) throw BadInput("there is no such bot; choose timid, bold, random or sharp");
    members_.add_bot(*kind);
    room_has_changed_ = true;
  } else if (type == "remove") {
    remove(subject_of(message), now, out);
  } else if (type == "letBack") {
    members_.removals().let_back();
    room_has_changed_ = true;
  } else if (type == "handOver") {
    hand_over(subject_of(message));
  } else {
    throw BadInput("{} is not a message for a room; docs/server.md lists them", quote(type));
  }
}

void Room::start(Time now) {
  const Table::Phase phase = table_ ? table_->phase() : Table::Phase::over;
  if (phase == Table::Phase::turn) throw BadInput("a game is on; end it first");
  if (phase == Table::Phase::scores) {
    table_->next_game(now);
  } else {
    const std::vector<const Member*> players = members_.players();
    if (players.size() < 2) throw BadInput("a game needs two players; wait for one, or add a bot");
    if (settings_.target) {
      const auto is_bold = [](const Member* player) { return player->bot == BotKind::bold; };
      const bool are_all_bold = std::ranges::all_of(players, is_bold);
      check_that_someone_can_score(settings_.longest_fuse, are_all_bold, "fuse");
    }
    if (table_) numbers_ = table_->numbers();
    table_ = Table(players, settings_, random_(), numbers_, now);
  }
  game_has_changed_ = true;
}

void Room::remove(Member& member, Time now, Outbox& out) {
  game_has_changed_ |= table_ && table_->hide_name(member.id);
  if (member.id == host_ || members_.has_claim(member.id)) {
    unseat(member, now);
    return;
  }
  if (!member.bot) members_.removals().bar(member);
  send_away(member, "removed", "the host has removed you from the room", out);
  unseat(member, now);
  members_.erase(member.id);
  room_has_changed_ = true;
}

void Room::hand_over(const Member& member) {
  if (!member.is_here()) throw BadInput("only somebody who is connected can be the host");
  members_.make_owner(member.id);
  room_has_changed_ = true;
}

Member& Room::subject_of(const ClientMessage& message) {
  Member* member = members_.with_id(message.number("id"));
  if (member == nullptr) throw BadInput("that player has left already");
  return *member;
}

void Room::unseat(Member& member, Time now) {
  room_has_changed_ |= member.plays();
  game_has_changed_ |= table_ && table_->remove(member.id, now);
  member.name = {};
}

void Room::disconnect(SocketId socket, Time now, Outbox& out) {
  Member& member = *members_.with_socket(socket);
  std::erase(member.sockets, socket);
  member.last_seen = last_used_ = now;
  room_has_changed_ |= member.plays() && !member.is_here();
  publish(now, out);
}

void Room::tick(Time now, Outbox& out) {
  if (!is_anyone_here()) return;  // The game waits for its players.
  game_has_changed_ |= table_ && table_->tick(now);
  publish(now, out);
}

// Somebody stands in for a host who has gone, and hands the room back if its owner returns: a
// teacher whose laptop slept should not have to ask a student for it.
void Room::choose_host(Time now) {
  const Member* host = members_.with_id(host_);
  const bool is_gone =
      host == nullptr || (!host->is_here() && now - host->last_seen >= host_may_be_away);
  const auto may_host = [&](const Member& member) {
    const bool is_barred = members_.removals().bars(member.credentials);
    return member.is_here() && (members_.has_claim(member.id) || !is_barred);
  };
  const auto rank = [&](const Member& member) {
    return std::tuple(may_host(member), member.id == members_.owner(), member.id == Members::opener,
                      member.plays());
  };
  const auto heir = std::ranges::max_element(members_.all(), {}, rank);
  if (heir == members_.all().end() || !may_host(*heir) || heir->id == host_) return;
  const bool has_stand_in = host_ != members_.owner();
  if (is_gone || (has_stand_in && members_.has_claim(heir->id))) {
    host_ = heir->id;
    room_has_changed_ = true;
  }
}

SharedText Room::recall(std::string_view token) {
  const Member* member = members_.with_token(token);
  return reports::recalled(member, member != nullptr && member->id == members_.owner());
}

bool Room::is_locked_to(const Credentials& credentials) const {
  return settings_.is_locked && !members_.removals().is_let_back(credentials);
}

bool Room::is_anyone_here() const { return std::ranges::any_of(members_.all(), &Member::is_here); }

bool Room::is_abandoned(Time now) const {
  const auto is_bot = [](const Member& member) { return member.bot.has_value(); };
  if (std::ranges::all_of(members_.all(), is_bot)) return true;
  return now - last_used_ >= (is_anyone_here() ? limits::idle_room_time : limits::empty_room_time);
}

void Room::close(std::string_view reason, std::string_view message, Outbox& out) const {
  for (const Member& member : members_.all()) {
    for (const SocketId to : member.sockets) out.push_back(reports::bye(to, reason, message));
  }
}

void Room::publish(Time now, Outbox& out) {
  choose_host(now);
  // A game's report refers to the players in the room's, so it must not overtake that.
  if (room_has_changed_ && (game_has_changed_ || now >= next_room_report_)) {
    tell_all(reports::room(members_, host_, settings_), out);
    room_has_changed_ = false;
    next_room_report_ = now + between_room_reports;
  }
  if (std::exchange(game_has_changed_, false)) tell_all(reports::game(table_, now), out);
}

void Room::tell_all(const SharedText& text, Outbox& out) const {
  for (const Member& member : members_.all()) {
    for (const SocketId socket : member.sockets) out.push_back({socket, text});
  }
}

}  // namespace hotpotato::rooms
