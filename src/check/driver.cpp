#include "check/driver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include "check/counting/judge.hpp"
#include "check/errors.hpp"
#include "check/languages/languages.hpp"
#include "check/protocol/protocol.hpp"
#include "check/timed/judge.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

Reply reply_to_stop(Stop stop, Process& process, const Request& request, double seconds) {
  if (stop != Stop::time) return {.limit = describe_limit(stop, seconds)};
  Reply reply = out_of_time(request, seconds);
  reply.was_idle = process.is_idle();
  return reply;
}

// A harness in a process, which is started again whenever it is lost.
class HarnessProcess {
 public:
  HarnessProcess(const Workspace& workspace, const Exercise& exercise)
      : command_(workspace.command(harness_of(workspace, exercise.function))),
        sources_(workspace.submission.sources),
        seconds_(exercise.seconds) {}

  Listing start() {
    process_.reset();
    process_ = std::make_unique<Process>(command_, Wiring::harness);
    loaded_.reset();
    const Stop stop = process_->wait_for_line({seconds_to_load()});
    if (stop == Stop::ready) return without_supplied(read_listing(process_->take_line()));
    const std::string fate =
        stop == Stop::exited
            ? "ended: " + describe_exit(process_->status(), process_->errors(), sources_)
            : describe_limit(stop, seconds_to_load());
    throw CannotCheck(fmt::format("Before any game began, it {}. Look at it yourself.", fate));
  }

  Reply call(const Request& request) {
    if (!process_) start();
    if (request.is_afresh || loaded_ != request.callable) load(request);
    process_->write(call_line(request, seconds_));
    const Stop stop = process_->wait_for_line({seconds_, request.cpu_seconds});
    if (stop == Stop::ready) {
      Reply reply = read_reply(process_->take_line(), request, seconds_);
      // What only a library or our glue allocated is no leak of the student's.
      if (reply.leak && !describe_error(*reply.leak, sources_).line) reply.leak.reset();
      if (reply.is_last) process_.reset();
      return reply;
    }
    const std::unique_ptr<Process> lost = std::move(process_);
    Reply reply = stop == Stop::exited
                      ? Reply{.error = error_of_status(lost->status(), lost->errors())}
                      : reply_to_stop(stop, *lost, request, seconds_);
    reply.is_lost = true;
    return reply;
  }

 private:
  double seconds_to_load() const { return std::max(seconds_, seconds_to_start); }

  Listing without_supplied(Listing listing) {
    const std::vector<Callable> all = std::exchange(listing.callables, {});
    harness_indexes_.clear();
    for (std::size_t index = 0; index < all.size(); ++index) {
      const auto source = std::ranges::find(sources_, all[index].file, &File::path);
      if (source != sources_.end() && source->is_supplied) continue;
      listing.callables.push_back(all[index]);
      harness_indexes_.push_back(index);
    }
    return listing;
  }

  void load(const Request& request) {
    if (request.callable >= harness_indexes_.size()) {
      throw CannotCheck("Its functions differ from one run to the next. Look at it yourself.");
    }
    process_->write(
        load_line({.callable = harness_indexes_[request.callable], .edit = request.edit}));
    if (process_->wait_for_line({seconds_to_load()}) != Stop::ready) {
      throw CannotCheck("Its code outside any function does not end, so no game could be played.");
    }
    process_->take_line();
    loaded_ = request.callable;
  }

  Command command_;
  std::span<const File> sources_;
  double seconds_;
  std::unique_ptr<Process> process_;
  std::vector<std::size_t> harness_indexes_;  // For each callable that we list.
  std::optional<std::size_t> loaded_;
};

// A second harness, for the sources that have edits in them. Whatever goes wrong with it is only
// an edit that is not right.
class EditedHarness {
 public:
  EditedHarness(const Workspace& original, const Exercise& exercise)
      : original_(original), exercise_(exercise), submission_(original.submission) {}

  Reply call(const Request& request) {
    constexpr auto longest_search = std::chrono::seconds(90);
    if (!sources_) deadline_ = std::chrono::steady_clock::now() + longest_search;
    try {
      if (request.edited != sources_) build(request.edited);
      if (harness_ && std::chrono::steady_clock::now() < deadline_) return harness_->call(request);
    } catch (const EditsRefused& refused) {
      harness_.reset();
      return {.refused = refused.lines};
    } catch (const CannotCheck&) {
      harness_.reset();
    } catch (const DoesNotStart&) {
      harness_.reset();
    }
    return {.limit = "was not run"};
  }

 private:
  void build(std::shared_ptr<const std::vector<File>> sources) {
    sources_ = std::move(sources);
    harness_.reset();
    submission_.sources = *sources_;
    workspace_.emplace(submission_, original_.sandbox, original_.javac);
    workspace_->version = original_.version;
    const Listing listing = harness_.emplace(*workspace_, exercise_).start();
    const std::vector<Line> lines = refused_lines(listing, *sources_);
    if (!lines.empty()) throw EditsRefused{lines};
  }

  const Workspace& original_;
  const Exercise& exercise_;
  Submission submission_;
  std::shared_ptr<const std::vector<File>> sources_;
  std::optional<Workspace> workspace_;
  std::optional<HarnessProcess> harness_;
  std::chrono::steady_clock::time_point deadline_;
};

// With --run, each game is a process of its own.
Reply run_command(const Workspace& workspace, const Exercise& exercise, const Request& request) {
  std::string line = exercise.command.value();
  for (const std::string& argument : request.arguments) line += " " + argument;
  Process process(shell_command(workspace, line), Wiring::batch);
  const std::string ends_of_input(8, '\x04');  // Each Ctrl-D ends just one read.
  process.write(request.input + ends_of_input);
  const Stop stop = process.wait_for_exit({exercise.seconds, request.cpu_seconds});
  if (stop != Stop::exited) return reply_to_stop(stop, process, request, exercise.seconds);

  Reply reply{.printed = process.take_output()};
  if (is_crash(process.status(), process.errors()) ||
      (process.status() != 0 && reply.printed.empty())) {
    reply.error = error_of_status(process.status(), process.errors());
  }
  return reply;
}

// A command is handed the seed, which it may use or not.
Reply run_dialog(const Workspace& workspace, const Exercise& exercise, const Request& request) {
  const std::string line =
      fmt::format("export HOTPOTATO_SEED={}; {}", request.seed, exercise.command.value());
  Process process(shell_command(workspace, line), Wiring::dialog);
  Reply reply;
  std::string_view input = request.input;
  Stop stop = process.wait_until_it_reads({exercise.seconds});
  while (stop == Stop::ready) {
    reply.screens.push_back(process.take_output());
    if (input.empty()) return reply;
    process.write(fmt::format("{}\n", take_line(input)));
    stop = process.wait_until_it_reads({exercise.seconds});
  }
  if (stop != Stop::exited) return reply_to_stop(stop, process, request, exercise.seconds);
  reply.printed = process.take_output();
  if (is_crash(process.status(), reply.printed) ||
      (process.status() != 0 && reply.screens.empty())) {
    reply.error = error_of_status(process.status(), std::exchange(reply.printed, ""));
  }
  return reply;
}

using Caller = std::function<Reply(const Request&)>;

Report drive(auto judge, const Caller& call) {
  while (true) {
    const std::variant<Request, Report> step = judge.next();
    if (const Report* report = std::get_if<Report>(&step)) return *report;
    judge.take(call(std::get<Request>(step)));
  }
}

Report judge_with(const Exercise& exercise, const Submission& submission, const Listing& listing,
                  const Caller& call) {
  if (exercise.is_timed) return drive(TimedJudge(exercise, submission, listing), call);
  return drive(CountingJudge(exercise, submission, listing), call);
}

}  // namespace

Report judge_submission(const Workspace& workspace, const Exercise& exercise) {
  const Submission& submission = workspace.submission;
  if (exercise.command) {
    const Callable program{Callable::Kind::program, *exercise.command, submission.named_file};
    const auto run = exercise.is_timed ? run_dialog : run_command;
    return judge_with(exercise, submission, {.callables = {program}},
                      [&](const Request& request) { return run(workspace, exercise, request); });
  }
  HarnessProcess harness(workspace, exercise);
  EditedHarness edited(workspace, exercise);
  return judge_with(exercise, submission, harness.start(), [&](const Request& request) {
    return request.edited ? edited.call(request) : harness.call(request);
  });
}

}  // namespace hotpotato::check
