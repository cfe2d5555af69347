// The Check page calls the checker as WebAssembly. An instance serves one solution or one class.

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "browser/check/checking.hpp"
#include "browser/check/marking.hpp"
#include "browser/check/workspace.hpp"
#include "browser/page.hpp"
#include "check/marking/options.hpp"
#include "check/submission/imports.hpp"
#include "check/words.hpp"
#include "input/arguments.hpp"

namespace hotpotato::check {
namespace {

using nlohmann::json;

std::string text_for_page(const json& answer) {
  return answer.dump(-1, ' ', false, json::error_handler_t::replace);
}

// The page reads its address as `--exercise LINK` does, so the two cannot differ.
input::Arguments arguments_from(const std::string& query) {
  static const input::Command page{
      .name = "check",
      .summary = "",
      .options =
          input::joined({exercise_options(), {marking::marks_option, marking::title_option}}),
      .examples = {}};
  input::Arguments arguments(page);
  arguments.set(page.option("exercise"), "#" + query);
  return arguments;
}

// Each option by its name, with a named exercise spelled out.
json spell_out(const input::Arguments& given) {
  const input::Arguments arguments = with_exercise(given);
  json options = json::object();
  for (const input::Option& option : arguments.command().options) {
    if (option.name == "exercise" || !arguments.has(option)) continue;
    const std::string value = fmt::to_string(fmt::join(arguments.all(option), ","));
    options[std::string(option.name)] = option.is_flag() ? "" : value;
  }
  return {{"options", options}};
}

json find_import(const File& source, const std::vector<std::string>& stems) {
  const auto is_used = [&](const std::string& stem) { return imports(source, stem); };
  return {{"isImported", std::ranges::any_of(stems, is_used)}};
}

json find_clutter(const std::vector<std::string>& paths) {
  json flags = json::array();
  for (const std::string& path : paths) flags.push_back(is_clutter(path));
  return {{"isClutter", flags}};
}

std::string name_of_solution(const Submission& submission) {
  if (!submission.named_file.empty()) return submission.named_file;
  if (submission.sources.size() == 1) return submission.sources.front().path;
  return fmt::format("{} files", submission.sources.size());
}

class Checker {
 public:
  /// What the page has written: any attached bytes, and then the request.
  std::vector<std::string> parts;

  json answer() {
    const json request = json::parse(parts.back());
    const std::string action = request.at("action");
    if (action == "exercise") return set_exercise(arguments_from(request.at("query")));
    if (action == "clutter") return find_clutter(request.at("paths"));
    if (action == "imports") {
      return find_import({request.at("path"), parts.front()}, request.at("stems"));
    }
    if (action == "download") return class_.read(request.at("entries"), request.at("isZip"));
    if (action == "mark") return class_.finish(checkings_, scheme_, request);
    if (action == "sheet") return class_.take_sheet(request.at("name"), parts.front(), scheme_);

    const std::size_t id = request.at("id");
    if (action == "submit") return submit(id, request);
    if (action == "gather") return gather(id);
    if (action == "supply") return supply(id, request);

    Checking& checking = checkings_.at(id);
    if (action == "introduce") return checking.introduce();
    if (action == "begin") return checking.begin(parts.front());
    if (action == "begin edited") return checking.begin_edited(parts.front());
    if (action == "take") return checking.take(parts.front());
    if (action == "stop") return checking.take_stop(parts.front());
    if (action == "give up") return checking.give_up(parts.front());
    if (action == "mark one") return mark_one(checking.report());
    throw std::logic_error("the checker cannot " + action);
  }

 private:
  json set_exercise(const input::Arguments& arguments) {
    exercise_ = read_exercise(arguments);
    scheme_ = marking::read_scheme(arguments, exercise_);
    return spell_out(arguments);
  }

  json mark_one(const Report& report) const {
    return {{"mark", marking::mark_text(marking::mark_of(report, scheme_))},
            {"outOf", marking::mark_text(scheme_.scale.right)}};
  }

  Marking::Files attached_files(const json& request) {
    if (request.contains("problem")) {
      return {.problem = printable(request["problem"].get<std::string>(), 1000)};
    }
    std::vector<File> files;
    for (const json& path : request.at("paths")) {
      files.push_back({path, std::move(parts.at(files.size()))});
    }
    return {std::move(files)};
  }

  json submit(std::size_t id, const json& request) {
    Submission submission = solution_among(attached_files(request).value, request.at("wanted"));
    const std::vector<const File*> mains = main_files_of(submission);
    const std::string main_path = mains.empty() ? "" : mains.front()->path;
    const std::string name = request.value("name", name_of_solution(submission));
    checkings_.try_emplace(id, exercise_, std::move(submission), name);
    json answer = checkings_.at(id).introduce();
    answer["main"] = main_path;
    return answer;
  }

  // It is an entry of the download, or else what is in the zip that is attached last.
  json supply(std::size_t id, const json& request) {
    if (request.contains("entry")) {
      class_.take_entry(id, request["entry"], attached_files(request));
    } else {
      class_.take_zip(id, parts.at(parts.size() - 2), attached_files(request));
    }
    return {};
  }

  json gather(std::size_t id) {
    std::variant<json, Submission> gathered = class_.gather(id);
    if (const json* wanted = std::get_if<json>(&gathered)) return *wanted;
    checkings_.try_emplace(id, exercise_, std::get<Submission>(std::move(gathered)), "");
    return {};
  }

  Exercise exercise_;
  marking::Scheme scheme_;
  Marking class_;
  std::map<std::size_t, Checking> checkings_;
};

Checker& the_checker() {
  static Checker checker;
  return checker;
}

}  // namespace
}  // namespace hotpotato::check

extern "C" {

/// Gives the page room to write the next part of its request.
char* reserve(std::size_t size) {
  return hotpotato::check::the_checker().parts.emplace_back(size, '\0').data();
}

void answer() {
  const std::string text =
      hotpotato::check::text_for_page(hotpotato::check::the_checker().answer());
  hotpotato::check::the_checker().parts.clear();
  page_write(text.data(), text.size());
}

// As in browser/exports.cpp, an exception goes straight to the page. Nothing is unwound, so a
// little memory is lost, but a class outlives a file that was refused.
// NOLINTBEGIN(bugprone-reserved-identifier)
void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

void __cxa_throw(void* thrown, void* /*type*/, void* /*destructor*/) {
  const char* cause = static_cast<const std::exception*>(thrown)->what();
  const std::string text = hotpotato::check::text_for_page({{"error", cause}});
  hotpotato::check::the_checker().parts.clear();
  page_fail(text.data(), text.size());
}
// NOLINTEND(bugprone-reserved-identifier)
}
