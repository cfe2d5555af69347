#include "check/running/shims.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <string>

#include "check/report/report.hpp"
#include "check/running/process.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// Run with these arguments, the tool prints the mark and then a path, which the ending completes.
struct Enquiry {
  std::string_view tool;
  std::string_view arguments;
  std::string_view mark;
  std::string_view ending{};
};

constexpr std::string_view python_enquiry = "-Ic print('at='+__import__('sys').executable)";
constexpr std::array<Enquiry, 7> enquiries{{
    {"python3", python_enquiry, "at="},
    {"python", python_enquiry, "at="},
    {"node", "-p 'at='+process.execPath", "at="},
    {"javac", "-J-XshowSettings:properties -version", "java.home = ", "/bin/javac"},
    {"java", "-XshowSettings:properties -version", "java.home = ", "/bin/java"},
    {"g++", "-v", "COLLECT_GCC="},
    {"gcc", "-v", "COLLECT_GCC="},
}};

const Enquiry* enquiry_for(std::string_view tool) {
  const auto* const found = std::ranges::find(enquiries, tool, &Enquiry::tool);
  return found == enquiries.end() ? nullptr : found;
}

std::optional<fs::path> ask_where(const fs::path& shim, const Enquiry& enquiry) {
  Command command{{shim}, {}, fs::current_path()};
  for (const std::string_view word : split(enquiry.arguments, ' ')) {
    command.words.emplace_back(word);
  }
  for (char** entry = environ; *entry != nullptr; ++entry) command.environment.emplace_back(*entry);
  Process process(command, Wiring::batch);
  if (process.wait_for_exit({60}) != Stop::exited || process.status() != 0) {
    throw CannotCheck(fmt::format("It needs {}, but {} does not work here: {}.", enquiry.tool,
                                  quote(shim.native()), quote(trim(process.errors()))));
  }
  const std::string said = process.take_output() + '\n' + process.errors();
  for (const std::string_view line : split(said, '\n')) {
    if (!trim(line).starts_with(enquiry.mark)) continue;
    fs::path program = trim(line).substr(enquiry.mark.size());
    program += enquiry.ending;
    if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

}  // namespace

bool is_language_tool(std::string_view name) { return enquiry_for(name) != nullptr; }

bool is_shim(const fs::path& program) {
  const std::string name = program.filename();
  if (program.parent_path().filename() == "shims") return true;
  if (!contains(fs::canonical(program).filename().native(), name)) return true;
  std::string start(2, '\0');
  std::ifstream(program).read(start.data(), std::ssize(start));
  return is_language_tool(name) && start == "#!";
}

std::optional<fs::path> program_behind(const fs::path& shim) {
  const Enquiry* const enquiry = enquiry_for(shim.filename().native());
  if (enquiry == nullptr) return std::nullopt;
  return ask_where(shim, *enquiry);
}

}  // namespace hotpotato::check
