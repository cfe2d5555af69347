#pragma once

// Whose each file of a class's download is, judged by the names and Blackboard's receipts.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/sizes.hpp"

namespace hotpotato::check::marking {

inline constexpr std::size_t most_entries = 200'000;
inline constexpr std::size_t most_students = 10'000;
inline constexpr std::uint64_t most_download_bytes = std::uint64_t{16} * 1024 * mebibyte;

/// What Blackboard's receipt is called among a student's files.
inline constexpr std::string_view receipt_name = "blackboard-receipt.txt";

struct System;

/// The text of the file with this index, or nothing if it cannot be read.
using ReadText = std::function<std::string(std::size_t)>;

/// Something in the download.
struct Entry {
  std::string path;  ///< With `/` between its parts, and at the end of a folder's.
  std::uint64_t size = 0;
  bool is_link = false;
  bool is_executable = false;
};

/// A file that a student handed in.
struct Upload {
  std::size_t entry;  ///< Its index in the download.
  std::string path;   ///< Without what the system put before it.
  std::uint64_t size;
  bool is_executable = false;
  std::uint64_t file_id = 0;  ///< Only Canvas gives one.
};

/// The name, the id, the repairs and the comment are safe to print.
struct Student {
  std::string name;
  std::string id;
  std::string folder{};  ///< A name for their files, which any disk takes and nobody else has.
  bool is_late = false;
  std::size_t attempts = 1;
  std::vector<Upload> uploads{};        ///< Of the latest attempt, oldest first.
  std::vector<std::string> repairs{};   ///< What we did to their files. See `submission_of`.
  std::vector<std::string> programs{};  ///< Sources about the game, but no tests or imported ones.
  std::string comment{};                ///< What they wrote to the teacher. It may name others.
  std::string work{};                   ///< A fingerprint of their files. See `take_fingerprints`.
  std::uint64_t code = 0;  ///< A fingerprint of their code alone, or 0 if there is none.
};

struct LeftOut {
  std::string path;  ///< Safe to print.
  std::string reason;
  bool may_be_work = false;  ///< It could be the work of a student who has no row.
};

struct Download {
  const System* system = nullptr;
  std::vector<Student> students{};  ///< By name.
  std::vector<LeftOut> left_out{};
  std::optional<std::string> problem{};  ///< Why it cannot be marked, as a BadInput would say it.
};

/// A zip that holds one folder was made from the class's folder. A folder that holds one folder is
/// a class of one, unless a system's names are inside.
Download read_download(std::span<const Entry> entries, bool is_zip, const ReadText& read);

/// Whether a learning system's names say that these are the files of several students.
bool are_several_students(std::span<const std::string_view> paths);

/// Whether it is an index or a README, which is nobody's work.
bool is_about_the_class(std::string_view path);

/// The problem of a download that is past the limits.
std::string too_large();

/// The problem of a download that is an archive, but not a zip.
std::string not_unpacked(std::string_view path);

}  // namespace hotpotato::check::marking
