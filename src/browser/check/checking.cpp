#include "browser/check/checking.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <variant>

#include "browser/check/page.hpp"
#include "check/protocol/protocol.hpp"
#include "check/report/writers.hpp"
#include "check/words.hpp"
#include "hotpotato/counting_game.hpp"

namespace hotpotato::check {
namespace {

using nlohmann::json;

std::string_view name_of_language(Language language) {
  constexpr auto names =
      std::to_array<std::string_view>({"Python", "JavaScript", "Java", "C", "C++"});
  return names.at(static_cast<std::size_t>(language));
}

std::optional<std::string> why_a_page_cannot_run(const Submission& submission) {
  if (submission.problem) return submission.problem;
  if (submission.sources.empty()) return std::string(has_no_source);
  const Language language = submission.language;
  if (language == Language::python || language == Language::javascript) return std::nullopt;
  return fmt::format(
      "It is in {}, which a browser cannot run. The hotpotato command can, on Linux.",
      name_of_language(language));
}

json rounds_of(const std::vector<std::string>& players, std::uint64_t passes) {
  json rounds = json::array();
  CountingGame game(players.size(), Count::passes(Schedule(passes)));
  while (!game.is_over()) {
    const CountingGame::Event event = game.step();
    if (event.type != CountingGame::Event::Type::out) continue;
    json left = json::array();
    for (const Seat seat : game.line()) left.push_back(players[seat - 1]);
    rounds.push_back({{"out", players[event.seat - 1]}, {"left", left}});
  }
  return rounds;
}

}  // namespace

Checking::Checking(Exercise exercise, Submission submission, std::string name)
    : exercise_(std::move(exercise)), submission_(std::move(submission)), name_(std::move(name)) {}

json Checking::introduce() {
  const std::optional<std::string> problem = why_a_page_cannot_run(submission_);
  json answer = problem ? give_up(*problem) : json::object();
  answer["language"] = name_of_language(submission_.language);
  answer["sources"] = submission_.sources.size();
  for (const File& file : submission_.sources) send_file(file.path, file.text);
  for (const File& file : submission_.others) send_file(file.path, file.text);
  return answer;
}

json Checking::begin(std::string_view listing) {
  if (exercise_.is_timed) {
    judge_.emplace(std::in_place_type<TimedJudge>, exercise_, submission_, read_listing(listing));
  } else {
    judge_.emplace(std::in_place_type<CountingJudge>, exercise_, submission_,
                   read_listing(listing));
  }
  return next_step();
}

json Checking::begin_edited(std::string_view listing) {
  const std::vector<Line> refused = refused_lines(read_listing(listing), *edited_);
  if (refused.empty()) return {{"call", describe_call(request_)}};
  return step_after({.refused = refused});
}

json Checking::take(std::string_view reply) {
  return step_after(read_reply(reply, request_, exercise_.seconds));
}

json Checking::take_stop(const std::string& limit) {
  Reply reply = limit == "time" ? out_of_time(request_, exercise_.seconds) : Reply{.limit = limit};
  reply.is_lost = true;
  return step_after(std::move(reply));
}

json Checking::give_up(std::string_view finding) {
  return finish({.findings = {printable(finding, 1000)}});
}

json Checking::step_after(Reply reply) {
  std::visit([&](auto& judge) { judge.take(std::move(reply)); }, judge_.value());
  return next_step();
}

json Checking::next_step() {
  std::variant<Request, Report> step =
      std::visit([](auto& judge) { return judge.next(); }, judge_.value());
  if (Report* report = std::get_if<Report>(&step)) return finish(std::move(*report));
  request_ = std::get<Request>(std::move(step));
  json answer{{"call", describe_call(request_)}};
  if (request_.edited && request_.edited != edited_) {
    edited_ = request_.edited;
    for (const File& file : *edited_) send_file(file.path, file.text);
  }
  const auto* const counting = std::get_if<CountingJudge>(&judge_.value());
  if (counting != nullptr && counting->early_report()) {
    answer["failure"] = counting->early_report()->findings.front();
  }
  return answer;
}

json Checking::finish(Report report) {
  report_ = std::move(report);
  report_.path = printable(name_);
  judge_.reset();

  json shown = json::parse("{" + json_members_of(report_) + "}");
  shown["tried"] = report_.tried;
  shown["example"] = report_.example;
  shown["findings"] = report_.findings;
  shown["advice"] = report_.advice;
  shown["command"] = report_.command;
  shown["dialog"] = report_.dialog;
  shown["offers"] = json::array();
  for (const Offer& offer : report_.offers) {
    json settings = json::object();
    for (const Setting& setting : offer.settings) settings[setting.option] = setting.value;
    shown["offers"].push_back({{"condition", offer.condition}, {"settings", settings}});
  }
  if (const auto& line = report_.error_line) {
    shown["errorLine"] = {{"file", line->file}, {"line", line->number}};
  }
  if (report_.replay) shown["replay"] = describe_replay();
  return {{"report", shown}};
}

json Checking::describe_call(const Request& request) const {
  return {{"load", load_line(request)},
          {"line", call_line(request, exercise_.seconds)},
          {"isAfresh", request.is_afresh},
          {"hasEdits", request.edited != nullptr},
          {"seconds", request.cpu_seconds.value_or(exercise_.seconds)}};
}

// The call that plays the smallest wrong game, and how that game should go.
json Checking::describe_replay() const {
  const Replay& replay = report_.replay.value();
  return {
      {"call", describe_call(replay.request)},
      {"players", replay.players},
      {"rounds", exercise_.is_timed ? json::array() : rounds_of(replay.players, replay.passes)}};
}

}  // namespace hotpotato::check
