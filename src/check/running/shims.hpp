#pragma once

// Version managers and compiler caches put a shim on the PATH, which starts the real program.

#include <filesystem>
#include <optional>
#include <string_view>

namespace hotpotato::check {

/// Whether it is the interpreter or the compiler of a language that we check.
bool is_language_tool(std::string_view name);

/// `program` is a path in a folder of the PATH.
bool is_shim(const std::filesystem::path& program);

/// Nothing if it cannot be found out. Throws CannotCheck if the shim fails.
std::optional<std::filesystem::path> program_behind(const std::filesystem::path& shim);

}  // namespace hotpotato::check
