#pragma once

// Undoing what a course site, or a zip, did to a student's files.

#include <string>
#include <vector>

#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {

/// For a system that numbers a name which is handed in again: ring-1.py becomes ring.py. Files that
/// came together, such as part-1.py and part-2.py, keep their names.
void remove_copy_numbers(std::vector<File>& files, std::vector<std::string>& notes);

/// Takes away the folders that are round all the code, unless the code imports them.
void remove_wrappers(std::vector<File>& files);

}  // namespace hotpotato::check::marking
