#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "check/marking/marked_class.hpp"
#include "check/marking/work.hpp"
#include "output/sink.hpp"

namespace hotpotato::check::marking {

/// Where the marks go. Unless `fill` has finished, the destructor takes back what was written.
class OutFolder {
 public:
  /// Makes the folder. Throws BadInput if it cannot, or if there is something in it.
  explicit OutFolder(std::filesystem::path path);
  OutFolder(const OutFolder&) = delete;
  OutFolder& operator=(const OutFolder&) = delete;
  ~OutFolder();

  /// marks.csv appears last, and all at once. Throws Interrupted and std::system_error.
  void fill(const MarkedClass& marked, const Fetcher& fetcher);

 private:
  void write(const std::filesystem::path& name,
             const std::function<void(output::Sink&)>& write_text) const;

  void write_feedback_zip(const MarkedClass& marked) const;

  std::filesystem::path path_;
  std::string upload_name_;
  bool is_new_ = false;
  bool is_begun_ = false;
  bool is_finished_ = false;
};

}  // namespace hotpotato::check::marking
