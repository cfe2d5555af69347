#include "check/counting/mending.hpp"

#include <algorithm>
#include <span>

#include "check/counting/games.hpp"
#include "check/counting/grade.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t most_lines_shown = 3;

// A compiler may hide some errors behind others.
constexpr std::size_t most_drops = 8;

// Steps end nearly every hang much sooner.
constexpr double cpu_seconds_for_an_edit = 1.5;

// An edit that has been right so far, and the forms in which it was.
struct Mend {
  std::size_t edit;
  std::vector<Form> forms;
};

// The slip may have hidden the form too, as a missing `return` does.
std::vector<Form> forms_after_mending(const Form& form, const Examination& exam) {
  using enum Reader::Place;
  std::vector<Form> forms{form};
  for (const Reader& reader : std::vector<Reader>{
           {returned_winner}, {returned_order}, {labelled_line}, {printed_order}, {last_printed}}) {
    const Form other{form.callable, form.binding, reader, form.convention};
    const bool may_be_hidden = form.is_silent || reader.is_printed() == form.reader.is_printed();
    if (may_be_hidden && is_as_required(other, exam)) forms.push_back(other);
  }
  return forms;
}

// While a call is awaited, no edit is right, and so the search ends at once.
class LineSearch {
 public:
  LineSearch(const Form& form, Examination& exam)
      : form_(form),
        exam_(exam),
        code_(exam.edited_code(form.callable)),
        forms_(forms_after_mending(form, exam)),
        games_(games_to_confirm(form.convention)) {}

  Mending mending() {
    if (!compiles() || !is_wrong_unedited()) return {};
    const std::vector<Line> lines =
        lines_of(code_.edits(/*add_statements=*/false), most_lines_shown);
    if (!lines.empty()) return {lines};
    const std::vector<Line> before = lines_of(code_.edits(/*add_statements=*/true), 1);
    return {before, !before.empty()};
  }

 private:
  Call call_with(std::size_t edit, Game game) const {
    Call call = call_of(form_, game, exam_);
    call.is_afresh = code_.has_globals() && !exam_.is_program(form_.callable);
    call.cpu_seconds = cpu_seconds_for_an_edit;
    call.edit = edit;
    call.drops = code_.drops();
    return call;
  }

  bool compiles() {
    while (code_.drops() <= most_drops && !code_.edits(false).empty()) {
      const Response& response = exam_.ask(call_with(0, games_.front()));
      if (response.reply.refused.empty()) return !exam_.awaited();
      code_.drop(response.reply.refused);
    }
    return false;
  }

  // In a form that is right with no edit, any harmless edit would do. If that is the student's own
  // form, our rewriting has hidden the fault. Its first wrong game is one to try early.
  bool is_wrong_unedited() {
    std::vector<Mend> unedited{{0, forms_}};
    const auto is_right_in = [&](const Form& form) {
      const auto is_it = [&](const Form& other) {
        return other.reader.place == form.reader.place &&
               other.reader.skipped == form.reader.skipped;
      };
      return !unedited.empty() && std::ranges::any_of(unedited.front().forms, is_it);
    };
    for (auto game = games_.begin(); game != games_.end(); ++game) {
      const bool was_right = is_right_in(form_);
      unedited = right_in({game, 1}, unedited);
      if (was_right && !is_right_in(form_) && game != games_.begin()) {
        std::rotate(games_.begin() + 1, game, game + 1);
      }
    }
    std::erase_if(forms_, is_right_in);
    return !is_right_in(form_) && !exam_.awaited();
  }

  std::vector<Mend> right_in(std::span<const Game> games, std::vector<Mend> mends) {
    std::vector<Call> calls;
    for (const Mend& mend : mends) {
      for (const Game game : games) calls.push_back(call_with(mend.edit, game));
    }
    if (!exam_.ask_all(calls)) return {};
    for (Mend& mend : mends) {
      for (const Game game : games) {
        const Response& response = exam_.ask(call_with(mend.edit, game));
        std::erase_if(mend.forms, [&](const Form& form) {
          return !response.has_ended_well() || !trial_of(game, response, form, exam_).is_right();
        });
      }
    }
    std::erase_if(mends, [](const Mend& mend) { return mend.forms.empty(); });
    return mends;
  }

  // A few games leave few edits, and only one for each line need play all the others.
  std::vector<Line> lines_of(const std::vector<std::size_t>& edits, std::size_t most_lines) {
    const std::span<const Game> games = games_;
    const std::size_t few = std::min<std::size_t>(4, games.size());
    std::vector<Mend> mends;
    mends.reserve(edits.size());
    for (const std::size_t edit : edits) mends.push_back({edit, forms_});
    for (const Game& game : games.first(few)) mends = right_in({&game, 1}, std::move(mends));

    std::vector<Line> lines;
    for (const Mend& mend : mends) {
      const Line& line = code_.line_of(mend.edit);
      if (lines.size() == most_lines || std::ranges::count(lines, line) > 0) continue;
      if (!right_in(games.subspan(few), {mend}).empty()) lines.push_back(line);
    }
    return lines;
  }

  const Form& form_;
  Examination& exam_;
  EditedCode& code_;
  std::vector<Form> forms_;
  std::vector<Game> games_;
};

}  // namespace

Mending mending_of(const Form& form, Examination& exam) {
  if (!exam.listing.can_edit || exam.awaited()) return {};
  return LineSearch(form, exam).mending();
}

}  // namespace hotpotato::check
