#pragma once

// The objects of a running program, as its harness pictures them. A reply's "heap" is
//
//   {"classes": [{"name", "file", "holds_any"}], "pictures": [PICTURE], "is_cut_short"}
//   PICTURE  {"file", "line", "frames": [{"function", "class", "variables": [[NAME, VALUE]]}],
//             "objects": [{"id", "class", "fields": [[NAME, VALUE]], "items", "is_opaque"}]}
//
// A picture's line is the one that has just run. Its innermost frame comes first, and it has only
// the objects that are new or have changed. A VALUE is null, a number, a text, a boolean or [ID].

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "check/protocol/messages.hpp"

namespace hotpotato::check::container {

struct Class {
  std::string name{};
  std::string file{};      ///< Empty for a library's.
  bool holds_any = false;  ///< Whether its declarations leave the type of its items open.
};

/// What a variable, a field or a slot holds. Null has neither a text nor an object.
struct Cell {
  std::string name{};
  std::string text{};
  std::optional<std::size_t> object{};
};

struct Object {
  std::size_t id = 0;
  std::size_t type = 0;
  std::vector<Cell> fields{};
  std::optional<std::vector<Cell>> items{};  ///< If it is an array or a library's collection.
  bool is_opaque = false;                    ///< It may hold more than the harness could see.
};

struct Frame {
  std::string function{};
  std::optional<std::size_t> type{};  ///< The class of which it is a method.
  std::vector<Cell> variables{};
};

struct Picture {
  Line line{};
  std::vector<Frame> frames{};
  std::vector<Object> objects{};
};

struct Recording {
  std::vector<Class> classes{};
  std::vector<Picture> pictures{};
  bool is_cut_short = false;  ///< The harness stopped the game, which had taken too many steps.
};

/// Every object in the result is of one of its classes.
Recording read_recording(const Value& heap);

/// The objects as they are at one moment. It points into the pictures that it is shown.
class Heap {
 public:
  void advance(const Picture& picture);

  /// Null if the cell points to no object that has been pictured.
  const Object* find(const Cell& cell) const;

  /// Whether the latest picture has changed it.
  bool has_just_changed(const Object& object) const;

  /// The line that had just run when it was first seen.
  const Line& origin_of(const Object& object) const;

 private:
  struct Entry {
    const Object* object;
    const Picture* first;
    const Picture* latest;
  };

  std::map<std::size_t, Entry> entries_;
  const Picture* latest_ = nullptr;
};

}  // namespace hotpotato::check::container
