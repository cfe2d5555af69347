#include "check/check.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "check/driver.hpp"
#include "check/running/interruption.hpp"
#include "check/submission/disk.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

Report check_submission(Submission submission, std::span<const File> supplied,
                        const Exercise& exercise, const Sandbox& sandbox, JavaCompiler& javac) {
  // A command says for itself which of the sources is meant.
  const bool may_be_run_anyway = exercise.command && !submission.sources.empty();
  if (submission.problem && !may_be_run_anyway) throw CannotCheck(*submission.problem);
  if (submission.sources.empty() && !exercise.command) {
    throw CannotCheck(std::string(has_no_source));
  }
  add_supplied(submission, supplied);
  const Workspace workspace(submission, sandbox, javac);
  return judge_submission(workspace, exercise);
}

Report check_one(const Loader& load, std::size_t index, std::span<const File> supplied,
                 const Exercise& exercise, const Sandbox& sandbox, JavaCompiler& javac) {
  try {
    return check_submission(load(index), supplied, exercise, sandbox, javac);
  } catch (const DoesNotStart& failure) {
    return failure.report();
  } catch (const std::runtime_error& error) {  // Ours, so no failure of the student's.
    return {.findings = {printable(error.what(), 1000)}};
  }
}

std::size_t usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

std::vector<Report> check_all(std::size_t count, const Loader& load, const Exercise& exercise,
                              const Sandbox& sandbox, const std::function<void(double)>& progress) {
  const std::vector<File> supplied = read_supplied(exercise.supplied_paths);
  JavaCompiler javac(sandbox, supplied);
  std::vector<Report> reports(count);
  std::atomic<std::size_t> begun = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    for (std::size_t index = begun++; index < count; index = begun++) {
      throw_if_interrupted();
      reports[index] = check_one(load, index, supplied, exercise, sandbox, javac);
      ++done;
    }
  };
  std::vector<std::future<void>> workers(std::min(count, usable_cores()));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      progress(static_cast<double>(done) / static_cast<double>(count));
    }
    worker.get();
  }
  return reports;
}

}  // namespace hotpotato::check
