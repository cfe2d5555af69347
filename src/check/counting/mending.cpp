#include "check/counting/mending.hpp"

#include <algorithm>
#include <map>

#include "check/counting/games.hpp"
#include "check/counting/grade.hpp"

namespace hotpotato::check {
namespace {

constexpr std::size_t most_lines_shown = 3;

// An edit that has been right so far, and the forms in which it was.
struct Mend {
  Line line;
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
    if (may_be_hidden && words_lacking(other, exam).empty()) forms.push_back(other);
  }
  return forms;
}

}  // namespace

Mending mending_of(const Form& form, Examination& exam) {
  if (!exam.listing.can_edit || exam.is_program(form.callable)) return {{}, form};
  const std::vector<Form> at_first = forms_after_mending(form, exam);
  std::map<std::size_t, Mend> mends;
  for (const Game game : games_to_confirm(form.convention)) {
    Call call = call_of(form, game, exam);
    call.edits.emplace();
    for (const auto& [edit, mend] : mends) call.edits->push_back(edit);

    std::map<std::size_t, Mend> still_right;
    for (const Response& response : exam.ask(call).edited) {
      const auto known = mends.find(response.reply.edit);
      std::vector<Form> forms = known == mends.end() ? at_first : known->second.forms;
      std::erase_if(
          forms, [&](const Form& one) { return !trial_of(game, response, one, exam).is_right(); });
      if (!forms.empty()) still_right[response.reply.edit] = {response.reply.line, forms};
    }
    mends = std::move(still_right);
    if (mends.empty()) break;
  }
  std::vector<Line> lines;
  for (const auto& [edit, mend] : mends) {
    const bool is_new = std::ranges::count(lines, mend.line) == 0;
    if (is_new && lines.size() < most_lines_shown) lines.push_back(mend.line);
  }
  return {lines, mends.empty() ? form : mends.begin()->second.forms.front()};
}

}  // namespace hotpotato::check
