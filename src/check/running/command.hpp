#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/running/landlock.hpp"

namespace hotpotato::check {

/// A program to start.
struct Command {
  std::vector<std::string> words;  ///< The first is a full path.
  std::vector<std::string> environment;
  std::string folder;
  std::filesystem::path scratch{};  ///< Where it may write, if it is a submission's.
  std::optional<Landlock> landlock{};
};

}  // namespace hotpotato::check
