#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

std::string program_path();

/// Runs the built command, with `input` on its standard input.
Outcome run(const std::vector<std::string>& arguments, std::string_view input = "");

/// Runs a line of bash in the project's root, with the built `hotpotato` and examples on the PATH.
Outcome shell(const std::string& line, std::string_view input = "");

/// Whether it exited with 2, wrote no result, and gave one message that holds `words`.
testing::AssertionResult is_refused(const Outcome& outcome, std::string_view words);

/// The bytes of a file, by its path from the project's root.
std::string project_file(const std::string& path);

}  // namespace hotpotato::test
