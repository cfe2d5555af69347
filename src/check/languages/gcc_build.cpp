#include "check/languages/gcc_build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "check/languages/gcc_errors.hpp"
#include "check/submission/imports.hpp"
#include "check/submission/tokens.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check {
namespace {

// A pointer that was never set then points nowhere, whatever the stack held before.
constexpr const char* filling_option = "-ftrivial-auto-var-init=pattern";

bool is_header(const File& source) {
  return lower_case(source.name().substr(source.stem().size())).starts_with(".h");
}

bool is_included(const File& source, const Submission& submission) {
  return std::ranges::any_of(submission.sources, [&](const File& other) {
    return &other != &source && contains(other.text, fmt::format("{}\"", source.name())) &&
           imports(other, source.stem());
  });
}

// Null for a snippet, which has none.
const File* main_file_of(const Submission& submission) {
  const std::vector<const File*> starts = main_files_of(submission);
  if (starts.size() <= 1) return starts.empty() ? nullptr : starts.front();
  Words names;
  names.reserve(starts.size());
  for (const File* source : starts) names.push_back(source->path);
  throw CannotCheck(fmt::format("Several files could start the game: {}. Check the one that does.",
                                printable(listed(names), 600)));
}

std::vector<TranslationUnit> units_of(const Submission& submission) {
  const File* const main_file = main_file_of(submission);
  std::vector<TranslationUnit> units;
  for (const File& source : submission.sources) {
    const bool stands_alone = !defines_main(source.text) && !is_included(source, submission);
    const bool is_wanted =
        !is_header(source) || source.path == submission.named_file || main_file == nullptr;
    if (&source == main_file || (stands_alone && is_wanted)) units.push_back({&source});
  }
  return units;
}

// A macro such as `#define int long long` must not reach our glue.
std::string undefine_macros(const Submission& submission) {
  std::string code;
  for (const File& source : submission.sources) {
    for (const std::string_view line : split(source.text, '\n')) {
      if (!trim(line).starts_with("#define ")) continue;
      const std::string_view rest = trim(trim(line).substr(std::string_view("#define ").size()));
      if (!rest.starts_with('_')) {
        code += fmt::format("#undef {}\n", rest.substr(0, rest.find_first_of(" \t(")));
      }
    }
  }
  return code;
}

// In Shift-JIS, GBK and Big5, a letter's second byte may be that of a backslash. At the end of a
// comment, it would make the next line a part of the comment.
std::string with_comments_ended(std::string_view text) {
  std::string ended;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::string_view code = trim(line);
    const bool runs_on = contains(code, "//") && code.ends_with('\\') &&
                         static_cast<unsigned char>(code[code.size() - 2]) > 127;
    ended += fmt::format("{}{}\n", line, runs_on ? "." : "");
  }
  return ended;
}

bool is_judges_snippet(const File& source) {
  const bool includes_nothing = std::ranges::none_of(split(source.text, '\n'), [](auto line) {
    return trim(line).starts_with('#') && contains(line, "include");
  });
  const bool lacks_namespace =
      has_name(source.text, "class Solution") && !has_name(source.text, "std");
  return (includes_nothing || lacks_namespace) && !defines_main(source.text);
}

// An error inside a library's template counts for the innermost of the student's lines before it.
void refuse_edits(std::string_view errors, const Workspace& workspace) {
  const std::vector<File>& sources = workspace.submission.sources;
  std::vector<Line> refused;
  std::optional<Line> innermost;
  for (const std::string_view line : split(errors, '\n')) {
    const bool is_error = contains(line, " error: ");
    if (!is_error && (innermost || !contains(line, "   required "))) continue;
    const Error error{"", std::string(line.substr(0, line.find(": ")))};
    if (const std::optional<Line> place = describe_error(error, sources).line) innermost = place;
    if (is_error && innermost) refused.push_back(*std::exchange(innermost, std::nullopt));
  }
  if (!refused.empty()) throw EditsRefused{refused};
}

}  // namespace

GccBuild::GccBuild(const Dialect& dialect, const Workspace& workspace)
    : units(units_of(workspace.submission)), dialect_(dialect), workspace_(workspace) {
  for (const File& source : workspace.submission.sources) {
    if (is_utf8(source.text)) continue;
    workspace.scratch.write(workspace.scratch.work() / source.path,
                            with_comments_ended(source.text));
  }
}

// It asks the preprocessor, which knows what `#if 0` and the macros hide.
void GccBuild::find_functions() {
  const std::string work = workspace_.scratch.work().native() + "/";
  for (TranslationUnit& unit : units) {
    const Words words =
        joined_words({compiler_words(workspace_.version), {"-E", write(unit, false)}});
    unit.functions = cpp_functions(workspace_.run_tool(words).output);
    for (CppFunction& function : unit.functions) {
      const std::string path = std::filesystem::path(function.file).lexically_normal();
      function.file = path.starts_with(work) ? path.substr(work.size()) : path;
    }
  }
}

std::string GccBuild::compile_runtime(const std::string& path) const {
  std::string object = path + ".o";
  const Workspace::Result result = workspace_.run_tool(
      {need_tool(dialect_.compiler), "-w", "-pipe", "-x", "c", "-c", path, "-o", object});
  if (!result.has_worked) {
    throw CannotCheck("It could not be compiled for checking: " + printable(result.errors));
  }
  return object;
}

bool GccBuild::link(const Words& inputs) {
  while (true) {
    Words words =
        joined_words({compiler_words(workspace_.version), write_all(true), {"-x", "none"}, inputs});
    // With DWARF 5, addr2line names the wrong file for code that was included.
    words.insert(
        words.end(),
        {"-gdwarf-4", "-g1", "-pipe", "-no-pie", "-pthread", "-o", program(), "-lm",
         "-Wl,--wrap=sleep,--wrap=usleep,--wrap=nanosleep,--wrap=system",
         "-Wl,--wrap=time,--wrap=clock,--wrap=clock_gettime,--wrap=gettimeofday,--wrap=getpid",
         "-Wl,--allow-multiple-definition"});
    if (has_sanitizer_) {
      words.insert(words.end(), {"-fsanitize=address", "-fsanitize-recover=address"});
    }
    if (fills_variables_) words.emplace_back(filling_option);
    const Workspace::Result result = workspace_.run_tool(words);
    if (result.has_worked) return true;
    // The option came with GCC 12, and the sanitizer is often a package of its own.
    if (fills_variables_ && contains(result.errors, filling_option)) {
      fills_variables_ = false;
    } else if (has_sanitizer_ && contains_one_of(result.errors, {"-lasan", "libasan", "-fsanitize",
                                                                 "libsanitizer", "clang_rt"})) {
      has_sanitizer_ = false;
    } else {
      if (workspace_.has_edits()) refuse_edits(result.errors, workspace_);
      last_error_ = first_gcc_error(result.errors);
      return false;
    }
  }
}

bool GccBuild::settle_version() {
  std::vector<Diagnostic> diagnostics;
  for (std::size_t version = 0; version < dialect_.versions.size(); ++version) {
    const Workspace::Result alone = workspace_.run_tool(
        joined_words({compiler_words(version), {"-fsyntax-only"}, write_all(false)}));
    if (alone.has_worked) return std::exchange(workspace_.version, version) != version;
    diagnostics.push_back(
        describe_error(first_gcc_error(alone.errors), workspace_.submission.sources));
  }
  // The error that is shown is that of the version which gets the furthest.
  Diagnostic furthest = std::ranges::max(diagnostics, {}, [](const Diagnostic& diagnostic) {
    return diagnostic.line ? diagnostic.line->number : 0;
  });
  if (!furthest.excuse && furthest.line && is_stray(furthest.line->file)) {
    furthest.excuse = excuse_for_stray_file(furthest);
  }
  give_up(furthest);
}

bool GccBuild::is_stray(const std::string& path) const {
  const std::vector<File>& sources = workspace_.submission.sources;
  const Words used_by_it = files_used_by(path, sources);
  bool has_solution = false;
  for (const TranslationUnit& unit : units) {
    if (!defines_main(unit.file->text) && !is_on_topic(*unit.file)) continue;
    has_solution = true;
    const Words used = files_used_by(unit.file->path, sources);
    if (std::ranges::find_first_of(used, used_by_it) != used.end()) return false;
  }
  return has_solution;
}

void GccBuild::blame_ourselves() const {
  Error error = last_error_;
  if (error.cause != Cause::missing) error.cause = Cause::not_loaded;
  give_up(describe_error(error, workspace_.submission.sources));
}

void GccBuild::give_up(const Diagnostic& diagnostic) const {
  const std::string number =
      workspace_.run_tool({need_tool(dialect_.compiler), "-dumpfullversion"}).output;
  throw DoesNotStart(
      report_on_load(diagnostic, fmt::format("{} {}", dialect_.compiler, trim(number))));
}

Words GccBuild::compiler_words(std::size_t version) const {
  Words words = joined_words(
      {{need_tool(dialect_.compiler), "-w", "-fmax-errors=1", "-x", std::string(dialect_.name)},
       dialect_.versions[version]});
  if (workspace_.has_edits()) {
    words.insert(words.end(), {"-fmax-errors=0", "-fno-diagnostics-show-caret", "-include",
                               workspace_.unpack({"edits.h"})});
  }
  for (const File& source : workspace_.submission.sources) {
    const std::filesystem::path path = workspace_.scratch.work() / source.path;
    if (is_header(source)) words.push_back("-iquote" + path.parent_path().native());
  }
  return words;
}

std::string GccBuild::write(const TranslationUnit& unit, bool with_glue) const {
  std::string code(is_judges_snippet(*unit.file) ? dialect_.judges_prelude : "");
  code += fmt::format("#include \"{}\"\n", (workspace_.scratch.work() / unit.file->path).native());
  if (with_glue) code += undefine_macros(workspace_.submission) + unit.glue;
  return workspace_.scratch.write(fmt::format("harness/unit{}", &unit - units.data()), code);
}

Words GccBuild::write_all(bool with_glue) const {
  Words paths;
  for (const TranslationUnit& unit : units) paths.push_back(write(unit, with_glue));
  return paths;
}

}  // namespace hotpotato::check
