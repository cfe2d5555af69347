#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "check/languages/gcc.hpp"
#include "check/languages/languages.hpp"
#include "check/words.hpp"
#include "common/text.hpp"

namespace hotpotato::check {
namespace {

// Any other name may be a typedef of a pointer or a struct.
bool is_whole_number(std::string_view type) {
  const auto is_there = [&](std::string_view word) { return has_name(type, word); };
  constexpr auto words = std::to_array<std::string_view>(
      {"int", "long", "short", "unsigned", "size_t", "int32_t", "int64_t", "uint32_t", "uint64_t"});
  return !contains_any(type, "*[") && std::ranges::any_of(words, is_there);
}

// The letter that harness.h has for it, or 0 if it can take no part of a game.
char letter_for(const CppParameter& parameter) {
  const std::string& type = parameter.type;
  if (has_name(type, "char") &&
      (contains(type, "* *") || (contains(type, "*") && type.ends_with("[ ]")))) {
    return 'l';
  }
  return is_whole_number(type) ? 'n' : '\0';
}

std::string c_offer(const CppFunction& function, std::size_t number) {
  std::string letters;
  Words names;
  Words arguments;
  for (const CppParameter& parameter : function.parameters) {
    const char letter = letter_for(parameter);
    if (letter == '\0') return "";
    arguments.push_back(fmt::format(
        letter == 'l' ? fmt::runtime("(void*)given[{}].items") : fmt::runtime("given[{}].number"),
        letters.size()));
    letters += letter;
    names.push_back(parameter.name);
  }
  const auto lists = std::ranges::count(letters, 'l');
  if (lists > 1 || letters.size() < 2 || letters.size() > 4) return "";

  std::string_view pattern = "hotpotato_put_number({});";
  if (!is_whole_number(function.result)) {
    pattern = "{}; hotpotato_keep_objects(); hotpotato_put(\"{{}}\");";
  }
  if (function.result.ends_with("char *")) pattern = "hotpotato_put_text({});";
  if (function.result.ends_with("void")) pattern = "{};";
  const std::string call = fmt::format("{}({})", function.name, fmt::join(arguments, ", "));
  return fmt::format(
      "static void hotpotato_call_{0}(void* context, struct hotpotato_argument* given) {{ {1} }}\n"
      "__attribute__((constructor)) static void hotpotato_offer_{0}(void) {{\n"
      "  hotpotato_offer({2}, \"{3}\", \"{4}\", hotpotato_call_{0}, 0);\n}}\n",
      number, fmt::format(fmt::runtime(pattern), call),
      heading_literal(callable_of_function(function)), fmt::join(names, " "), letters);
}

std::string c_glue(std::span<const CppFunction> offered, std::span<const CppFunction> /*all*/) {
  std::string code;
  for (std::size_t at = 0; at < offered.size(); ++at) code += c_offer(offered[at], at);
  return code;
}

Dialect c_dialect() {
  // GCC 14 made errors of these old habits.
  const Words c17{"-std=gnu17",
                  "-fcommon",
                  "-Wno-implicit-function-declaration",
                  "-Wno-implicit-int",
                  "-Wno-int-conversion",
                  "-Wno-incompatible-pointer-types"};
  // Another library's headers may bring these with them.
  const Words headers{"-includestddef.h", "-includestdint.h", "-includelimits.h",
                      "-includestdlib.h"};
  return {"gcc",
          "c",
          {c17, joined_words({c17, headers})},
          "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
          c_glue};
}

}  // namespace

Words c_harness(const Workspace& workspace, const std::optional<std::string>& wanted) {
  return gcc_harness(c_dialect(), workspace, wanted);
}

}  // namespace hotpotato::check
