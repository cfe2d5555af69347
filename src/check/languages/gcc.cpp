#include "check/languages/gcc.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/counting/candidates.hpp"
#include "check/languages/gcc_errors.hpp"
#include "check/languages/languages.hpp"
#include "check/report/diagnostic.hpp"
#include "check/submission/imports.hpp"
#include "check/submission/tokens.hpp"
#include "check/words.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "output/escape.hpp"

namespace hotpotato::check {
namespace {

// A file that is compiled, with the functions that it and its headers define.
struct Unit {
  const File* file;
  std::vector<CppFunction> functions{};
  std::string glue{};
};

bool is_header(const File& source) {
  return lower_case(source.name().substr(source.stem().size())).starts_with(".h");
}

bool is_included(const File& source, const Submission& submission) {
  return std::ranges::any_of(submission.sources, [&](const File& other) {
    return &other != &source && contains(other.text, fmt::format("{}\"", source.name())) &&
           imports(other, source.stem());
  });
}

std::vector<Unit> units_of(const Submission& submission, const File* main_file) {
  std::vector<Unit> units;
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

class Build {
 public:
  Build(const Dialect& dialect, const Workspace& workspace, const File* main_file)
      : units(units_of(workspace.submission, main_file)),
        dialect_(dialect),
        workspace_(workspace) {}

  std::vector<Unit> units;

  // Asks the preprocessor, which knows what `#if 0` and the macros hide.
  void find_functions() {
    const std::string work = workspace_.scratch.work().native() + "/";
    for (Unit& unit : units) {
      const Words words =
          joined_words({start(dialect_.versions.front()), {"-E", write(unit, false)}});
      unit.functions = cpp_functions(workspace_.run_tool(words).output);
      for (CppFunction& function : unit.functions) {
        const std::string path = std::filesystem::path(function.file).lexically_normal();
        function.file = path.starts_with(work) ? path.substr(work.size()) : path;
      }
    }
  }

  // Whether it has made the program. `runtime` is the file of ours that is linked with it.
  bool link(const std::string& runtime, const Words& options) {
    for (const Words& version : dialect_.versions) {
      Words words = joined_words({start(version), options, write_all(true)});
      words.insert(words.end(),
                   {"-g1", "-no-pie", "-pthread", "-o", program(), "-x", "c", runtime, "-lm",
                    "-Wl,--wrap=sleep,--wrap=usleep,--wrap=nanosleep,--wrap=time",
                    "-Wl,--allow-multiple-definition"});
      const Workspace::Result result = workspace_.run_tool(words);
      if (result.has_worked) return true;
      last_error_ = first_gcc_error(result.errors);
      if (contains(last_error_.message, "undefined reference")) break;
    }
    return false;
  }

  std::string program() const { return workspace_.scratch.root() / "program"; }

  // Throws if the student's files do not compile alone. The error that is shown is that of the
  // version which gets the furthest.
  void blame_the_student() const {
    std::vector<Diagnostic> diagnostics;
    for (const Words& version : dialect_.versions) {
      const Workspace::Result alone =
          workspace_.run_tool(joined_words({start(version), {"-fsyntax-only"}, write_all(false)}));
      if (alone.has_worked) return;
      diagnostics.push_back(
          describe_error(first_gcc_error(alone.errors), workspace_.submission.sources));
    }
    give_up(std::ranges::max(diagnostics, {}, [](const Diagnostic& diagnostic) {
      return diagnostic.line ? diagnostic.line->number : 0;
    }));
  }

  [[noreturn]] void blame_ourselves() const {
    const Error error{last_error_.message, last_error_.trace,
                      last_error_.cause == Cause::missing ? Cause::missing : Cause::not_loaded};
    give_up(describe_error(error, workspace_.submission.sources));
  }

 private:
  [[noreturn]] void give_up(const Diagnostic& diagnostic) const {
    const std::string number =
        workspace_.run_tool({need_tool(dialect_.compiler), "-dumpfullversion"}).output;
    throw DoesNotStart(
        report_on_load(diagnostic, fmt::format("{} {}", dialect_.compiler, trim(number))));
  }

  Words start(const Words& version) const {
    Words words = joined_words(
        {{need_tool(dialect_.compiler), "-w", "-fmax-errors=1", "-x", std::string(dialect_.name)},
         version});
    for (const File& source : workspace_.submission.sources) {
      const std::filesystem::path path = workspace_.scratch.work() / source.path;
      if (is_header(source)) words.push_back("-iquote" + path.parent_path().native());
    }
    return words;
  }

  std::string write(const Unit& unit, bool with_glue) const {
    const bool is_snippet =
        !contains(unit.file->text, "#include") && !defines_main(unit.file->text);
    std::string code(is_snippet ? dialect_.judges_prelude : "");
    code +=
        fmt::format("#include \"{}\"\n", (workspace_.scratch.work() / unit.file->path).native());
    if (with_glue) code += undefine_macros(workspace_.submission) + unit.glue;
    return workspace_.scratch.write(fmt::format("harness/unit{}", &unit - units.data()), code);
  }

  Words write_all(bool with_glue) const {
    Words paths;
    for (const Unit& unit : units) paths.push_back(write(unit, with_glue));
    return paths;
  }

  const Dialect& dialect_;
  const Workspace& workspace_;
  Error last_error_;
};

// Offers the functions whose names mark them best, since each may fail to compile in our hands.
void write_glue(Build& build, const Dialect& dialect, const Submission& submission,
                const std::optional<std::string>& wanted, bool has_templates) {
  std::vector<CppFunction> all;
  for (const Unit& unit : build.units) {
    all.insert(all.end(), unit.functions.begin(), unit.functions.end());
  }
  const auto rank = [&](const CppFunction& function) {
    const bool is_generic = function.is_template || function.has_template_owner;
    if (!submission.may_hold_solution(function.file) || function.name == "main" ||
        (is_generic && !has_templates)) {
      return -1;
    }
    const bool may_take_game = function.is_member || function.parameters.size() >= 2;
    return may_take_game ? rank_of(callable_of_function(function), wanted) : -1;
  };
  int best = 0;
  for (const CppFunction& function : all) best = std::max(best, rank(function));

  std::vector<std::string> seen;  // A header's functions come with each file that includes it.
  for (Unit& unit : build.units) {
    std::vector<CppFunction> offered;
    for (const CppFunction& function : unit.functions) {
      const std::string key = fmt::format("{} {} {} {}", function.file, function.owner,
                                          function.name, function.parameters.size());
      if (rank(function) < best || std::ranges::count(seen, key) > 0) continue;
      seen.push_back(key);
      offered.push_back(function);
    }
    unit.glue = "#include \"harness.h\"\n" + dialect.glue(offered, all);
    if (!defines_main(unit.file->text)) continue;
    const Callable program{Callable::Kind::program, unit.file->path, unit.file->path};
    unit.glue += fmt::format(
        "__attribute__((constructor)) static void hotpotato_main() {{ hotpotato_offer_main({}); "
        "}}\n",
        heading_literal(program));
  }
}

}  // namespace

Callable callable_of_function(const CppFunction& function) {
  if (function.is_constructor) return {Callable::Kind::constructor, function.owner, function.file};
  const std::string name =
      function.owner.empty() ? function.name : function.owner + "::" + function.name;
  return {Callable::Kind::function, name, function.file};
}

std::string heading_literal(const Callable& callable) {
  constexpr auto kinds = std::to_array<std::string_view>({"function", "constructor", "program"});
  return output::json_string(fmt::format(
      R"({{"kind":"{}","name":{},"file":{})", kinds.at(static_cast<std::size_t>(callable.kind)),
      output::json_string(callable.name), output::json_string(callable.file)));
}

Words gcc_harness(const Dialect& dialect, const Workspace& workspace,
                  const std::optional<std::string>& wanted) {
  const std::string runtime =
      workspace.unpack({"harness.c", "harness.h", "harness.hpp", "support.c"});
  const bool has_main = !main_files_of(workspace.submission).empty();
  Build build(dialect, workspace, has_main ? &choose_main_file(workspace.submission) : nullptr);
  build.find_functions();
  for (const bool has_templates : {true, false}) {
    write_glue(build, dialect, workspace.submission, wanted, has_templates);
    if (build.link(runtime, {"-Wl,--wrap=main"})) return {build.program()};
    if (has_templates) build.blame_the_student();
  }
  build.blame_ourselves();
}

Words gcc_program(const Dialect& dialect, const Workspace& workspace, const File& main_file) {
  Build build(dialect, workspace, &main_file);
  if (build.link(workspace.unpack({"support.c"}), {})) return {build.program()};
  build.blame_the_student();
  build.blame_ourselves();
}

}  // namespace hotpotato::check
