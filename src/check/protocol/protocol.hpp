#pragma once

// The lines that go to a harness, and the JSON that comes back, one line for each.
//
//   harness  {"version", "watches_memory", "can_watch_heap", "broken": [ERROR],
//             "callables": [{"kind", "name", "file", "parameters": [{"name", "type"}]}]}
//   we       load INDEX EDIT            loads that callable's files anew
//   harness  {}
//   we       call MILLISECONDS PRINT SEED WATCHES_HEAP EDIT STEPS INPUT ARGUMENT...
//   harness  {"value", "printed", "input", "error": ERROR, "misuse": ERROR, "leak": ERROR,
//             "heap", "limit", "is_last"}
//
// Our fields are set apart by tabs. MILLISECONDS is processor time, which a harness that can stop a
// call should keep to; it then says "limit": "time". Lines of INPUT end with `|`. EDIT and STEPS
// are for edited sources: see edits/printer.hpp. An ERROR is {"message", "trace", "cause", "name",
// "freed"}; in place of the trace it may have "output", all that a dying process wrote. Any member
// may be left out.
//
// PRINT is 1 if what is printed is wanted, and 2 for a dialog. There the harness prints the prompts
// too, and the character 0x1E at each read. A read past the last line ends the program.

#include <string>
#include <string_view>

#include "check/protocol/messages.hpp"

namespace hotpotato::check {

/// To be sent before a call that is afresh, or is of another callable than the last.
std::string load_line(const Request& request);

/// `seconds` is the exercise's time limit.
std::string call_line(const Request& request, double seconds);

Listing read_listing(std::string_view line);

/// The lines of edited sources that a harness could not load.
std::vector<Line> refused_lines(const Listing& listing, const std::vector<File>& sources);

Reply read_reply(std::string_view line, const Request& request, double seconds);

/// The reply for a call that was stopped because its time was up.
Reply out_of_time(const Request& request, double seconds);

}  // namespace hotpotato::check
