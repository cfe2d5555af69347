#pragma once

// Which files of a submission use which, and which one starts the program.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check {

bool is_import_line(std::string_view line);

/// Whether `source` seems to import or include the file whose name without its ending is `stem`.
bool imports(const File& source, std::string_view stem);

/// Whether any of the files does.
bool is_imported(std::string_view stem, std::span<const File> files);

/// The paths of the sources that this one uses, by any number of steps, and its own.
std::vector<std::string> files_used_by(const std::string& path, std::span<const File> sources);

/// The files that are likeliest to start the program. If there are several, nothing says which.
std::vector<const File*> main_files_of(const Submission& submission);

}  // namespace hotpotato::check
