#pragma once

// Reading what was handed in from this machine's files.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// Reads a zip, or a folder without its links and clutter. Any other file comes with the source
/// files beside it that it imports, unless they are among `others`, the real paths of the whole
/// class. Throws CannotCheck if it cannot be read or is too large.
Submission read_submission(const std::filesystem::path& path,
                           const std::set<std::filesystem::path>& others);

/// Reads the files, folders and jars of --with. Throws BadInput.
std::vector<File> read_supplied(const std::vector<std::string>& paths);

/// Reads the current folder. If that is the user's home, or too large, it reads only the files in
/// it that are among the command's `words`.
Submission read_for_command(const std::vector<std::string>& words);

}  // namespace hotpotato::check
