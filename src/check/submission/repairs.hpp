#pragma once

// Undoing what happened to a student's files on the way from their computer to ours. Each repair
// adds a sentence to `notes`.

#include <string>
#include <string_view>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// "ring-1" gives "ring". Canvas adds that to a second upload.
std::string_view without_dash_number(std::string_view stem);

/// "ring (1)" gives "ring". A browser adds that to a second download.
std::string_view without_bracket_number(std::string_view stem);

void rename_file(File& file, const std::string& path, std::vector<std::string>& notes);

/// ring.PY becomes ring.py, and so does "ring (1).py" if another file imports `ring`.
void restore_source_names(std::vector<File>& files, std::vector<std::string>& notes);

/// Points each include or require at the file that it meant. Windows and macOS ignore capitals,
/// and an upload may lose its folders. Every line keeps its number.
void mend_includes(std::vector<File>& files, std::vector<std::string>& notes);

}  // namespace hotpotato::check
