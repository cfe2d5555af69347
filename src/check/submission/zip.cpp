#include "check/submission/zip.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "check/report/report.hpp"
#include "common/sizes.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// A zip's end record lies this near its end.
constexpr std::size_t zip_tail_bytes = 66'000;

[[noreturn]] void refuse_zip(int error_code) {
  if (error_code == ZIP_ER_NOPASSWD || error_code == ZIP_ER_ENCRNOTSUPP) {
    throw CannotCheck("The zip has a password. Unpack it by hand, or make it again without one.");
  }
  if (error_code == ZIP_ER_COMPNOTSUPP) {
    throw CannotCheck("The zip is compressed by an unusual method. Unpack it by hand.");
  }
  if (error_code == ZIP_ER_OPEN) throw CannotCheck("The zip cannot be opened for reading.");
  throw CannotCheck("The zip is damaged or cut short, or is not a zip at all.");
}

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t at = bytes.size(); at-- > 0;) {
    number = number * 256 + static_cast<unsigned char>(bytes[at]);
  }
  return number;
}

// libzip loads the list of entries that each end record points to, however long it is.
void refuse_long_listing(std::string_view tail, std::uint64_t zip_size) {
  struct EndRecord {
    std::string_view signature;
    std::size_t size_offset;
    std::size_t size_width;
  };
  constexpr std::size_t most_listing_bytes = 32 * mebibyte;
  std::uint64_t listing_bytes = 0;
  for (const EndRecord& record : {EndRecord{"PK\5\6", 12, 4}, EndRecord{"PK\6\6", 40, 8}}) {
    for (std::size_t at = tail.find(record.signature);
         at < tail.size() && at + record.size_offset < tail.size();
         at = tail.find(record.signature, at + 1)) {
      const auto size = little_endian(tail.substr(at + record.size_offset, record.size_width));
      if (size <= zip_size) listing_bytes += size;
    }
  }
  if (listing_bytes > most_listing_bytes) {
    throw CannotCheck(fmt::format("The zip has too many files: their names take over {} MiB.",
                                  most_listing_bytes / mebibyte));
  }
}

// Some Windows tools put `\` between folders. But in a name that is not UTF-8, that byte may be the
// second half of a letter, as in Shift-JIS, and two students' names may be alike up to there.
std::string with_slashes(std::string name, bool is_unicode) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool may_end_letter =
        !is_unicode && at > 0 && static_cast<unsigned char>(name[at - 1]) > 127;
    if (name[at] == '\\' && !may_end_letter) name[at] = '/';
  }
  return name;
}

// As the unzip command does, this drops each `..`, which `zip -r hw.zip ../hw` really writes.
std::string path_inside(std::string_view name) {
  std::vector<std::string_view> parts = split(name, '/');
  std::erase_if(parts, [](std::string_view part) {  //
    return part.empty() || part == "." || part == "..";
  });
  return fmt::to_string(fmt::join(parts, "/"));
}

mode_t unix_mode(zip_t* archive, zip_uint64_t index) {
  zip_uint8_t made_on = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &made_on, &attributes);
  return made_on == ZIP_OPSYS_UNIX ? attributes >> 16U : 0;
}

}  // namespace

Zip::Zip(std::string_view bytes) : archive_(nullptr, zip_discard) {
  refuse_long_listing(bytes.substr(bytes.size() - std::min(bytes.size(), zip_tail_bytes)),
                      bytes.size());
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(source);
    refuse_zip(ZIP_ER_NOZIP);
  }
  list_entries();
}

Zip::Zip(const std::filesystem::path& file) : archive_(nullptr, zip_discard) {
  std::ifstream stream(file, std::ios::binary | std::ios::ate);
  const std::streamoff size = stream.tellg();
  if (size < 0) refuse_zip(ZIP_ER_OPEN);
  std::string tail(std::min<std::size_t>(size, zip_tail_bytes), '\0');
  stream.seekg(size - std::ssize(tail)).read(tail.data(), std::ssize(tail));
  refuse_long_listing(tail, size);

  int error_code = 0;
  archive_.reset(zip_open(file.c_str(), ZIP_RDONLY, &error_code));
  if (!archive_) refuse_zip(error_code);
  list_entries();
}

void Zip::list_entries() {
  const zip_uint64_t count = zip_get_num_entries(archive_.get(), 0);
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, 0, &status) != 0) refuse_zip(ZIP_ER_INCONS);
    zip_stat_t raw = status;
    zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &raw);
    const std::string name = with_slashes(status.name, is_utf8(raw.name));
    const mode_t mode = unix_mode(archive_.get(), index);
    std::string path = path_inside(name);
    if (path.empty()) continue;
    if (name.ends_with('/') || S_ISDIR(mode)) path += '/';
    const bool is_executable = (mode & S_IXUSR) != 0;
    entries_.push_back({std::move(path), status.size, S_ISLNK(mode), is_executable, index});
  }
}

std::string Zip::read(const Entry& entry) const {
  const std::scoped_lock lock(reading_);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  if (!file) refuse_zip(zip_error_code_zip(zip_get_error(archive_.get())));

  std::string bytes(entry.size, '\0');
  const zip_int64_t size = zip_fread(file.get(), bytes.data(), bytes.size());
  // Reading on to the end tests the checksum, and finds an entry that is longer than it says.
  char extra = 0;
  if (std::cmp_not_equal(size, entry.size) || zip_fread(file.get(), &extra, 1) != 0) {
    refuse_zip(ZIP_ER_INCONS);
  }
  return bytes;
}

std::vector<File> unzip(std::string_view bytes) {
  const Zip archive(bytes);
  std::vector<Zip::Entry> wanted = archive.entries();
  std::erase_if(wanted, [](const Zip::Entry& entry) {  //
    return entry.is_link || entry.path.ends_with('/') || is_clutter(entry.path);
  });

  std::uint64_t room = most_bytes_handed_in;
  for (const Zip::Entry& entry : wanted) {
    if (wanted.size() > most_files_handed_in || entry.size > room) {
      throw CannotCheck(fmt::format("The zip unpacks to more than {} files or {} MiB.",
                                    most_files_handed_in, most_bytes_handed_in / mebibyte));
    }
    room -= entry.size;
  }

  std::ranges::sort(wanted, {}, &Zip::Entry::path);
  const auto twin = std::ranges::adjacent_find(wanted, {}, &Zip::Entry::path);
  if (twin != wanted.end()) {
    throw CannotCheck(fmt::format("The zip holds two files named {}.", quote(twin->path)));
  }

  std::vector<File> files;
  files.reserve(wanted.size());
  for (const Zip::Entry& entry : wanted) {
    files.push_back({entry.path, archive.read(entry), entry.is_executable});
  }
  return files;
}

}  // namespace hotpotato::check
