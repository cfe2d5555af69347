#include "check/languages/gcc.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <map>

#include "check/counting/candidates.hpp"
#include "check/submission/tokens.hpp"
#include "check/words.hpp"
#include "output/escape.hpp"

namespace hotpotato::check {
namespace {

// Any function may fail to compile in our hands, so each attempt offers fewer.
enum class Breadth { all_likely, best_named, best_named_but_templates };

bool is_generic(const CppFunction& function) {
  return function.is_template || function.has_template_owner;
}

std::string signature_of(const CppFunction& function) {
  return fmt::format("{} {} {}", function.owner, function.name, function.parameters.size());
}

// Which functions the harness is offered.
class Selection {
 public:
  Selection(const GccBuild& build, const Submission& submission,
            const std::optional<std::string>& wanted, Breadth breadth)
      : submission_(submission), wanted_(wanted), breadth_(breadth) {
    for (const TranslationUnit& unit : build.units) {
      all.insert(all.end(), unit.functions.begin(), unit.functions.end());
    }
    for (const CppFunction& function : all) best_ = std::max(best_, rank(function));
  }

  std::vector<CppFunction> all;

  bool is_best_named(const CppFunction& function) const { return rank(function) == best_; }

  bool has(const CppFunction& function) const {
    if (is_best_named(function)) return true;
    if (breadth_ != Breadth::all_likely || wanted_ || rank(function) < 0) return false;
    // It may be a second solution.
    return rank(function) > 0 ||
           (function.parameters.size() >= 2 && !function.is_constructor && !is_generic(function));
  }

 private:
  // Below 0 if it is never offered.
  int rank(const CppFunction& function) const {
    const bool may_take_game = function.is_member || function.parameters.size() >= 2;
    if (!may_take_game || !submission_.may_hold_solution(function.file) ||
        function.name == "main" ||
        (is_generic(function) && breadth_ == Breadth::best_named_but_templates)) {
      return -1;
    }
    return rank_of(callable_of_function(function), wanted_);
  }

  const Submission& submission_;
  const std::optional<std::string>& wanted_;
  Breadth breadth_;
  int best_ = 0;
};

// The linker would keep one of the two, and both would seem to give its answers.
void refuse_twins(const Selection& selection) {
  std::map<std::string, std::string> files;
  for (const CppFunction& function : selection.all) {
    if (!selection.is_best_named(function) || function.parameters.size() < 2 ||
        function.is_constructor) {
      continue;
    }
    const std::string& first = files.emplace(signature_of(function), function.file).first->second;
    if (first == function.file) continue;
    throw CannotCheck(fmt::format(
        "Two of its files define {}, so we cannot know which is meant: {} and {}. Check one file "
        "at a time, or use `hotpotato mark` for a class.",
        printable(function.name), printable(first), printable(function.file)));
  }
}

std::string offer_of_main(const File& source) {
  if (!defines_main(source.text)) return "";
  return fmt::format(
      "__attribute__((constructor)) static void hotpotato_main() {{ hotpotato_offer_main({}); }}\n",
      heading_literal({Callable::Kind::program, source.path, source.path}));
}

// Returns whether any glue has changed.
bool write_glue(GccBuild& build, const Dialect& dialect, const Selection& selection) {
  bool has_changed = false;
  Words seen;  // A header's functions come with each file that includes it.
  for (TranslationUnit& unit : build.units) {
    std::vector<CppFunction> offered;
    for (const CppFunction& function : unit.functions) {
      const std::string key = fmt::format("{} {}", function.file, signature_of(function));
      if (!selection.has(function) || std::ranges::count(seen, key) > 0) continue;
      seen.push_back(key);
      offered.push_back(function);
    }
    const std::string glue =
        fmt::format("#include \"harness.h\"\n{}{}", dialect.glue(offered, selection.all),
                    offer_of_main(*unit.file));
    has_changed = has_changed || glue != unit.glue;
    unit.glue = glue;
  }
  return has_changed;
}

// The sanitizer needs /proc and a vast address space, which not every machine allows.
bool link_so_that_it_starts(GccBuild& build, const Workspace& workspace, const Words& inputs) {
  if (!build.link(inputs)) return false;
  if (!build.has_sanitizer() || workspace.run_tool({build.program(), "only-start"}).has_worked) {
    return true;
  }
  build.drop_sanitizer();
  return build.link(inputs);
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
  const Submission& submission = workspace.submission;
  const std::string runtime = workspace.unpack({"harness.c", "harness.h", "harness.hpp", "chance.c",
                                                "dialog.c", "edits.c", "faults.c", "pauses.c"});
  GccBuild build(dialect, workspace);
  std::future<std::string> object =
      std::async(std::launch::async, [&] { return build.compile_runtime(runtime); });
  build.find_functions();
  const Words inputs{object.get(), "-Wl,--wrap=main"};

  const Selection widest(build, submission, wanted, Breadth::all_likely);
  refuse_twins(widest);
  write_glue(build, dialect, widest);
  const auto links = [&] { return link_so_that_it_starts(build, workspace, inputs); };
  if (links() || (build.settle_version() && links())) return {build.program()};
  for (const Breadth breadth : {Breadth::best_named, Breadth::best_named_but_templates}) {
    const Selection narrower(build, submission, wanted, breadth);
    if (write_glue(build, dialect, narrower) && links()) return {build.program()};
  }
  build.blame_ourselves();
}

}  // namespace hotpotato::check
