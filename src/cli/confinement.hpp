#pragma once

// For the commands that run other people's code.

#include "check/running/sandbox.hpp"
#include "input/arguments.hpp"

namespace hotpotato::cli {

inline constexpr input::Option unconfined_option{
    "unconfined", "", "let the code do all that you can, where it cannot be confined"};

/// Throws BadInput if programs cannot be confined here, unless the user has asked for that.
check::Sandbox sandbox_for(const input::Arguments& arguments);

}  // namespace hotpotato::cli
