#include "support/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace hotpotato::test {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File temporary_file() {
  File file(std::tmpfile(), std::fclose);
  if (!file) throw std::runtime_error("cannot make a temporary file");
  return file;
}

std::string contents(const File& file) {
  std::string text(::lseek(::fileno(file.get()), 0, SEEK_END), '\0');
  text.resize(::pread(::fileno(file.get()), text.data(), text.size(), 0));
  return text;
}

Outcome spawn(std::vector<std::string> words, std::string_view input) {
  const File in = temporary_file();
  const File out = temporary_file();
  const File err = temporary_file();
  if (::pwrite(::fileno(in.get()), input.data(), input.size(), 0) != std::ssize(input)) {
    throw std::runtime_error("cannot write the input");
  }

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, ::fileno(in.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, ::fileno(out.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, ::fileno(err.get()), STDERR_FILENO);
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv.front(), &streams, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("cannot start " + words.front());

  int status = 0;
  ::waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(out),
          contents(err)};
}

}  // namespace

std::string program_path() { return HOTPOTATO_PROGRAM; }

Outcome run(const std::vector<std::string>& arguments, std::string_view input) {
  std::vector<std::string> words{HOTPOTATO_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return spawn(std::move(words), input);
}

Outcome shell(const std::string& line, std::string_view input) {
  const std::string script =
      R"(set -o pipefail; PATH="${1%/*}:${1%/*}/examples:$PATH"; cd "$2"; )" + line;
  return spawn({"bash", "-c", script, "bash", HOTPOTATO_PROGRAM, HOTPOTATO_SOURCE}, input);
}

testing::AssertionResult is_refused(const Outcome& outcome, std::string_view words) {
  const bool is_one_message = outcome.err.starts_with("hotpotato: ") &&
                              outcome.err.find("\nhotpotato: ") == std::string::npos;
  if (outcome.status == 2 && outcome.out.empty() && is_one_message &&
      outcome.err.find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "wanted a refusal with \"" << words << "\", got status " << outcome.status
         << "\nout: " << outcome.out << "\nerr: " << outcome.err;
}

std::string project_file(const std::string& path) {
  const std::ifstream file(HOTPOTATO_SOURCE "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace hotpotato::test
