#include "check/counting/finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/counting/bindings.hpp"
#include "check/counting/candidates.hpp"
#include "check/counting/doubts.hpp"
#include "check/counting/mending.hpp"
#include "check/submission/imports.hpp"
#include "check/words.hpp"

namespace hotpotato::check {
namespace {

class Finder {
 public:
  Finder(Examination& exam, bool as_required) : exam_(exam), as_required_(as_required) {}

  Finding find() {
    const std::vector<std::size_t> functions = likeliest_functions(exam_);
    const Finding function = among_functions(functions);
    const bool is_settled = function.grade && is_standard(function.grade->form, exam_) &&
                            (function.passes() || is_named(function.grade->form.callable));
    const Finding program = is_settled || exam_.exercise.function ? Finding() : among_programs();
    Finding found = function.is_empty() && program.is_empty() ? by_heading(functions)
                                                              : one_of_both(function, program);
    if (found.is_certain() || has_seen_a_game_ || !exam_.listing.can_edit) return found;
    return by_mending(functions).value_or(found);
  }

 private:
  const Callable& callable_of(const Form& form) const {
    return exam_.listing.callables[form.callable];
  }

  bool is_named(std::size_t callable) const {
    return rank_of(exam_.listing.callables[callable], exam_.exercise.function) > 0;
  }

  bool is_allowed(const Form& form) const {
    return !as_required_ || words_lacking(form, exam_).empty();
  }

  std::optional<Form> form_with(std::size_t callable, std::size_t binding) {
    for (const Form& form : forms_with(callable, binding, exam_)) {
      if (is_allowed(form)) return form;
    }
    return std::nullopt;
  }

  Finding judged(const Form& form, Marked marked) {
    Finding finding{grade_form(form, exam_)};
    has_seen_a_game_ = has_seen_a_game_ || plays_the_game(*finding.grade);
    finding.doubt = finding.grade->is_right() ? doubt_about_right(*finding.grade, exam_)
                                              : doubt_about(*finding.grade, marked, exam_);
    return finding;
  }

  std::optional<Form> form_of_function(std::size_t function) {
    const Callable& callable = exam_.listing.callables[function];
    for (const std::size_t binding : bindings_for(callable)) {
      if (auto form = form_with(function, binding)) return form;
      const bool has_hung = exam_.ask(first_probe(function, binding, exam_)).has_hung();
      if (has_hung && binding == declared_binding(callable)) break;
    }
    return std::nullopt;
  }

  // A helper may count in its own way, so only the function that calls it is judged.
  std::vector<Form> without_helpers(const std::vector<Form>& forms) const {
    std::vector<Form> outermost;
    for (const Form& form : forms) {
      const auto calls_it = [&](const Form& other) {
        return is_called_by(callable_of(form), callable_of(other), exam_.submission.sources);
      };
      if (std::ranges::none_of(forms, calls_it)) outermost.push_back(form);
    }
    return outermost.empty() ? forms : outermost;
  }

  Finding among_functions(const std::vector<std::size_t>& functions) {
    std::vector<Form> forms;
    for (const std::size_t function : functions) {
      if (const auto form = form_of_function(function)) forms.push_back(*form);
    }
    forms = without_helpers(forms);
    const auto is_other = [&](const Form& form) { return !is_standard(form, exam_); };
    if (!std::ranges::all_of(forms, is_other) && is_named(functions.front())) {
      std::erase_if(forms, is_other);
    }

    std::vector<Finding> findings;
    for (const Form& form : forms) {
      const bool stands_alone = forms.size() == 1 && is_standard(form, exam_) &&
                                !is_called_in_a_loop(callable_of(form), exam_.submission.sources);
      const bool is_marked = is_named(form.callable) || stands_alone;
      findings.push_back(judged(form, is_marked ? Marked::by_name : Marked::by_nothing));
    }
    // Against what its heading says, answers that only look like players count for nothing.
    std::erase_if(findings, [&](const Finding& finding) {
      const Form& form = finding.grade->form;
      const std::size_t declared = declared_binding(callable_of(form)).value_or(form.binding);
      return form.binding != declared && !plays_the_game(*finding.grade);
    });
    // Any function of two numbers may look like a game.
    const auto is_bystander = [&](const Finding& finding) {
      return !is_named(finding.grade->form.callable) && !plays_the_game(*finding.grade);
    };
    if (!std::ranges::all_of(findings, is_bystander)) std::erase_if(findings, is_bystander);
    return the_one_of(findings, "functions could be the solution", "Pick one with --function.");
  }

  std::vector<std::size_t> bindings_of_program(std::size_t program) const {
    std::vector<std::size_t> indexes = bindings_for(exam_.listing.callables[program]);
    if (exam_.exercise.command) {
      std::erase(indexes, binding_for_run);
      indexes.insert(indexes.begin(), binding_for_run);
    }
    return indexes;
  }

  Finding try_program(std::size_t program) {
    constexpr int most_hangs = 3;
    int hangs_seen = 0;
    bool reads_input = true;
    Finding best;
    for (const std::size_t binding : bindings_of_program(program)) {
      if (!reads_input && bindings[binding].way == Binding::Way::input) continue;
      const Heard& first = exam_.ask(first_probe(program, binding, exam_));
      if (first.has_hung() && ++hangs_seen == most_hangs) break;
      reads_input = reads_input && (first.has_hung() || first.reply.input != Reply::Input::unread);
      const std::optional<Form> form = form_with(program, binding);
      if (!form) continue;
      Finding finding =
          judged(*form, is_standard(*form, exam_) ? Marked::by_name : Marked::by_nothing);
      if (finding.is_certain() || plays_the_game(*finding.grade)) return finding;
      if (!best.grade) best = finding;
    }
    return best;
  }

  Finding among_programs() {
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < exam_.listing.callables.size(); ++index) {
      const bool may_be_it =
          exam_.submission.may_hold_solution(exam_.listing.callables[index].file);
      if (!exam_.is_program(index) || !may_be_it) continue;
      if (Finding finding = try_program(index); finding.grade) findings.push_back(finding);
    }
    return the_one_of(findings, "programs play the game", "Check one file at a time.");
  }

  // One file may solve the game in several ways. Several files may be several students' work.
  Finding the_one_of(const std::vector<Finding>& findings, std::string_view what,
                     std::string_view cure) const {
    if (findings.empty()) return {};
    std::vector<Callable> rivals;
    std::set<std::string> files;
    std::set<std::string> suiting;
    for (const Finding& finding : findings) {
      rivals.push_back(callable_of(finding.grade->form));
      files.insert(rivals.back().file);
      const std::string flags = flags_that_suit(*finding.grade, exam_);
      suiting.insert(flags.empty() && !finding.passes() ? rivals.back().name : flags);
    }
    if (findings.size() == 1 || (files.size() == 1 && suiting.size() == 1)) return findings.front();
    if (files.size() > 1) cure = "Check one file at a time, or use `hotpotato mark` for a class.";
    return {.doubt = fmt::format("Several {}: {}. {}", what, list_of_callables(rivals), cure)};
  }

  // Whether both play the game, one wrongly, and the program does not use the function's file.
  bool are_strangers(const Finding& function, const Finding& program) const {
    if (!function.grade || !program.grade || (function.passes() && program.passes())) return false;
    const File function_file{callable_of(function.grade->form).file, ""};
    const std::vector<File>& sources = exam_.submission.sources;
    const auto source =
        std::ranges::find(sources, callable_of(program.grade->form).file, &File::path);
    return plays_the_game(*function.grade) && plays_the_game(*program.grade) &&
           source != sources.end() && source->path != function_file.path &&
           !imports(*source, function_file.stem());
  }

  // A program is the whole of what was handed in, and may turn its function's answer into its own.
  Finding one_of_both(const Finding& function, Finding program) const {
    if (are_strangers(function, program)) {
      return the_one_of({function, program}, "files could be the solution", "");
    }
    if (function.is_empty() || program.passes()) return program;
    if (!function.passes()) {
      const bool has_played = program.grade && plays_the_game(*program.grade);
      return program.is_certain() || has_played ? program : function;
    }
    if (!program.is_certain()) return function;
    program.doubt = fmt::format(
        "Its function {} is right. Say which the exercise asks for, with --require function or "
        "--require program.",
        printable(callable_of(function.grade->form).name));
    return program;
  }

  // Nothing gave an answer. What is named as the solution is then called as its heading asks.
  Finding by_heading(const std::vector<std::size_t>& functions) {
    Form form{.callable = 0,
              .binding = binding_for_run,
              .reader = {Reader::Place::last_printed},
              .is_declared = true};
    if (exam_.exercise.command) return is_allowed(form) ? judged(form, Marked::by_name) : Finding();
    if (functions.size() != 1 || !is_named(functions.front())) return {};
    form.callable = functions.front();
    const std::optional<std::size_t> binding = declared_binding(callable_of(form));
    if (!binding) return {};
    form.binding = *binding;
    form.reader = {Reader::Place::returned_winner};
    // If it does give answers, it is only in a form that is not allowed.
    if (as_required_ && !forms_with(form.callable, form.binding, exam_).empty()) return {};
    return judged(form, Marked::by_name);
  }

  // A function that one small edit makes right is the solution, whatever its name and its answers.
  std::optional<Finding> by_mending(const std::vector<std::size_t>& functions) {
    constexpr std::size_t most_functions = 4;
    const std::vector<Callable>& all = exam_.listing.callables;
    const auto is_rival = [&](std::size_t one) {
      return one != functions.front() &&
             (is_named(one) || all[one].file != all[functions.front()].file);
    };
    if (functions.size() > most_functions || std::ranges::any_of(functions, is_rival)) return {};
    for (const std::size_t function : functions) {
      if (is_called_in_a_loop(all[function], exam_.submission.sources)) continue;
      const std::optional<std::size_t> declared = declared_binding(all[function]);
      for (const std::size_t binding :
           declared ? std::vector{*declared} : bindings_for(all[function])) {
        if (auto finding = mendable_with(function, binding)) return finding;
      }
    }
    return std::nullopt;
  }

  std::optional<Finding> mendable_with(std::size_t function, std::size_t binding) {
    const std::vector<Form> seen = forms_with(function, binding, exam_);
    const Form unseen{function, binding, {Reader::Place::returned_winner}, /*is_declared=*/true};
    const Form form = seen.empty() ? unseen : seen.front();
    if (!is_allowed(form)) return std::nullopt;
    const Mending mending = mending_of(form, exam_);
    if (mending.lines.empty()) return std::nullopt;
    const bool has_shown_form = form.is_declared && mending.form.reader.is_printed();
    const Finding finding = judged(has_shown_form ? mending.form : form, Marked::by_mending);
    return finding.is_certain() ? std::optional(finding) : std::nullopt;
  }

  Examination& exam_;
  bool as_required_;
  bool has_seen_a_game_ = false;
};

}  // namespace

Finding find_solution(Examination& exam, bool as_required) {
  return Finder(exam, as_required).find();
}

std::vector<std::size_t> likeliest_functions(const Examination& exam) {
  std::vector<std::size_t> best;
  int best_rank = exam.exercise.function ? 1 : 0;
  for (std::size_t index = 0; index < exam.listing.callables.size(); ++index) {
    const Callable& callable = exam.listing.callables[index];
    if (exam.is_program(index) || !exam.submission.may_hold_solution(callable.file)) continue;
    if (bindings_for(callable).empty()) continue;
    const int rank = rank_of(callable, exam.exercise.function);
    if (rank > best_rank) best.clear();
    best_rank = std::max(best_rank, rank);
    if (rank == best_rank) best.push_back(index);
  }
  return best;
}

}  // namespace hotpotato::check
