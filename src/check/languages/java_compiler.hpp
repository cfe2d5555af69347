#pragma once

#include <filesystem>
#include <latch>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "check/running/sandbox.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

/// The words that start Java, with `scratch` for its temporary files. Throws CannotCheck.
std::vector<std::string> java_command(const Scratch& scratch);

bool is_jar(const File& file);
bool is_class_file(const File& file);

/// One confined javac for a whole run, since starting it takes many times as long as compiling a
/// submission. It starts at its first use, and threads take turns with it.
class JavaCompiler {
 public:
  /// Both must outlive it. The jars among `supplied` are on its class path.
  JavaCompiler(const Sandbox& sandbox, std::span<const File> supplied);
  JavaCompiler(const JavaCompiler&) = delete;
  JavaCompiler& operator=(const JavaCompiler&) = delete;
  ~JavaCompiler();

  /// Writes their classes and the harness's into `classes`, and returns the index that
  /// harness/Compiler.java makes. Files that do not compile are left out. Throws CannotCheck.
  std::string compile(std::span<const File> sources, const std::filesystem::path& classes);

 private:
  void start();
  void wait_for_job();

  const Sandbox& sandbox_;
  std::span<const File> supplied_;
  std::mutex turn_;
  std::optional<Scratch> scratch_;
  std::latch closing_{1};
  std::vector<std::jthread> parents_;  // A process is killed when the thread that started it ends.
  std::unique_ptr<Process> process_;
};

}  // namespace hotpotato::check
