#include "check/marking/disk/download_reader.hpp"

#include <fstream>
#include <system_error>
#include <utility>

#include "check/report/report.hpp"
#include "check/submission/paths.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {

DownloadReader::DownloadReader(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path_, error);
  if (is_directory(status)) {
    for (std::vector<std::string> folders{""}; !folders.empty();) {
      const std::string folder = std::move(folders.back());
      folders.pop_back();
      list_folder(folder, folders);
    }
    return;
  }
  if (!is_regular_file(status)) {
    throw BadInput("there is no zip or folder {}", quote(path_.native()));
  }
  if (is_other_archive(path_.native())) throw BadInput("{}", not_unpacked(path_.native()));
  try {
    zip_.emplace(path_);
  } catch (const CannotCheck& cause) {
    throw BadInput(
        "{} cannot be read. {} Give the class's zip or its folder; for one student, use "
        "'hotpotato check'",
        quote(path_.native()), cause.what());
  }
  if (zip_->entries().size() > most_entries) throw BadInput("{}", too_large());
  for (const Zip::Entry& entry : zip_->entries()) {
    entries_.push_back({entry.path, entry.size, entry.is_link, entry.is_executable});
  }
}

void DownloadReader::list_folder(const std::string& folder,
                                 std::vector<std::string>& folders_to_list) {
  std::error_code error;
  std::filesystem::directory_iterator item(path_ / folder, error);
  for (; !error && item != end(item); item.increment(error)) {
    if (entries_.size() > most_entries) throw BadInput("{}", too_large());
    const std::string path = folder + item->path().filename().native();
    std::error_code unknown;  // Reading it will fail too, and is reported then.
    const std::filesystem::file_status status = item->symlink_status(unknown);
    if (is_directory(status)) {
      entries_.push_back({path + "/"});
      if (!is_clutter(path + "/")) folders_to_list.push_back(path + "/");
    } else {
      const std::uintmax_t size = is_regular_file(status) ? item->file_size(unknown) : 0;
      using std::filesystem::perms;
      const bool is_executable = (status.permissions() & perms::owner_exec) != perms::none;
      entries_.push_back({path, unknown ? 0 : size, is_symlink(status), is_executable});
    }
  }
  if (!error) return;
  if (folder.empty()) {
    throw BadInput("{} cannot be read: {}", quote(path_.native()), error.message());
  }
  // As a file that cannot be read, it makes only its student unchecked.
  entries_.push_back({folder + "(its contents)"});
}

Download DownloadReader::download() const {
  Download download = read_download(entries_, zip_.has_value(),
                                    [this](std::size_t index) { return read(index).value; });
  if (download.problem) throw BadInput("{}", *download.problem);
  return download;
}

Fetched<std::string> DownloadReader::read(std::size_t index) const {
  if (zip_) {
    try {
      return {zip_->read(zip_->entries()[index])};
    } catch (const CannotCheck& cause) {
      return {.problem = cause.what()};
    }
  }
  const std::filesystem::path file = path_ / entries_[index].path;
  std::string bytes(entries_[index].size, '\0');
  std::error_code error;
  // Opening a pipe would wait for ever.
  if (is_regular_file(file, error) &&
      std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    return {std::move(bytes)};
  }
  return {.problem = "It is no ordinary file, or you have no permission to read it."};
}

Fetcher DownloadReader::fetcher() const {
  return {.read = [this](std::size_t index) { return read(index); },
          .unzip = [](std::string_view bytes) -> Fetched<std::vector<File>> {
            try {
              return {unzip(bytes)};
            } catch (const CannotCheck& cause) {
              return {.problem = cause.what()};
            }
          }};
}

}  // namespace hotpotato::check::marking
