#include "check/marking/fingerprint.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

#include "common/unicode.hpp"

namespace hotpotato::check::marking {
namespace {

// FNV-1a. Teachers keep its results in decisions.csv, so it must never change, as std::hash may.
std::uint64_t hash_of_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : text) {
    if (byte != '\r') hash = (hash ^ byte) * 0x100000001b3;
  }
  return hash;
}

}  // namespace

void take_fingerprints(const std::vector<File>& files, Student& student) {
  std::uint64_t work = 0;
  student.code = 0;
  for (const File& file : files) {
    // A receipt shows the current mark, so it differs from one download to the next.
    if (file.path == receipt_name || trim(file.text).empty()) continue;
    const std::uint64_t hash = hash_of_text(file.text);
    work += hash;
    if (language_of(file.path)) student.code += hash;
  }
  // The letter keeps a spreadsheet from reading it as a number.
  student.work = fmt::format("w{:016x}", work);
}

}  // namespace hotpotato::check::marking
