#pragma once

// GCC's errors have no codes, so their causes are told from its own wording.

#include <string_view>

#include "check/report/error.hpp"

namespace hotpotato::check {

/// The first error in the output of the compiler or the linker.
Error first_gcc_error(std::string_view output);

}  // namespace hotpotato::check
