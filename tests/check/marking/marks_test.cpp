// Marks, and the files that carry them.

#include "check/marking/marks.hpp"

#include <gmock/gmock.h>

#include "check/marking/page.hpp"
#include "check/marking/results.hpp"
#include "check/marking/systems/system.hpp"

namespace hotpotato::check::marking {
namespace {

MarkedClass class_with(const std::vector<Report>& reports, const Scheme& scheme = {},
                       const System& system = plain_class(), const std::string& name = "Ann") {
  return mark_class({&system, std::vector(reports.size(), Student{name, "12"})}, reports, scheme);
}

Report report_with(std::size_t met, std::size_t failed, Report report = {}) {
  report.checks.assign(met, {Check::Topic::game, "", Check::Result::met});
  report.checks.resize(met + failed, {Check::Topic::game, "", Check::Result::failed});
  return report;
}

template <typename Write>
std::string written_by(const Write& write) {
  std::string text;
  output::Sink out([&](std::string_view piece) { text += piece; });
  write(out);
  out.flush();
  return text;
}

std::string marks_csv(const MarkedClass& marked) {
  return written_by([&](output::Sink& out) { write_marks_csv(marked, out); });
}

TEST(Marks, FollowTheVerdictAndNotTheGamesWon) {
  const Scheme scheme{.scale = read_scale("2.5,1.25,0.5").value()};
  EXPECT_EQ(marks_csv(class_with({report_with(24, 0),
                                  report_with(4, 20, {.mistakes = {"restarts"}}),
                                  report_with(9, 15),
                                  {}},
                                 scheme)),
            "student,verdict,mark,mistakes,id\nAnn,pass,2.5,,12\nAnn,fail,1.25,restarts,12\n"
            "Ann,fail,0.5,,12\nAnn,unchecked,,,12\n");
}

TEST(Marks, ATimedGameGetsItsShare) {
  const Report report = report_with(2, 1);
  EXPECT_EQ(class_with({report}, {.is_timed = true}).results[0].mark, 667);
}

TEST(Marks, APointLostToOurOwnDoubtNeedsALook) {
  Report report = report_with(2, 1);
  report.checks.back().topic = Check::Topic::dialog;
  report.checks.push_back({Check::Topic::dialog, "", Check::Result::not_tested});
  EXPECT_FALSE(needs_a_look(class_with({report}, {.is_timed = true}).results[0]));
  report.checks.back().remark = "Its questions do not say by name whose turn it is.";
  EXPECT_TRUE(needs_a_look(class_with({report}, {.is_timed = true}).results[0]));
}

TEST(Marks, AScaleIsThreeMarksThatDoNotRise) {
  for (const char* text : {"", "10,7", "10,7,0,0", "0,7,10", "1,0,-1", "1.234,1,0", "1e9,1,0"}) {
    EXPECT_FALSE(read_scale(text)) << text;
  }
}

TEST(Marks, AFlagThatMostNeedIsNamed) {
  const Report every = report_with(4, 20, {.right_with = {{"counts", "every"}}});
  const Report both{.right_with = {{"counts", "every"}, {"seats-from", "0"}}};
  const Report right = report_with(24, 0);
  EXPECT_THAT(class_with({every, both, right, {}}).warning,
              "The class fits --counts every best: 1 of 4 is right with that. 1 is unchecked until "
              "you say what your exercise is. If that is your exercise, do not use these marks, "
              "but mark the class again with --counts every.");
  EXPECT_EQ(class_with({every, both, right, right}).warning, "");
}

TEST(MarkingPage, PutsTheUncheckedFirstMarksTheLineAndKeepsTextAsText) {
  const MarkedClass marked =
      class_with({report_with(0, 1, {.findings = {"<img>"}, .lines = {{"<img>.py", 2}}}), {}},
                 {.title = "<img>"}, moodle(), "<img>");
  const auto code = [](std::size_t /*index*/) {
    return Submission{.sources = {{"<img>.py", "<img>\xff\r\n\tslip\n"}}};
  };
  const std::string page = written_by([&](output::Sink& out) { write_page(marked, code, out); });
  EXPECT_THAT(page, testing::Not(testing::HasSubstr("<img")));
  EXPECT_THAT(page, testing::HasSubstr("<span>&#60;img&#62;\\xff\n</span><mark>    slip\n</mark>"));
  EXPECT_LT(page.find("id=\"s1\""), page.find("id=\"s0\""));
}

}  // namespace
}  // namespace hotpotato::check::marking
