#pragma once

// Which exercise a class was given, as far as its reports show that.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "check/report/report.hpp"

namespace hotpotato::check {

struct ClassFit {
  std::vector<Setting> settings;
  std::size_t right = 0;    ///< How many students are right with those.
  std::size_t waiting = 0;  ///< How many are unchecked only because options were left out.
};

/// The options that most of the right work fits. Nothing if giving them would change no verdict.
std::optional<ClassFit> fit_of_class(std::span<const Report> reports);

}  // namespace hotpotato::check
