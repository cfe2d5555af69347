#include "check/running/tools.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>

#include "check/report/report.hpp"
#include "check/running/shims.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

namespace fs = std::filesystem;

// One for all the submissions of a class, which are checked on several threads.
struct Toolbox {
  std::mutex mutex;
  std::map<std::string, std::optional<fs::path>, std::less<>> found;
  ToolNeeds needs;
};

Toolbox& the_toolbox() {
  static Toolbox toolbox;
  return toolbox;
}

std::optional<fs::path> first_on_path(std::string_view name) {
  const std::string folders = environment_variable("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    fs::path program = (fs::path(folder) / name).lexically_normal();
    if (!folder.starts_with('/') || ::access(program.c_str(), X_OK) != 0) continue;
    if (!fs::is_regular_file(program)) continue;
    if (!is_shim(program)) return program;
    if (std::optional<fs::path> real = program_behind(program)) return real;
  }
  return std::nullopt;
}

// Python finds this file by the path that it was started with, so its links must not be followed.
std::optional<fs::path> venv_settings(const fs::path& program) {
  fs::path settings = program.parent_path().parent_path() / "pyvenv.cfg";
  if (!program.filename().native().starts_with("python") || !fs::exists(settings)) {
    return std::nullopt;
  }
  return settings;
}

// Not its whole folder, which may be the one that holds the class's work.
void add_venv(const fs::path& settings, std::vector<fs::path>& files) {
  files.push_back(settings);
  for (const char* part : {"bin", "lib", "lib64"}) files.push_back(settings.parent_path() / part);
  std::ifstream file(settings);
  for (std::string line; std::getline(file, line);) {
    std::string_view value = line;
    if (trim(take_until(value, '=')) != "home") continue;
    files.push_back(installation_of(fs::path(trim(value)) / "python3"));
  }
}

// Each link on the way may lie in an installation of its own, as conda's javac does.
void add_installations(fs::path program, std::vector<fs::path>& files) {
  files.push_back(installation_of(fs::canonical(program)));
  files.push_back(installation_of(program));
  while (fs::is_symlink(program)) {
    program = (fs::canonical(program.parent_path()) / fs::read_symlink(program)).lexically_normal();
    files.push_back(installation_of(program));
  }
}

fs::path take_into_use(const fs::path& program, std::string_view name, ToolNeeds& needs) {
  const std::optional<fs::path> settings = venv_settings(program);
  fs::path tool = settings ? program : fs::canonical(program);
  if (!is_language_tool(name)) return tool;
  if (settings) add_venv(*settings, needs.files);
  add_installations(program, needs.files);
  if (!is_within(tool, "/usr")) needs.search_path += tool.parent_path().native() + ':';
  return tool;
}

}  // namespace

std::optional<fs::path> find_tool(std::string_view name) {
  Toolbox& toolbox = the_toolbox();
  const std::scoped_lock lock(toolbox.mutex);
  const auto known = toolbox.found.find(name);
  if (known != toolbox.found.end()) return known->second;
  std::optional<fs::path> tool = first_on_path(name);
  if (tool) tool = take_into_use(*tool, name, toolbox.needs);
  toolbox.found.emplace(name, tool);
  return tool;
}

fs::path need_tool(std::string_view name) {
  const std::optional<fs::path> tool = find_tool(name);
  if (!tool) throw CannotCheck(fmt::format("It needs {}, which is not installed here.", name));
  return *tool;
}

ToolNeeds tool_needs() {
  Toolbox& toolbox = the_toolbox();
  const std::scoped_lock lock(toolbox.mutex);
  return toolbox.needs;
}

// A program in PREFIX/bin needs the libraries in PREFIX, unless the user's own files are there too.
fs::path installation_of(const fs::path& path) {
  const fs::path prefix = path.parent_path().parent_path();
  const bool is_installed = path.parent_path().filename() == "bin" && fs::exists(prefix / "lib");
  if (!is_installed || prefix == "/usr" || prefix.filename() == ".local") return path;
  return holds_home(prefix) || fs::exists(prefix / "pyvenv.cfg") ? path : prefix;
}

bool holds_home(const fs::path& folder) {
  std::error_code missing;
  const fs::path real = fs::weakly_canonical(folder, missing);
  const fs::path home = fs::weakly_canonical(environment_variable("HOME"), missing);
  return real == "/" || is_within(home, real);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path way = path.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace hotpotato::check
