#include "check/marking/gradescope.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "check/report/writers.hpp"
#include "output/escape.hpp"

namespace hotpotato::check::marking {
namespace {

// A point a game would give full marks to right answers in a wrong form or container.
double points_of_a_case(const Report& report) {
  if (report.has_failed(Check::Topic::form)) return 0;
  const Scale usual;
  const double near = static_cast<double>(usual.near) / static_cast<double>(usual.right);
  const bool is_right =
      !report.has_failed(Check::Topic::container) && !report.has_failed(Check::Topic::memory);
  return is_right ? 1 : near;
}

std::string gradescope_test(const Check& one, std::optional<double> points) {
  const bool is_met = one.result == Check::Result::met;
  const std::string result = points
                                 ? fmt::format(R"("score":{},"max_score":1)", is_met ? *points : 0)
                                 : fmt::format(R"("status":"{}")", is_met ? "passed" : "failed");
  return fmt::format(R"({{"name":{},{},"output":{}}})", output::json_string(one.name), result,
                     output::json_string(one.remark));
}

}  // namespace

void write_gradescope(const Report& report, const std::optional<Scheme>& scheme,
                      output::Sink& out) {
  std::vector<Check> checks = report.checks;
  std::erase_if(checks, [](const Check& check) {
    return !check.is_case() && check.result != Check::Result::failed;
  });
  if (report.verdict() == Verdict::unchecked) {
    checks = {
        {Check::Topic::start, "can be checked", Check::Result::not_tested, message_of(report)}};
  }
  std::vector<std::string> tests;
  for (const Check& check : checks) {
    const bool has_points = check.is_case() && !scheme;
    tests.push_back(gradescope_test(
        check, has_points ? std::optional(points_of_a_case(report)) : std::nullopt));
  }

  std::vector<std::string> paragraphs = paragraphs_of(report);
  if (report.verdict() == Verdict::unchecked) {
    // Gradescope insists on a score.
    paragraphs.emplace_back(
        "Your work is unchecked, so this 0 is not a mark. Ask your teacher to look at it.");
  }
  out.write("{");
  if (scheme) out.print(R"("score":{},)", mark_text(mark_of(report, *scheme).value_or(0)));
  out.print(R"("tests":[{}],"output":{},)", fmt::join(tests, ","),
            output::json_string(fmt::to_string(fmt::join(paragraphs, "\n\n"))));
  out.write(R"("output_format":"text","test_output_format":"text"})"
            "\n");
}

}  // namespace hotpotato::check::marking
