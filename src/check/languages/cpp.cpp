#include <fmt/format.h>

#include <algorithm>

#include "check/languages/gcc.hpp"
#include "check/languages/languages.hpp"
#include "check/languages/queue_methods.hpp"

namespace hotpotato::check {
namespace {

bool can_take(const CppFunction& function, std::size_t count) {
  const auto required = std::ranges::count(function.parameters, false, &CppParameter::has_default);
  return std::cmp_less_equal(required, count) && count <= function.parameters.size();
}

Words names_of_first(const CppFunction& function, std::size_t count) {
  Words names;
  for (std::size_t at = 0; at < count; ++at) names.push_back(function.parameters[at].name);
  return names;
}

// The lambda's parameters from `first` on, each after a comma unless it begins the list.
std::string lambda_arguments(std::size_t first, std::size_t end, std::string_view prefix = "") {
  Words arguments;
  for (std::size_t at = first; at < end; ++at) {
    arguments.push_back(fmt::format("{}hotpotato_{}", prefix, at));
  }
  return fmt::to_string(fmt::join(arguments, ", "));
}

// An expression that offers the call if it compiles, and says whether it did.
std::string offer_code(const CppFunction& function, const Words& names, const std::string& call) {
  return fmt::format(
      "hotpotato_check::offer<{}>({{{}, \"{}\"}}, []({}) -> decltype({}) {{ return {}; }})",
      names.size(), heading_literal(callable_of_function(function)), fmt::join(names, " "),
      lambda_arguments(0, names.size(), "auto& "), call, call);
}

std::string object_code(const std::string& type, std::size_t arguments) {
  return fmt::format("hotpotato_check::make<{}>(hotpotato_0{}{})", type, arguments > 0 ? ", " : "",
                     lambda_arguments(0, arguments));
}

// The game goes to the method, to the constructor, or part to each.
Words ways_to_call_member(const CppFunction& function, std::span<const CppFunction> all,
                          std::size_t count) {
  const std::string type =
      "::" + function.owner + (function.has_template_owner ? "<std::string>" : "");
  Words ways;
  if (can_take(function, count)) {
    const Words names = names_of_first(function, count);
    if (function.is_constructor) return {offer_code(function, names, object_code(type, count))};
    const std::string call = fmt::format("{}({})", function.name, lambda_arguments(0, count));
    ways.push_back(offer_code(function, names, object_code(type, 0) + "." + call));
    ways.push_back(offer_code(function, names, type + "::" + call));
  }
  for (const CppFunction& maker : all) {
    if (!maker.is_constructor || maker.owner != function.owner || function.is_constructor) continue;
    for (std::size_t first = 1; first <= count; ++first) {
      if (!can_take(maker, first) || !can_take(function, count - first)) continue;
      const Words names =
          joined_words({names_of_first(maker, first), names_of_first(function, count - first)});
      ways.push_back(offer_code(function, names,
                                fmt::format("{}.{}({})", object_code(type, first), function.name,
                                            lambda_arguments(first, count))));
    }
  }
  return ways;
}

Words ways_to_call(const CppFunction& function, std::span<const CppFunction> all,
                   std::size_t count) {
  if (function.is_member) return ways_to_call_member(function, all, count);
  if (!can_take(function, count)) return {};
  const std::string call =
      fmt::format("::{}({})", callable_of_function(function).name, lambda_arguments(0, count));
  return {offer_code(function, names_of_first(function, count), call)};
}

// Defines a macro that applies another to each name of a queue's method.
std::string methods_macro(std::string_view macro, std::string_view role) {
  return fmt::format("#define {}(APPLY) APPLY({})\n", macro,
                     fmt::join(queue_methods(role), ") APPLY("));
}

std::string cpp_glue(std::span<const CppFunction> offered, std::span<const CppFunction> all) {
  Words offers;
  for (const CppFunction& function : offered) {
    const Words ways = joined_words({ways_to_call(function, all, 2), ways_to_call(function, all, 3),
                                     ways_to_call(function, all, 4)});
    if (!ways.empty()) offers.push_back(fmt::to_string(fmt::join(ways, " ||\n")));
  }
  if (offers.empty()) return "";
  return methods_macro("HOTPOTATO_ADDERS", "add") + methods_macro("HOTPOTATO_TAKERS", "take") +
         methods_macro("HOTPOTATO_SIZES", "size") +
         fmt::format("#include \"harness.hpp\"\nstatic const bool hotpotato_offers[] = {{\n{}}};\n",
                     fmt::join(offers, ",\n"));
}

Dialect cpp_dialect() {
  const Words lenient{"-fpermissive", "-fno-access-control", "-D_GLIBCXX_ASSERTIONS"};
  // Another library's headers may bring these with them.
  Words headers;
  for (const char* header :
       {"algorithm", "array", "chrono", "climits", "cmath", "cstdint", "cstdio", "cstdlib",
        "cstring", "ctime", "functional", "iterator", "limits", "memory", "numeric", "sstream",
        "stdexcept", "string", "vector"}) {
    headers.insert(headers.end(), {"-include", header});
  }
  // C++17 is what plain g++ takes, and C++20 refuses some of it.
  return {"g++",
          "c++",
          {joined_words({{"-std=gnu++17", "-fconcepts"}, lenient}),
           joined_words({{"-std=gnu++20"}, lenient}),
           joined_words({{"-std=gnu++20"}, lenient, headers})},
          "#include <bits/stdc++.h>\nusing namespace std;\n",
          cpp_glue};
}

}  // namespace

Words cpp_harness(const Workspace& workspace, const std::optional<std::string>& wanted) {
  return gcc_harness(cpp_dialect(), workspace, wanted);
}

}  // namespace hotpotato::check
