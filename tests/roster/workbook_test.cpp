#include "roster/workbook.hpp"

#include "roster_support.hpp"
#include "support/zip.hpp"

namespace hotpotato::test {
namespace {

using namespace std::string_literals;

std::string row_of(const std::string& text) {
  return R"(<row><c t="inlineStr"><is><t>)" + text + "</t></is></c></row>";
}

Parts workbook(const std::string& rows, const std::string& strings = "") {
  return {
      {"xl/workbook.xml", R"(<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/>)"
       R"(<Relationship Id="b" Type="x/worksheet" Target="/xl/b.xml"/>)"
       R"(<Relationship Id="s" Type="x/sharedStrings" Target="s.xml"/></Relationships>)"},
      {"xl/a.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
      {"xl/s.xml", "<sst>" + strings + "</sst>"}};
}

TEST(Workbook, ReadsEveryKindOfCell) {
  const Parts parts = workbook(
      R"(<x:row r="2"><x:c r="C2" t="s"><x:v>1</x:v></x:c></x:row><row r="3"/>)"
      R"(<row r="4"><c r="A4"/><c r="C4" t="str"><f>A1</f><v>Bo &amp; "Cy"</v></c></row>)"
      R"(<row><c/><c/><c t="inlineStr"><is><t>Di_x000D_&#10;Ng</t></is></c></row>)",
      "<si/><si><r><t>山田</t></r><r><t> </t></r><r><t>花子</t></r><rPh><t>ヤマダ</t></rPh></si>");
  EXPECT_EQ(names_in(zip_of(parts)), "山田 花子|Bo & \"Cy\"|Di Ng");
}

TEST(Workbook, LeavesOutHiddenRowsAndCountsThem) {
  const auto hidden = [](const std::string& value, const std::string& text) {
    return row_of(text).insert(4, " hidden='" + value + "'");
  };
  const std::string bytes =
      zip_of(workbook(row_of("Name") + hidden("1", "Di") + row_of("Ann") + hidden("true", "Ed") +
                      hidden("0", "Bo") + hidden("false", "Cy") + hidden("1", "")));
  EXPECT_EQ(names_in(bytes), "Ann|Bo|Cy");
  EXPECT_THAT(note_on(bytes), testing::EndsWith("; left out 2 hidden rows"));
  EXPECT_THAT(names_in(zip_of(workbook(row_of("Name") + hidden("1", "Di")))),
              refused_with("left out 1 hidden row"));
}

TEST(Workbook, LeavesOutTheAbsent) {
  EXPECT_EQ(names_in(zip_of(workbook(row_of("Ann") + row_of("Absent:") + row_of("Di")))), "Ann");
}

TEST(Workbook, ReadsXmlHoweverItIsSpelled) {
  std::string rows;
  for (const char* index : {"0", " 1 ", "2"}) {
    rows += R"(<row><c t="s"><v>)"s + index + "</v></c></row\n>";
  }
  const std::string strings =
      "<!-- <si><t>Old</t></si> --><si><t>Ann <![CDATA[Lee]]></t></si >"
      "<si><t>Bo<!-- c --> Ng</t></si><si><t>Cy</t></si>";
  EXPECT_EQ(names_in(zip_of(workbook(rows, strings))), "Ann Lee|Bo Ng|Cy");
  const std::string long_comment = "<!--" + std::string(300'000, ' ') + row_of("Old") + "-->";
  EXPECT_EQ(names_in(zip_of(workbook(long_comment + row_of("Ann")))), "Ann");
}

TEST(Workbook, ABadStringNumberIsNobodysName) {
  for (const char* index :
       {"x", "-2", "0.5", "1", "18446744073709551615", "18446744073709551616"}) {
    const std::string row = R"(<row><c t="s"><v>)"s + index + "</v></c></row>";
    EXPECT_THAT(names_in(zip_of(workbook(row, "<si><t>Ann</t></si>"))), refused_with("damaged"))
        << index;
  }
}

TEST(Workbook, AFormThatCannotBeReadIsNamed) {
  const auto with_field = [](std::size_t offset, char value) {
    std::string bytes = zip_of(workbook(row_of("Ann")));
    bytes[bytes.find("PK\1\2") + offset] = value;
    return names_in(bytes);
  };
  EXPECT_THAT(with_field(8, 1), refused_with("encrypted"));
  EXPECT_THAT(with_field(10, 9), refused_with("unusual method"));
  EXPECT_THAT(names_in(zip_of(workbook("<\0r\0o\0w\0/\0>\0"s))), refused_with("damaged"));
}

TEST(Workbook, WithManyEndRecordsIsDamaged) {
  std::string bytes = zip_of(workbook(row_of("Ann")));
  ASSERT_EQ(names_in(bytes), "Ann");
  for (int i = 0; i < 50; ++i) bytes += bytes.substr(bytes.size() - 22);
  EXPECT_THAT(names_in(bytes), refused_with("damaged"));
}

TEST(Workbook, PrefersASheetWithAHeaderThenTheOpenOne) {
  const auto names = [](const std::string& view, const std::string& state,
                        const std::string& rows) {
    Parts parts = workbook(rows);
    parts["xl/b.xml"] = row_of("Bo");
    parts["xl/workbook.xml"] =
        "<w>" + view + R"(<sheet r:id="a" )" + state + R"(/><sheet r:id="b"/></w>)";
    return names_in(zip_of(parts));
  };
  const std::string second_is_open = R"(<workbookView activeTab="1"/>)";
  EXPECT_EQ(names("", "", row_of("Ann")), "Ann");
  EXPECT_EQ(names("", "", ""), "Bo");
  EXPECT_EQ(names("", R"(state="hidden")", row_of("Ann")), "Bo");
  EXPECT_EQ(names(second_is_open, "", row_of("Ann")), "Bo");
  EXPECT_EQ(names(second_is_open, "", row_of("Name") + row_of("Ann")), "Ann");
}

TEST(Workbook, TakesASheetByNameOrNumber) {
  Parts parts = workbook(row_of("Ann"));
  parts["xl/b.xml"] = row_of("Bo");
  parts["xl/workbook.xml"] = R"(<w><sheet name="2" r:id="a"/><sheet name="7 Blå" r:id="b"/></w>)";
  const std::string bytes = zip_of(parts);
  EXPECT_EQ(note_on(bytes), "1 name, 'Ann'; read sheet '2' (--sheet picks another)");
  EXPECT_EQ(names_in(bytes, {.sheet = "7 BLÅ"}), "Bo");
  EXPECT_EQ(names_in(bytes, {.sheet = "1"}), "Ann");
  EXPECT_EQ(names_in(bytes, {.sheet = "2"}), "Ann");  // A name wins over a number.
  for (const char* sheet : {"0", "3", "Red", "", "\xFF"}) {
    EXPECT_THAT(names_in(bytes, {.sheet = sheet}), refused_with("1 '2', 2 '7 Blå'")) << sheet;
  }
  EXPECT_THAT(names_in(bytes, {.column = "Pet"}), refused_with("--sheet picks another"));
  EXPECT_THAT(names_in("Ann", {.sheet = "1"}), refused_with("drop --sheet"));
}

TEST(Workbook, FindsItsPartsWhereverTheLinksLead) {
  const auto link = [](const std::string& type, const std::string& target) {
    return R"(<r><Relationship Id="a" Type="x/)" + type + R"(" Target=")" + target + R"("/></r>)";
  };
  const std::string book = R"(<sheet name="A" r:id="a"/>)";
  EXPECT_EQ(names_in(zip_of({{"_rels/.rels", link("officeDocument", "book.xml")},
                             {"book.xml", book},
                             {"_rels/book.xml.rels", link("worksheet", "./A.xml")},
                             {"a.xml", row_of("Ann")}})),
            "Ann");
  EXPECT_EQ(names_in(zip_of({{R"(_rels\.rels)", link("officeDocument", "/b/book.xml")},
                             {R"(b\book.xml)", book},
                             {R"(b\_rels\book.xml.rels)", link("worksheet", "../c/a.xml")},
                             {R"(c\a.xml)", row_of("Ann")}})),
            "Ann");
}

TEST(Workbook, DecodesEscapes) {
  EXPECT_EQ(names_in(zip_of(workbook(row_of("Zo_x00eb__x0020__xD83E__xDD54_")))), "Zoë 🥔");
  EXPECT_EQ(names_in(zip_of(workbook(row_of("a_x005F_x0041_")))), "a_x0041_");
  EXPECT_EQ(names_in(zip_of(workbook(row_of("a_xD83E_b_x12_")))), "a_xD83E_b_x12_");
}

TEST(Workbook, MayHoldWholeRowsOfCsvInItsCells) {
  EXPECT_EQ(names_in(zip_of(workbook(row_of("ID;Name") + row_of("1;Ann") + row_of("2;Bo")))),
            "Ann|Bo");
}

TEST(Workbook, XmlThatCouldTakeMuchTimeOrMemoryIsDamaged) {
  std::string deep;
  for (int level = 0; level < 200; ++level) deep.insert(0, "<a>").append("</a>");
  Parts parts = workbook(row_of("Ann") + deep);
  EXPECT_THAT(names_in(zip_of(parts)), refused_with("damaged"));
  parts["xl/a.xml"] = R"(<!DOCTYPE row [<!ENTITY a "Ann">]>)" + row_of("&a;");
  EXPECT_THAT(names_in(zip_of(parts)), refused_with("damaged"));
}

TEST(Workbook, LosesNoRowBetweenPieces) {
  std::string rows;
  for (int row = 0; row < 6'000; ++row) rows += row_of("Ann");
  EXPECT_EQ(roster::read_roster(zip_of(workbook(rows)), {}).names.size(), 6'000);
}

TEST(Workbook, MayUnpackToExactlyTheLimit) {
  const Parts parts = workbook(row_of("Ann"));
  std::size_t size = 0;
  for (const auto& [name, content] : parts) size += content.size();
  EXPECT_NO_THROW(roster::Workbook(zip_of(parts), size));
  EXPECT_THROW(roster::Workbook(zip_of(parts), size - 1), BadInput);
}

TEST(Workbook, IsRefusedIfItWouldUnpackTooLarge) {
  EXPECT_THAT(names_in(zip_of(workbook(row_of("Ann")), 300 << 20)),
              refused_with("limit of 256 MiB"));
  EXPECT_THAT(names_in(zip_of(workbook(row_of("Ann")), 10)), refused_with("damaged"));
  std::string rows;
  for (int row = 0; row < 8'000; ++row) rows += R"(<row><c t="s"><v>0</v></c></row>)";
  const Parts repeats = workbook(rows, "<si><t>" + std::string(200, 'a') + "</t></si>");
  EXPECT_THAT(names_in(zip_of(repeats), {}, 1 << 20), refused_with("limit of 1 MiB"));
}

TEST(Workbook, DamageAndOtherZipFilesAreNamed) {
  for (const std::string& rows :
       {row_of("Ann") + "<row><c>", row_of("<b>"), row_of("\xE9"),
        R"(<row><c t="s"><v>5</v></c></row>)"s, R"(<row><c r="ZZZZ1"/></row>)"s}) {
    EXPECT_THAT(names_in(zip_of(workbook(rows))), refused_with("damaged")) << rows;
  }
  EXPECT_THAT(names_in(zip_of(workbook(row_of("Ann"))).substr(0, 300)), refused_with("damaged"));
  EXPECT_THAT(names_in(zip_of({{"word/document.xml", ""}})), refused_with("Word document"));
  EXPECT_THAT(names_in(zip_of({{"content.xml", ""}})), refused_with("OpenDocument"));
  EXPECT_THAT(names_in(zip_of({{"class.csv", "Ann"}})), refused_with("unpack it"));
}

}  // namespace
}  // namespace hotpotato::test
