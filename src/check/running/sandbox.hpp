#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/running/process.hpp"
#include "check/running/scratch.hpp"
#include "check/running/tools.hpp"

namespace hotpotato::check {

/// Confines programs. They can then read only the system's programs, and change only their scratch
/// folder. They have no network, and cannot signal another program.
class Sandbox {
 public:
  /// Tries bubblewrap, and then Landlock.
  Sandbox();

  /// Asks no more of Landlock than this version has, as on an older kernel.
  static Sandbox with_landlock(int version);

  /// Its programs can do whatever the user can.
  static Sandbox unconfined() { return Sandbox(nullptr); }

  /// Why it cannot confine programs, and so runs none.
  const std::optional<std::string>& fault() const { return fault_; }

  /// `words` begins with a full path. That program, what the tools found so far need, and `shown`
  /// can be read but not changed. Throws CannotCheck.
  Command command(std::vector<std::string> words, const Scratch& scratch,
                  std::vector<std::filesystem::path> shown = {}) const;

 private:
  explicit Sandbox(std::nullptr_t /*confinement*/) {}

  // These return what went wrong, if anything did.
  std::optional<std::string> try_bubblewrap();
  std::optional<std::string> try_landlock(int version);

  std::optional<std::filesystem::path> bubblewrap_;
  std::optional<Landlock> landlock_;
  std::optional<std::string> fault_;
};

}  // namespace hotpotato::check
