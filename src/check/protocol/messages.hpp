#pragma once

// What the judge and a harness tell each other. protocol.hpp says how it is written down.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/report/error.hpp"
#include "check/submission/submission.hpp"

namespace hotpotato::check {

struct Parameter {
  /// `seats` is a list of numbers. Python and JavaScript declare no types, and so take `any`.
  enum class Type { any, number, names, seats };

  std::string name;
  Type type = Type::any;
};

/// Something that a harness can run. A method's parameters begin with those of its constructor.
struct Callable {
  enum class Kind { function, constructor, program };

  Kind kind = Kind::function;
  std::string name{};  ///< A method's begins with its class.
  std::string file{};
  std::vector<Parameter> parameters{};
};

struct Listing {
  std::string version{};  ///< Such as "Python 3.11.2".
  std::vector<Callable> callables{};
  std::vector<Error> broken{};  ///< One for each file that does not compile.
  bool can_edit = false;        ///< Whether the harness can run edited sources.
  /// For C and C++, whether `Reply::misuse` can be told.
  std::optional<bool> watches_memory{};
  bool can_watch_heap = false;
};

struct Request {
  std::size_t callable = 0;
  bool is_afresh = false;                ///< Nothing may be left over from an earlier call.
  bool keeps_print = false;              ///< Whether what it prints is wanted.
  bool is_dialog = false;                ///< A program gets a line at each read, until they end.
  std::uint64_t seed = 1;                ///< It fixes the program's chance and its clock.
  bool watches_heap = false;             ///< Whether pictures of its objects are wanted.
  std::optional<double> cpu_seconds{};   ///< If it is not worth the whole time limit.
  std::vector<std::string> arguments{};  ///< JSON for a function, and words for a program.
  std::string input{};
  /// Sources to be run in place of the student's, and which of the edits in them.
  std::shared_ptr<const std::vector<File>> edited{};
  std::size_t edit = 0;
  std::uint64_t steps = 0;  ///< An edit that takes more turns of its loops than this is stopped.
};

/// What a call returned. An object with no members is one that the harness cannot look into.
struct Value {
  enum class Type { nothing, number, text, list, object };

  Type type = Type::nothing;
  std::string text{};  ///< Of a number or a text.
  std::vector<Value> items{};
  std::vector<std::string> keys{};  ///< Those of an object's items.
};

struct Reply {
  enum class Input { unread, read, exhausted };

  Value value{};
  Value heap{};           ///< Pictures of its objects: see container/heap.hpp.
  std::string printed{};  ///< Only the end of it, if it is long.
  /// In a dialog, what it printed before each read. `printed` then has what came after the last.
  std::vector<std::string> screens{};
  Input input = Input::read;
  std::optional<Error> error{};
  std::optional<Error> misuse{};  ///< The first use of memory that is not its own. It may go on.
  std::optional<Error> leak{};    ///< Memory that it never freed.
  std::optional<std::string> limit{};  ///< Why it was stopped, such as "printed without end".
  bool was_idle = false;               ///< Its time ran out while it was not at work.
  bool is_last = false;                ///< The harness has ended, and must be started again.
  bool is_lost = false;                ///< The harness was ended before it could reply.
  std::vector<Line> refused{};         ///< Lines of the edited sources that do not compile.
};

}  // namespace hotpotato::check
