#include <gmp.h>

#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>
#include <span>

#include "cli/ask.hpp"
#include "cli/command_line.hpp"
#include "cli/play/play.hpp"
#include "cli/streams.hpp"
#include "common/bad_input.hpp"
#include "server/serve.hpp"

namespace {

using hotpotato::input::Command;
namespace cli = hotpotato::cli;

constexpr int done = 0;
constexpr int failed = 1;
constexpr int bad_input = 2;

int report_no_memory() {
  cli::write_note("out of memory; ask about fewer players, or allow the program more");
  return failed;
}

// GMP cannot unwind from a failed allocation, and would abort.
void* allocated_or_exit(void* memory) {
  if (memory == nullptr) std::_Exit(report_no_memory());
  return memory;
}

// An exception that leaves a destructor or another thread never reaches main's handlers.
[[noreturn]] void exit_on_lost_exception() {
  try {
    if (const std::exception_ptr lost = std::current_exception()) std::rethrow_exception(lost);
  } catch (const std::bad_alloc&) {
    std::_Exit(report_no_memory());
  } catch (const std::exception& error) {
    cli::write_note(error.what());
  }
  std::abort();
}

void run(std::span<char*> words) {
  const cli::CommandLine line = cli::read_command_line(words);
  if (line.reply) {
    cli::write_output(*line.reply);
    return;
  }
  switch (line.arguments.command()) {
    case Command::play:
      cli::play(line.arguments);
      break;
    case Command::serve:
      hotpotato::server::serve(line.arguments, cli::write_output);
      break;
    default:
      cli::ask(line.arguments);
  }
}

}  // namespace

int main(int argc, char** argv) {
  // A failed write is then an error that we can report, not a signal that kills.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::set_terminate(exit_on_lost_exception);
  mp_set_memory_functions([](std::size_t size) { return allocated_or_exit(std::malloc(size)); },
                          [](void* old, std::size_t, std::size_t size) {
                            return allocated_or_exit(std::realloc(old, size));
                          },
                          nullptr);
  try {
    run(std::span(argv, argc).subspan(argc > 0 ? 1 : 0));
    return done;
  } catch (const cli::OutputClosed&) {
    return done;
  } catch (const hotpotato::BadInput& error) {
    cli::write_note(error.what());
    return bad_input;
  } catch (const std::bad_alloc&) {
    return report_no_memory();
  } catch (const std::exception& error) {
    cli::write_note(error.what());
    return failed;
  }
}
