#pragma once

// What the Check page lends to its module, beside browser/page.hpp. web/check/checker.js defines
// it.

#include <cstddef>
#include <string_view>

extern "C" {

/// Takes a file that goes with the answer.
void page_file(const char* path, std::size_t path_size, const char* bytes, std::size_t size);
}

namespace hotpotato::check {

inline void send_file(std::string_view path, std::string_view bytes) {
  page_file(path.data(), path.size(), bytes.data(), bytes.size());
}

}  // namespace hotpotato::check
