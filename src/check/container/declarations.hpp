#pragma once

// Where the source declares its classes. This is for the report's words alone, and decides nothing.

#include <optional>
#include <span>
#include <string>

#include "check/container/heap.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check::container {

std::optional<Line> line_of_class(const Class& type, std::span<const File> sources);

/// The first of the student's classes that is named as a container is, or nothing.
std::optional<std::string> class_named_as_container(std::span<const File> sources);

}  // namespace hotpotato::check::container
