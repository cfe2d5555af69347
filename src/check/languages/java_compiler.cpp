#include "check/languages/java_compiler.hpp"

#include <fmt/format.h>

#include <fstream>
#include <future>
#include <iterator>

#include "check/errors.hpp"
#include "check/languages/harness_files.hpp"
#include "check/languages/workspace.hpp"
#include "check/words.hpp"

namespace hotpotato::check {

std::vector<std::string> java_command(const Scratch& scratch) {
  return {need_tool("javac").replace_filename("java"),
          "-Xmx512m",
          "-Xss16m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-XX:-OmitStackTraceInFastThrow",
          "-Djava.io.tmpdir=" + scratch.root().native()};
}

bool is_jar(const File& file) { return lower_case(file.path).ends_with(".jar"); }

bool is_class_file(const File& file) { return file.path.ends_with(".class"); }

JavaCompiler::JavaCompiler(const Sandbox& sandbox, std::span<const File> supplied)
    : sandbox_(sandbox), supplied_(supplied) {}

JavaCompiler::~JavaCompiler() {
  process_.reset();
  closing_.count_down();
}

std::string JavaCompiler::compile(std::span<const File> sources,
                                  const std::filesystem::path& classes) {
  namespace fs = std::filesystem;
  const std::scoped_lock lock(turn_);
  if (!process_) start();
  const fs::path job = scratch_->root() / "job";
  fs::remove_all(job);
  std::string paths;
  for (std::size_t number = 0; number < sources.size(); ++number) {
    scratch_->write(job / std::to_string(number), sources[number].text);
    paths += sources[number].path + '\n';
  }
  scratch_->write(job / "sources", paths);
  process_->write(job.native() + '\n');
  wait_for_job();

  constexpr auto how = fs::copy_options::recursive | fs::copy_options::overwrite_existing;
  fs::copy(job / "classes", classes, how);
  fs::copy(scratch_->root() / "ours/hotpotatocheck", classes / "hotpotatocheck", how);
  std::ifstream index(job / "classes/index");
  return {std::istreambuf_iterator<char>(index), {}};
}

void JavaCompiler::start() {
  const Scratch& scratch = scratch_.emplace();
  const auto unpack = [&](std::string_view name) {
    return scratch.write(name, harness_file(name).value());
  };
  for (const char* folder : {"ours", "jars"}) {
    std::filesystem::create_directory(scratch.root() / folder);
  }
  for (const File& file : supplied_) {
    if (is_jar(file)) scratch.write(fmt::format("jars/{}", file.name()), file.text);
    if (is_class_file(file)) scratch.write("jars/unpacked/" + file.path, file.text);
  }
  Words words =
      joined_words({java_command(scratch), {unpack("Launcher.java"), scratch.root() / "ours"}});
  for (const char* name :
       {"Compiler.java", "CompileError.java", "Source.java", "Harness.java", "Chance.java",
        "Edits.java", "Entry.java", "Pauses.java", "Terminal.java", "Values.java", "Steps.java",
        "Step.java", "Recorder.java", "Generics.java"}) {
    words.push_back(unpack(name));
  }
  std::packaged_task<std::unique_ptr<Process>()> launch(
      [&] { return std::make_unique<Process>(sandbox_.command(words, scratch), Wiring::harness); });
  std::future<std::unique_ptr<Process>> started = launch.get_future();
  parents_.emplace_back([this, launch = std::move(launch)]() mutable {
    launch();
    closing_.wait();
  });
  process_ = started.get();
}

// A compiler that gave way is not kept, so the next submission gets a new one.
void JavaCompiler::wait_for_job() {
  std::unique_ptr<Process> process = std::move(process_);
  const Stop stop = process->wait_for_line({seconds_to_compile});
  if (stop == Stop::exited) {
    throw CannotCheck("It could not be compiled for checking: " + printable(process->errors()));
  }
  if (stop != Stop::ready) {
    throw CannotCheck(fmt::format("The compiler {}.", describe_limit(stop, seconds_to_compile)));
  }
  process->take_line();
  process_ = std::move(process);
}

}  // namespace hotpotato::check
