#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/report/report.hpp"
#include "output/sink.hpp"

namespace hotpotato::check {

/// "pass", "fail" or "unchecked".
std::string_view verdict_of(const Report& report);

/// "--counts every --seats-from 0"
std::string flags_of(std::span<const Setting> settings);

/// The findings, the offers, the advice, and the command that shows the wrong game.
std::vector<std::string> paragraphs_of(const Report& report);

/// The paragraphs on one line.
std::string message_of(const Report& report);

/// One report in full; or for a class, a line each and then how many made each mistake.
void write_text(std::span<const Report> reports, output::Sink& out);

/// What stands inside the braces of one submission's JSON object.
std::string json_members_of(const Report& report);

void write_json(std::span<const Report> reports, output::Sink& out);
void write_csv(std::span<const Report> reports, output::Sink& out);

}  // namespace hotpotato::check
