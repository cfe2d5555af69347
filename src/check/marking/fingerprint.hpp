#pragma once

// Telling whether two pieces of work are the same, without keeping them.

#include <vector>

#include "check/marking/download.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::marking {

/// Sets the student's `work` and `code`. The files' names, order and line ends do not count.
void take_fingerprints(const std::vector<File>& files, Student& student);

}  // namespace hotpotato::check::marking
