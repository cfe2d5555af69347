#include "cli/ask.hpp"

#include "answer/answer.hpp"
#include "cli/progress_bar.hpp"
#include "cli/streams.hpp"
#include "common/bad_input.hpp"
#include "input/batch.hpp"

namespace hotpotato::cli {
namespace {

class Answerer {
 public:
  input::Sources& sources() { return sources_; }
  output::Sink& out() { return out_; }

  void answer(const input::Arguments& arguments, const answer::Progress& progress,
              const std::optional<output::BatchRow>& batch = {}) {
    const answer::Limits limits;
    const input::Query query = input::read_query(arguments, sources_);
    answer::check_limits(query, limits);
    for (const std::string& note : sources_.take_notes()) bar_.note_past(note);
    answer::write_answer(query, limits, progress, out_, batch);
  }

  // Slow answers appear as they are found.
  void report(double share_done) {
    out_.flush();
    bar_.show(share_done);
  }

 private:
  input::Sources sources_ = process_sources(StandardInput::free);
  ProgressBar bar_;
  output::Sink out_{[this](std::string_view text) { bar_.write_past(text); }};
};

void answer_batch(const input::Arguments& shared, Answerer& answerer) {
  input::read_format(shared);  // A bad one is no row's fault.
  if (shared[input::Option::batch] == "-" && shared[input::Option::roster] == "-") {
    throw BadInput("standard input can be read only once; name a file for --roster or for --batch");
  }
  input::BatchReader batch(answerer.sources().read(*shared[input::Option::batch]), shared);
  const answer::Progress progress = [&](double share_of_row) {
    answerer.report((static_cast<double>(batch.line() - 1) + share_of_row) /
                    static_cast<double>(batch.last_line()));
  };
  const bool may_have_names = batch.may_have_names();
  std::size_t row = 0;
  for (; batch.next(); ++row) {
    try {
      answerer.answer(batch.arguments(), progress, {{batch.line(), row == 0, may_have_names}});
    } catch (const BadInput& error) {
      throw BadInput("line {}: {}", batch.line(), error.what());
    } catch (const answer::NoAnswer& error) {
      throw answer::NoAnswer(fmt::format("line {}: {}", batch.line(), error.what()));
    }
    if (row % 1024 == 1023) progress(1);
  }
  if (row == 0) answer::write_empty_batch(shared, may_have_names, answerer.out());
}

}  // namespace

void ask(const input::Arguments& arguments) {
  Answerer answerer;
  try {
    if (arguments.has(input::Option::batch)) {
      answer_batch(arguments, answerer);
    } else {
      answerer.answer(arguments, [&](double done) { answerer.report(done); });
    }
  } catch (const std::exception&) {
    answerer.out().flush();  // A batch's earlier answers stand.
    throw;
  }
  answerer.out().flush();
}

}  // namespace hotpotato::cli
