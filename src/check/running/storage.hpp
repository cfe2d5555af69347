#pragma once

#include <cstdint>
#include <filesystem>

#include "check/running/family.hpp"

namespace hotpotato::check {

/// The room that a family's files take: those in its scratch folder, those in the /tmp and
/// /dev/shm that bubblewrap has made for it, and those that it holds open without a name.
std::uint64_t bytes_in_files(const Family& family, const std::filesystem::path& scratch);

}  // namespace hotpotato::check
