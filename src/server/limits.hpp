#pragma once

// Every limit of the server; docs/server.md lists them for users. A whole school may reach us
// from one address, so a limit "per address" is set well above what a school brings.

#include <chrono>
#include <cstddef>

#include "common/sizes.hpp"

namespace hotpotato::server::limits {

using std::chrono::minutes;
using std::chrono::seconds;

inline constexpr std::size_t connections = 12'000;
inline constexpr std::size_t connections_per_address = 8'000;

/// A URL with 100 names of 200 four-byte characters, percent-encoded, takes 235 KiB.
inline constexpr std::size_t header_bytes = 256 * kibibyte;
inline constexpr int header_fields = 100;
inline constexpr std::size_t body_bytes = 4 * mebibyte;
inline constexpr std::size_t unpacked_roster_bytes = 32 * mebibyte;
/// All large requests and answers that are on their way, together. Small ones are not counted, so
/// that the pages and the rooms work even when this is used up.
inline constexpr std::size_t small_transfer_bytes = 32 * kibibyte;
inline constexpr std::size_t bytes_in_transit = 256 * mebibyte;
inline constexpr std::size_t bytes_in_transit_per_address = 192 * mebibyte;
/// To send one whole request, or to take one whole response.
inline constexpr seconds transfer_time{30};

inline constexpr std::size_t question_threads = 2;
inline constexpr std::size_t waiting_questions = 1'000;
inline constexpr std::size_t waiting_questions_per_address = 750;
inline constexpr double question_steps = 1e9;
inline constexpr std::size_t question_memory_bytes = 64 * mebibyte;
inline constexpr std::size_t answer_bytes = 16 * mebibyte;
/// From a question's arrival to its answer, waiting included.
inline constexpr seconds question_time{10};

inline constexpr std::size_t message_bytes = 4'096;
inline constexpr double messages_per_second = 20;
inline constexpr double message_burst = 120;
inline constexpr std::size_t unsent_bytes = 256 * kibibyte;
/// A socket is pinged after half of this, and dropped if it stays silent.
inline constexpr seconds silence{30};
/// For a new socket to open a room or enter one.
inline constexpr seconds time_to_enter{10};
inline constexpr double wrong_codes_per_second = 2;
inline constexpr double wrong_code_burst = 1'000;

inline constexpr std::size_t rooms = 2'000;
inline constexpr std::size_t rooms_per_address = 1'000;
inline constexpr std::size_t players_in_room = 100;
/// Players, bots and watchers together.
inline constexpr std::size_t members_in_room = 250;
inline constexpr std::size_t sockets_per_member = 4;
/// Shorter than elsewhere, because a name must fit a phone and goes to everybody.
inline constexpr std::size_t name_characters = 40;
inline constexpr minutes empty_room_time{15};
inline constexpr minutes idle_room_time{120};

}  // namespace hotpotato::server::limits
