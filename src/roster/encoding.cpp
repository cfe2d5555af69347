#include "roster/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "common/bad_input.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "roster/file_kind.hpp"
#include "roster/table.hpp"

namespace hotpotato::roster {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// UTF-32 comes first, because one of its marks begins with one of UTF-16's.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> byte_order_marks{{
    {"UTF-32LE", "\xFF\xFE\0\0"sv},
    {"UTF-32BE", "\0\0\xFE\xFF"sv},
    {"UTF-16LE", "\xFF\xFE"},
    {"UTF-16BE", "\xFE\xFF"},
    {"UTF-8", utf8_mark},
}};

[[noreturn]] void refuse_encoding_name(std::string_view name) {
  throw BadInput(
      "the encoding {} is not known here; give --encoding a name such as windows-1252, gbk or "
      "shift_jis",
      quote(name));
}

Encoding encoding_of(std::string_view bytes, const std::optional<std::string>& given) {
  for (const auto& [name, mark] : byte_order_marks) {
    if (bytes.starts_with(mark)) return {std::string(name), true};
  }
  if (!given) return {};
  // iconv takes no name for the system's encoding, and "//IGNORE" as leave to drop letters.
  const bool is_a_name = !trim(*given).empty() && !contains_any(*given, "/\0"sv);
  if (!is_a_name) refuse_encoding_name(*given);
  return {*given};
}

// Converts `input` up to the first character that cannot be, and leaves the rest in it.
std::string convert(std::string_view& input, const std::string& from, const std::string& to) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    refuse_encoding_name(from == "UTF-8" ? to : from);
  }
  const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, iconv_close);

  // A byte becomes four at most. The part of the buffer that is never written costs no memory.
  std::size_t room = 4 * (input.size() + 2);
  const auto buffer = std::make_unique_for_overwrite<char[]>(room);  // NOLINT(*-c-arrays)
  char* written = buffer.get();
  char* unread = const_cast<char*>(input.data());  // NOLINT(*-const-cast): iconv only reads it.
  std::size_t unread_size = input.size();
  iconv(converter, &unread, &unread_size, &written, &room);
  iconv(converter, nullptr, nullptr, &written, &room);  // A last letter may wait for an accent.
  input.remove_prefix(input.size() - unread_size);
  return {buffer.get(), written};
}

// How many bytes at the start are UTF-8 with no null, which no text file holds.
std::size_t size_of_sound_start(std::string_view text) {
  const std::string_view start = text.substr(0, text.find('\0'));
  if (is_utf8(start)) return start.size();
  std::string_view rest = start;
  Character character = take_character(rest);
  while (character.is_valid) character = take_character(rest);
  return start.size() - rest.size() - character.bytes.size();
}

}  // namespace

DecodedText try_decode_text(std::string bytes, const std::optional<std::string>& given_encoding) {
  Encoding encoding = encoding_of(bytes, given_encoding);
  std::string_view unread;
  std::string text;
  if (encoding.name == "UTF-8") {
    text = std::move(bytes);
  } else {
    unread = bytes;
    text = convert(unread, encoding.name, "UTF-8");
  }

  std::string_view content = text;
  while (content.starts_with(utf8_mark)) content.remove_prefix(utf8_mark.size());
  text.erase(0, text.size() - content.size());
  text.erase(text.find_last_not_of("\0\x1A"sv) + 1);  // Padding, and the end mark of DOS.
  unify_line_ends(text);

  const std::size_t sound_size = size_of_sound_start(text);
  if (unread.empty() && sound_size == text.size()) return {std::move(text), std::move(encoding)};
  text.resize(sound_size);
  const auto lines_before = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  return {std::move(text), std::move(encoding), lines_before + 1};
}

DecodedText decode_text(std::string bytes, const std::optional<std::string>& given_encoding) {
  refuse_other_kinds(bytes);
  DecodedText decoded = try_decode_text(std::move(bytes), given_encoding);
  if (!decoded.bad_line) return decoded;
  const auto& [name, is_marked] = decoded.encoding;
  const std::string_view other_cure =
      is_marked ? "" : ", or give its --encoding, such as windows-1252, windows-1250 or gbk";
  throw BadInput("line {} is not {} text; save the file again as UTF-8 (in Excel, \"CSV UTF-8\"){}",
                 *decoded.bad_line, given_encoding && !is_marked ? quote(name) : name, other_cure);
}

std::string encode_text(std::string_view text, const Encoding& encoding) {
  const auto encode = [&](std::string_view part) { return convert(part, "UTF-8", encoding.name); };
  std::string bytes = encoding.has_byte_order_mark ? encode(utf8_mark) : "";
  bytes += convert(text, "UTF-8", encoding.name);
  while (!text.empty()) {
    take_character(text);
    bytes += encode("?");
    bytes += convert(text, "UTF-8", encoding.name);
  }
  return bytes;
}

}  // namespace hotpotato::roster
