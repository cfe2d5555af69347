#pragma once

// What was handed in, as files in memory. Nothing here touches a disk.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/sizes.hpp"

namespace hotpotato::check {

inline constexpr std::size_t most_files_handed_in = 2000;
inline constexpr std::size_t most_bytes_handed_in = 64 * mebibyte;

inline constexpr std::string_view has_no_source =
    "It has no Python, JavaScript, Java, C or C++ source. For another language, use --run.";

enum class Language { python, javascript, java, c, cpp };

struct File {
  std::string path;  ///< From the submission's own folder, with `/` between its parts.
  std::string text;
  bool is_executable = false;  ///< As in --run ./game.
  bool is_supplied = false;    ///< By the course, so it is never the student's own.
  bool is_edited = false;      ///< By us: see edits/edited_code.hpp.

  std::string_view name() const;

  /// The name without its ending.
  std::string_view stem() const;
};

struct Submission {
  Language language = Language::python;
  std::vector<File> sources{};  ///< Those in its language, by path. A notebook has become Python.
  std::vector<File> others{};   ///< A program may read these.
  std::string named_file{};     ///< If one file was named, and the rest only serve it.
  std::optional<std::string> problem{};  ///< Why it cannot be checked, in full sentences.
  std::vector<std::string> repairs{};    ///< What was renamed or redirected, in full sentences.

  /// Whether the solution is to be looked for in this file.
  bool may_hold_solution(std::string_view path) const;
};

/// By the ending, in any letter case. A `.h` file is taken for C++.
std::optional<Language> language_of(std::string_view path);

/// Whether the path leads through what tools leave behind, such as `.git` or `node_modules`.
bool is_clutter(std::string_view path);

/// Whether the path says that the file only tests others.
bool is_a_test(std::string_view path);

/// Whether its text names the game.
bool is_on_topic(const File& source);

bool has_file(std::span<const File> files, std::string_view path);

/// The one intake, for `check`, `mark` and the page. It leaves out clutter, finds the language, and
/// makes the sources fit to be compiled.
Submission make_submission(std::vector<File> files, std::string_view named_file = "");

/// Adds the course's files, but for those of which the student has a copy.
void add_supplied(Submission& submission, std::span<const File> supplied);

}  // namespace hotpotato::check
