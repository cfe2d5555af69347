#pragma once

// C and C++ cannot list a program's functions, so their headings are found in its source. What each
// one takes is left to the compiler.

#include <string>
#include <string_view>
#include <vector>

namespace hotpotato::check {

struct CppParameter {
  std::string name;
  std::string type;  ///< All its words and signs, with spaces between.
  bool has_default = false;
};

struct CppFunction {
  std::string file;   ///< As the preprocessor names it.
  std::string owner;  ///< Its namespaces and classes, as in cs101::Game.
  std::string name;
  std::string result;  ///< The words and signs before its name, with spaces between.
  std::vector<CppParameter> parameters;
  bool is_member = false;
  bool is_constructor = false;
  bool is_template = false;
  bool has_template_owner = false;
};

/// The functions that are defined in the preprocessor's output, outside the system's headers.
std::vector<CppFunction> cpp_functions(std::string_view preprocessed);

}  // namespace hotpotato::check
