#pragma once

// Between a file's bytes and text. No encoding is ever guessed.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hotpotato::roster {

struct Encoding {
  std::string name = "UTF-8";  ///< As iconv knows it.
  bool has_byte_order_mark = false;
};

struct DecodedText {
  std::string text;  ///< UTF-8 with no byte order mark, and lines ended by "\n".
  Encoding encoding;
  std::optional<std::size_t> bad_line{};  ///< Where the bytes stop being text, if they do.
};

/// Reads a text file as its byte order mark says, or else in the given encoding, or else as UTF-8.
/// Throws BadInput, with the line and the cures, if it is not such text.
DecodedText decode_text(std::string bytes, const std::optional<std::string>& given_encoding = {});

/// The same, but bytes that are no text only set `bad_line`. An unknown encoding still throws.
DecodedText try_decode_text(std::string bytes,
                            const std::optional<std::string>& given_encoding = {});

/// The bytes of a file that holds the UTF-8 `text`, with its line ends as they are. A character
/// that the encoding lacks becomes "?".
std::string encode_text(std::string_view text, const Encoding& encoding);

}  // namespace hotpotato::roster
