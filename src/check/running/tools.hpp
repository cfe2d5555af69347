#pragma once

// The user's own interpreters and compilers: those that their shell would run.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::check {

/// The first program of this name on the PATH, with links followed, unless it is the Python of a
/// virtual environment. A version manager's shim needs the user's home, so it is asked where
/// the real program is, once. Throws CannotCheck if it is broken.
std::optional<std::filesystem::path> find_tool(std::string_view name);

/// Throws CannotCheck if there is none.
std::filesystem::path need_tool(std::string_view name);

/// What the languages' tools that have been found so far need in order to run.
struct ToolNeeds {
  std::vector<std::filesystem::path> files;
  std::string search_path;  ///< For the front of the PATH: folders, each with a colon after it.
};

ToolNeeds tool_needs();

/// The installation that a program belongs to, or else the path alone.
std::filesystem::path installation_of(const std::filesystem::path& path);

/// Whether the folder is the user's home, or one above it.
bool holds_home(const std::filesystem::path& folder);

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Empty if it is not set.
std::string environment_variable(const char* name);

}  // namespace hotpotato::check
