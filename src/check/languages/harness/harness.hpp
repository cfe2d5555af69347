// Follows a C++ submission's own source. Given a lambda that calls one of its functions, `offer`
// lets the compiler find what that function takes. It must compile as C++17 with -fconcepts.
// cpp.cpp defines HOTPOTATO_ADDERS, HOTPOTATO_TAKERS and HOTPOTATO_SIZES from queue_methods.json.

#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "harness.h"

namespace hotpotato_check {
namespace {

template <typename Item>
std::vector<Item>& items_of(const hotpotato_argument& argument) {
  auto& items = *new std::vector<Item>(argument.size);
  for (int at = 0; at < argument.size; ++at) {
    if constexpr (std::is_same_v<Item, int>) {
      items[at] = std::atoi(argument.items[at]);
    } else {
      items[at] = argument.items[at];
    }
  }
  return items;
}

#define HOTPOTATO_CAN_ADD(add) || requires(Line line, Item item) { line.add(item); }

template <typename Line, typename Item>
concept can_hold = std::is_default_constructible_v<Line> && !std::is_same_v<Line, std::string> &&
                   (false HOTPOTATO_ADDERS(HOTPOTATO_CAN_ADD));

#define HOTPOTATO_ADD(add)                      \
  if constexpr (requires { line.add(item); }) { \
    line.add(item);                             \
  } else

#define HOTPOTATO_TAKE(take)                                          \
  if constexpr (requires { put(value.take()); } && has_size<Value>) { \
    put_list(size_of(value), [&] { return value.take(); });           \
  } else

#define HOTPOTATO_SIZE(size)                       \
  if constexpr (requires { long(line.size()); }) { \
    return long(line.size());                      \
  } else

/// It returns nothing for a type that has no size.
template <typename Line>
auto size_of(Line& line) {
  HOTPOTATO_SIZES(HOTPOTATO_SIZE) {}
}

template <typename Line>
concept has_size = requires(Line& line) { size_of(line) + 0; };

// Each of these holds an argument as one type, in its member `given`.

struct Number {
  static constexpr char letter = 'n';
  int given;
  Number(const hotpotato_argument& argument) : given(argument.number) {}
};

template <typename Item>
struct Vector {
  static constexpr char letter = std::is_same_v<Item, int> ? 's' : 'l';
  std::vector<Item>& given;
  Vector(const hotpotato_argument& argument) : given(items_of<Item>(argument)) {}
};

struct Array {
  static constexpr char letter = 'l';
  std::string* given;
  Array(const hotpotato_argument& argument) : given(new std::string[argument.room]) {
    for (int at = 0; at < argument.size; ++at) given[at] = argument.items[at];
  }
};

/// Turns into whatever container the function asks for.
template <typename Item>
struct AnyContainer {
  static constexpr char letter = Vector<Item>::letter;
  const hotpotato_argument& source;
  AnyContainer& given = *this;
  AnyContainer(const hotpotato_argument& argument) : source(argument) {}

  template <typename Line>
    requires can_hold<std::remove_const_t<Line>, Item>
  operator Line&() const {
    hotpotato_keep_objects();
    auto& line = *new std::remove_const_t<Line>;
    for (Item item : items_of<Item>(source)) {
      HOTPOTATO_ADDERS(HOTPOTATO_ADD) {}
    }
    return line;
  }
};

/// An object that is never destroyed, since what a method returns may point into it.
template <typename Class, typename Any, typename... Arguments>
  requires std::is_constructible_v<Class, Arguments&...> &&
           (sizeof...(Arguments) == 0 || !std::is_aggregate_v<Class>)
Class& make(Any& /*to_delay_the_test*/, Arguments&... arguments) {
  hotpotato_keep_objects();
  return *new Class(arguments...);
}

template <typename Value>
void put(Value&& value);

template <typename Take>
void put_list(long size, Take take) {
  hotpotato_put("[");
  for (long at = 0; at < size && at < 1000; ++at) {
    if (at > 0) hotpotato_put(",");
    put(take());
  }
  hotpotato_put("]");
}

/// Writes what a function returned as JSON. What we cannot look into is an empty object.
template <typename Value>
void put(Value&& value) {
  using Plain = std::decay_t<Value>;
  if (!std::is_arithmetic_v<Plain> && !std::is_same_v<Plain, std::string>) hotpotato_keep_objects();
  if constexpr (std::is_arithmetic_v<Plain>) {
    hotpotato_put_number(value);
  } else if constexpr (std::is_convertible_v<Plain, const char*>) {
    hotpotato_put_text(value);
  } else if constexpr (std::is_constructible_v<std::string, Plain>) {
    hotpotato_put_text(std::string(value).c_str());
  } else if constexpr (requires { value.winner(); }) {
    put(value.winner());
  } else if constexpr (requires { value.winner; }) {
    put(value.winner);
  } else if constexpr (requires { value.name; }) {
    put(value.name);
  } else if constexpr (requires { value.data + 0; } || requires { std::string(value.data); }) {
    put(value.data);
  } else if constexpr (std::is_pointer_v<Plain> &&
                       std::is_arithmetic_v<std::remove_pointer_t<Plain>>) {
    hotpotato_put("{}");  // One seat, or an array of them?
  } else if constexpr (requires { *value, !value; }) {
    if (value) put(*value);
    if (!value) hotpotato_put("null");
  } else if constexpr (requires { value.first, value.second; }) {
    hotpotato_put("[");
    put(value.first);
    hotpotato_put(",");
    put(value.second);
    hotpotato_put("]");
  } else if constexpr (requires { *value.begin(), value.size(); }) {
    put_list(value.size(), [at = value.begin()]() mutable { return *at++; });
  } else if constexpr (requires { value.front(), value.pop(), value.size(); }) {
    put_list(value.size(), [&] {
      auto front = value.front();
      value.pop();
      return front;
    });
  } else {
    HOTPOTATO_TAKERS(HOTPOTATO_TAKE) { hotpotato_put("{}"); }
  }
}

template <typename Call, typename... Holders>
void call_with(Call& call, Holders... holders) {
  if constexpr (std::is_void_v<decltype(call(holders.given...))>) {
    call(holders.given...);
  } else {
    put(call(holders.given...));
  }
}

struct Heading {
  const char* json;
  const char* parameters;
};

template <typename Call, typename... Holders>
constexpr bool takes = std::is_invocable_v<Call, decltype(Holders::given)&...>;

template <typename... Holders, typename Call, std::size_t... at>
bool offer_as(Heading heading, Call call, std::index_sequence<at...>) {
  static const char types[] = {Holders::letter..., '\0'};
  hotpotato_call* const run = [](void* context, hotpotato_argument* arguments) {
    call_with(*static_cast<Call*>(context), Holders(arguments[at])...);
  };
  hotpotato_offer(heading.json, heading.parameters, types, run, new Call(call));
  return true;
}

template <bool is_list, typename List>
using Holder = std::conditional_t<is_list, List, Number>;

// Tries each type of list in each place, and then numbers alone. Only the first that fits is
// compiled, since a template may not compile with the others.
template <std::size_t place, typename List, typename... OtherLists, typename Call,
          std::size_t... at>
bool offer_with_list(Heading heading, Call call, std::index_sequence<at...> places) {
  if constexpr (takes<Call, Holder<at == place, List>...>) {
    return offer_as<Holder<at == place, List>...>(heading, call, places);
  } else if constexpr (place + 1 < sizeof...(at)) {
    return offer_with_list<place + 1, List, OtherLists...>(heading, call, places);
  } else if constexpr (sizeof...(OtherLists) > 0) {
    return offer_with_list<0, OtherLists...>(heading, call, places);
  } else if constexpr (place < sizeof...(at)) {
    return offer_with_list<sizeof...(at), List>(heading, call, places);
  } else {
    return false;
  }
}

template <std::size_t parameter_count, typename Call>
bool offer(Heading heading, Call call) {
  return offer_with_list<0, Vector<std::string>, Array, Vector<int>, AnyContainer<std::string>,
                         AnyContainer<int>>(heading, call,
                                            std::make_index_sequence<parameter_count>());
}

}  // namespace
}  // namespace hotpotato_check
