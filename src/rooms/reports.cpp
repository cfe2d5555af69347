#include "rooms/reports.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace hotpotato::rooms::reports {
namespace {

// Ordered, so that "type" comes first for somebody who reads the messages.
using Json = nlohmann::ordered_json;

SharedText text_of(const Json& message) { return share(message.dump()); }

Json player(const Member& member) {
  return {{"id", member.id},
          {"name", member.name.text},
          {"bot", member.bot.has_value()},
          {"away", !member.bot && !member.is_here()},
          {"initials", member.name.initials}};
}

Json fields_of(const Settings& settings) {
  return {{"shortestFuse", settings.shortest_fuse},
          {"longestFuse", settings.longest_fuse},
          {"turnSeconds", settings.turn_seconds},
          {"target", settings.target.value_or(0)},
          {"locked", settings.is_locked}};
}

Json length(const Members& members, const Settings& settings) {
  const Length expected = expected_length(settings, members.people_playing(), members.bots());
  return {{"longestFuse", settings.longest_fuse},
          {"turns", std::llrint(expected.turns)},
          {"minutes", std::rint(10 * expected.minutes) / 10}};
}

const char* name_of(Table::Phase phase) {
  if (phase == Table::Phase::turn) return "turn";
  return phase == Table::Phase::scores ? "scores" : "over";
}

// With the name, because the player may have left the room by now.
Json somebody(const Table& table, std::optional<Seat> seat) {
  if (!seat) return nullptr;
  const Table::Chair& chair = table.chair(*seat);
  return {{"id", chair.id}, {"name", chair.name}};
}

Json fields_of(const std::optional<Table::Move>& move) {
  if (!move) return nullptr;
  return {{"seconds", move->turn.seconds_held},
          {"caught", move->turn.is_caught},
          {"timedOut", move->is_timed_out}};
}

Json last_move(const Table& table) {
  const auto& move = table.last_move();
  if (!move) return nullptr;
  Json fields = {{"player", somebody(table, move->turn.seat)}};
  fields.update(fields_of(move));
  return fields;
}

template <typename Seats>
Json ids_of(const Table& table, const Seats& seats) {
  Json ids = Json::array();
  for (const Seat seat : seats) ids.push_back(table.chair(seat).id);
  return ids;
}

// Only for a result: until then every seat's player is in the room's report, which names them.
Json names_in_result(const Table& table, const std::vector<Seat>& seats) {
  if (table.phase() != Table::Phase::over) return nullptr;
  Json names = Json::array();
  for (const Seat seat : seats) names.push_back(table.chair(seat).name);
  return names;
}

}  // namespace

SharedText welcome(const Invitation& invitation, const Member& member,
                   const std::vector<Deed>& meanwhile) {
  Json deeds = Json::array();
  for (const Deed& deed : meanwhile) {
    deeds.push_back({{"by", deed.by}, {"did", deed.type}, {"whom", deed.whom}});
  }
  return text_of({{"type", "welcome"},
                  {"code", invitation.code},
                  {"id", member.id},
                  {"token", member.credentials.token},
                  {"url", invitation.url ? Json(*invitation.url) : Json()},
                  {"qr", invitation.qr},
                  {"meanwhile", std::move(deeds)}});
}

SharedText room(const Members& members, MemberId host, const Settings& settings) {
  Json players = Json::array();
  for (const Member* member : members.players()) players.push_back(player(*member));
  std::vector<MemberId> former_owners;
  for (const Member& member : members.all()) {
    if (member.has_handed_over && member.id != members.owner()) former_owners.push_back(member.id);
  }
  const std::optional<Settings> shorter =
      with_short_fuse(settings, members.people_playing(), members.bots());
  return text_of({{"type", "room"},
                  {"host", host},
                  {"players", std::move(players)},
                  {"settings", fields_of(settings)},
                  {"length", length(members, settings)},
                  {"shorter", shorter ? length(members, *shorter) : Json()},
                  {"owner", members.has_owner() ? Json(members.owner()) : Json()},
                  {"opener", Members::opener},
                  {"removed", members.removals().barred_ids()},
                  {"formerOwners", former_owners}});
}

SharedText game(const std::optional<Table>& table, Time now) {
  if (!table) return text_of({{"type", "game"}, {"phase", "lobby"}});
  const Match& match = table->match();
  std::vector<Seat> seats;
  std::vector<std::uint64_t> points;
  std::vector<std::uint64_t> at_risk;
  Json last_turns = Json::array();
  for (Seat seat = 1; seat <= match.players(); ++seat) {
    const Standing& standing = match.standing(seat);
    if (standing.has_left) continue;
    seats.push_back(seat);
    points.push_back(standing.points);
    at_risk.push_back(standing.at_risk);
    last_turns.push_back(fields_of(table->chair(seat).last_move));
  }
  // The clues are all that the library tells of a burning fuse.
  const FuseClues fuse = match.game().clues();
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(std::max(table->due(), now) - now);
  return text_of(
      {{"type", "game"},
       {"phase", name_of(table->phase())},
       {"turn", table->numbers().turn},
       {"msLeft", left.count()},
       {"number", match.game_number()},
       {"target", match.target().value_or(0)},
       {"seats", ids_of(*table, seats)},
       {"points", points},
       {"atRisk", at_risk},
       {"circle", ids_of(*table, match.game().circle())},
       {"caught", ids_of(*table, table->caught())},
       {"fuse", {{"shortest", fuse.shortest}, {"longest", fuse.longest}, {"burnt", fuse.burnt}}},
       {"last", last_move(*table)},
       {"winner", somebody(*table, match.winner())},
       {"lastTurns", std::move(last_turns)},
       {"names", names_in_result(*table, seats)}});
}

SharedText estimate(const Members& members, const Settings& settings) {
  return text_of({{"type", "estimate"},
                  {"settings", fields_of(settings)},
                  {"length", length(members, settings)}});
}

SharedText recalled(const Member* member, bool is_owner) {
  Json found;
  if (member != nullptr) found = {{"name", member->name.text}, {"owner", is_owner}};
  return text_of({{"type", "recalled"}, {"member", std::move(found)}});
}

SharedText pong() { return text_of({{"type", "pong"}}); }

SharedText done(std::uint64_t ref) { return text_of({{"type", "done"}, {"ref", ref}}); }

SharedText error(std::string_view message, std::optional<std::uint64_t> ref) {
  Json report = {{"type", "error"}, {"message", message}};
  if (ref) report["ref"] = *ref;
  return text_of(report);
}

Delivery bye(SocketId to, std::string_view reason, std::string_view message) {
  return {to, text_of({{"type", "bye"}, {"reason", reason}, {"message", message}}), true};
}

}  // namespace hotpotato::rooms::reports
