// From a file's bytes to text: encodings, and files that are not text.

#include "roster/encoding.hpp"

#include <array>

#include "roster_support.hpp"

namespace hotpotato::test {
namespace {

using namespace std::string_literals;

template <typename Unit>
std::string bytes_of(std::basic_string_view<Unit> units, bool is_little_endian) {
  std::string bytes;
  for (const Unit unit : units) {
    for (std::size_t place = 0; place < sizeof(Unit); ++place) {
      bytes += static_cast<char>(unit >> 8 * (is_little_endian ? place : sizeof(Unit) - 1 - place));
    }
  }
  return bytes;
}

TEST(Encoding, AByteOrderMarkSaysWhatItIs) {
  for (const bool order : {true, false}) {
    EXPECT_EQ(names_in(bytes_of<char16_t>(u"\uFEFFInès\r\n🥔", order)), "Inès|🥔");
    EXPECT_EQ(names_in(bytes_of<char32_t>(U"\uFEFFInès\nBo", order)), "Inès|Bo");
  }
  EXPECT_EQ(names_in("\uFEFFInès", {.encoding = "windows-1252"}), "Inès");
}

TEST(Encoding, MarksAndLineEndsAreMadePlain) {
  const roster::DecodedText decoded = roster::decode_text(
      "\xEF\xBB\xBF"
      "a\r\nb\rc\n\r\n\x1A");
  EXPECT_EQ(decoded.text, "a\nb\nc\n\n");
  EXPECT_EQ(decoded.encoding.name, "UTF-8");
  EXPECT_EQ(roster::decode_text("").text, "");
}

TEST(Encoding, IsNeverGuessed) {
  for (const std::string& bytes : {
           "Bo\r\n\xA3ukasz"s,               // Polish, from Excel
           "Bo\r\xC8\xF0\xE8\xED\xE0\rCy"s,  // Russian
           "Inès\nRen\xE9\nZo\xEB"s,         // UTF-8, then Windows-1252
           "Bo\nIn\xC3"s,                    // Cut short
       }) {
    EXPECT_THAT(names_in(bytes),
                testing::AllOf(refused_with("line 2 is not UTF-8"), refused_with("CSV UTF-8"),
                               refused_with("--encoding")));
  }
  for (const bool order : {true, false}) {
    EXPECT_THAT(names_in(bytes_of<char16_t>(u"Ann\nBo", order)), refused_with("--encoding"));
  }
}

TEST(Encoding, DamageBehindAMarkIsRefusedWithTheLine) {
  const std::string half_a_pair = bytes_of<char16_t>(u"\uFEFFBo\n\xD800z", true);
  EXPECT_THAT(names_in(half_a_pair), refused_with("line 2 is not UTF-16LE"));
  EXPECT_EQ(roster::try_decode_text(half_a_pair).bad_line, 2);
}

TEST(Encoding, TextIsWrittenBackAsItCame) {
  const std::array<std::pair<std::string, std::optional<std::string>>, 6> files{{
      {"Inès\n", {}},
      {"\uFEFFInès\n", {}},
      {bytes_of<char16_t>(u"\uFEFFInès 🥔\n", true), {}},
      {bytes_of<char16_t>(u"\uFEFFInès 🥔\n", false), {}},
      {bytes_of<char32_t>(U"\uFEFFAnn\n", true), {}},
      {"\xA3ukasz\n", "windows-1250"},
  }};
  for (const auto& [bytes, given] : files) {
    const roster::DecodedText decoded = roster::decode_text(bytes, given);
    EXPECT_EQ(roster::encode_text(decoded.text, decoded.encoding), bytes);
  }
  EXPECT_EQ(roster::encode_text("é → 山!\r\n", {"windows-1252"}), "\xE9 ? ?!\r\n");
}

TEST(Encoding, MayBeGiven) {
  const std::array<std::array<std::string, 3>, 9> files{{
      {"windows-1252", "O\x92Neil\nMilo\x9A", "O’Neil|Miloš"},
      {"utf-16le", "A\0l\0"s, "Al"},
      {"windows-1250", "Ma\xB3gorzata\nJi\xF8\xED", "Małgorzata|Jiří"},
      {"Windows-1251", "\xC8\xEC\xFF\r\n\xC8\xF0\xE8\xED\xE0", "Ирина"},
      {"windows-1254", "I\xFE\xFDl", "Işıl"},
      {"windows-1258", "Lan\nMinh", "Lan|Minh"},  // Its last letter waits for an accent.
      {"gbk", "\xD0\xD5\xC3\xFB\n\xCD\xF5\xB7\xBC", "王芳"},
      {"shift_jis", "\x8E\x52\x93\x63", "山田"},
      {"utf-8", "\uFEFFInès", "Inès"},
  }};
  for (const auto& [encoding, bytes, names] : files) {
    EXPECT_EQ(names_in(bytes, {.encoding = encoding}), names);
  }
}

TEST(Encoding, AWrongOneIsNamed) {
  for (const char* encoding : {"klingon", "", " ", "utf-8//IGNORE"}) {
    EXPECT_THAT(names_in("Ann", {.encoding = encoding}), refused_with("is not known")) << encoding;
  }
  for (const char* bytes : {"Ann\nRen\xE9", "Ann\n\xF7\xBF\xBF\xBF"}) {
    EXPECT_THAT(names_in(bytes, {.encoding = "utf-8"}), refused_with("is not 'utf-8' text"));
  }
}

TEST(Encoding, AFileThatIsNotTextIsNamed) {
  EXPECT_THAT(names_in("\xD0\xCF\x11\xE0\xA1\xB1"), refused_with("(.xls"));
  EXPECT_THAT(names_in("%PDF-1.7\n"), refused_with("a PDF"));
  EXPECT_THAT(names_in("\x89PNG\r\n"), refused_with("a picture"));
  EXPECT_THAT(names_in("\xFF\xD8\xFF\xE0"), refused_with("a picture"));
  EXPECT_THAT(names_in("{\\rtf1\\ansi Ann}"), refused_with("RTF"));
  EXPECT_EQ(names_in("BMW\nPK"), "BMW|PK");
}

}  // namespace
}  // namespace hotpotato::test
