#include "browser/check/workspace.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "check/submission/imports.hpp"

namespace hotpotato::check {
namespace {

bool uses_source(const File& user, const File& source) {
  return language_of(user.path) == language_of(source.path) && imports(user, source.stem());
}

bool is_used_by(const File& source, const File& user) { return uses_source(user, source); }

// Moves to `taken` each file of `rest` that is linked to one there, by any number of steps.
void take_linked(std::vector<File>& taken, std::vector<File>& rest,
                 bool (*is_linked)(const File& candidate, const File& member)) {
  for (std::size_t next = 0; next < taken.size(); ++next) {
    const auto stays = [&](const File& file) { return !is_linked(file, taken[next]); };
    std::vector<File> staying;
    std::vector<File> linked;
    for (File& file : rest) (stays(file) ? staying : linked).push_back(std::move(file));
    rest = std::move(staying);
    std::ranges::move(linked, std::back_inserter(taken));
  }
}

}  // namespace

Submission solution_among(std::vector<File> files, const std::vector<std::string>& wanted) {
  std::vector<File> taken;
  std::vector<File> rest;
  for (File& file : files) {
    const bool is_wanted = std::ranges::count(wanted, file.path) > 0;
    (is_wanted ? taken : rest).push_back(std::move(file));
  }
  take_linked(taken, rest, uses_source);
  take_linked(taken, rest, is_used_by);

  const std::string named_file = taken.size() == 1 ? taken.front().path : "";
  Submission submission = make_submission(std::move(taken), named_file);
  std::ranges::move(rest, std::back_inserter(submission.others));
  return submission;
}

}  // namespace hotpotato::check
