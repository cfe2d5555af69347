#pragma once

// A report is a list of named checks, with the words that explain them. The verdict and the mark
// follow from the list.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "check/protocol/messages.hpp"
#include "check/report/error.hpp"

namespace hotpotato::check {

enum class Verdict { pass, fail, unchecked };

struct Check {
  enum class Topic {
    start,      ///< It compiles and loads.
    game,       ///< One game of the counting exercise.
    dialog,     ///< One requirement of the timed game.
    form,       ///< It has the form that --require demands.
    container,  ///< It plays on the container that --require demands.
    memory,     ///< It uses only its own memory. Not every compiler can test that.
  };
  enum class Result { met, failed, not_tested };

  Topic topic;
  std::string name;
  Result result;
  std::string remark{};  ///< Why it failed, or was not tested.

  /// Whether it is counted in a score such as "4 of 24".
  bool is_case() const { return topic <= Topic::dialog; }
};

/// An option with its value, such as --counts every. A flag's value is empty.
struct Setting {
  std::string_view option;
  std::string value{};

  auto operator<=>(const Setting&) const = default;
};

/// Options that would tell us more. The command words them as flags, and the page as a button.
struct Offer {
  std::string condition;  ///< Such as "If your exercise puts out every k-th player".
  std::vector<Setting> settings;
};

/// A counting game, as the student's code is told it.
struct Game {
  std::size_t players;
  std::uint64_t count;

  auto operator<=>(const Game&) const = default;
};

/// One game of the solution, to be shown or played again.
struct Replay {
  Request request;
  std::vector<std::string> players;  ///< Their names, or their seats, as the solution knows them.
  std::uint64_t passes;
};

/// What holds the players as the game runs.
struct Container {
  std::optional<std::string> name{};      ///< Of its class. None if nothing played.
  std::vector<std::string_view> words{};  ///< Those of --require that it has.
  Line line{};
};

/// What was found out about one submission. Its texts are single lines that are safe to print. They
/// name no option, since a page has none: that is what `offers` are for.
struct Report {
  std::string path{};
  std::string tried{};  ///< Which function or program, such as "hot_potato in hw.py".
  std::vector<Check> checks{};
  std::vector<std::string_view> mistakes{};
  std::vector<std::string> findings{};
  std::vector<Offer> offers{};
  std::vector<std::string> advice{};  ///< On what does not count toward the verdict.
  std::string command{};              ///< It shows the smallest game that went wrong.

  std::vector<std::string_view> form{};  ///< The four words of its form, if that was found.
  std::string example{};                 ///< The form in words, with one call and its answer.
  std::optional<Replay> replay{};        ///< The smallest wrong game, or else a small right one.
  std::optional<Line> error_line{};      ///< Where it crashed, or does not compile.
  std::vector<Line> lines{};             ///< One small edit on any of these makes it right.
  bool lacks_statement = false;          ///< Or else one more statement does, after the line.
  std::vector<Setting> right_with{};     ///< Other options, under which every game is right.
  std::vector<std::string> dialog{};     ///< The last lines before a timed game's first fault.
  std::optional<Container> container{};  ///< None if we do not know.

  /// It fails if a check failed, and passes if every check that can be made was met.
  Verdict verdict() const;

  bool has_failed(Check::Topic topic) const;

  /// The score, as in "4 of 24".
  std::size_t passed() const;
  std::size_t cases() const;

  /// Whether a counting game that fails, for more than its container, is nearly right: it is one
  /// small edit from right, or it plays every round and makes one named mistake.
  bool is_near() const;
};

/// We cannot tell whether the submission is right. That is no failure of the student's.
class CannotCheck : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The submission does not compile or load, so no game can be played.
class DoesNotStart : public std::exception {
 public:
  explicit DoesNotStart(Report report) : report_(std::make_shared<Report>(std::move(report))) {}

  const Report& report() const { return *report_; }

 private:
  std::shared_ptr<Report> report_;  // An exception must be copied without throwing.
};

inline constexpr std::string_view hangs = "hangs";
inline constexpr std::string_view crashes = "crashes";
inline constexpr std::string_view memory_error = "memory-error";
inline constexpr std::string_view wrong_form = "wrong-form";
inline constexpr std::string_view wrong_container = "wrong-container";
inline constexpr std::string_view bad_narration = "narration";

}  // namespace hotpotato::check
