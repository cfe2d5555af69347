// The iconv of Debian's WebAssembly C library reads and writes UTF-8 only in a locale that has it.

#include <clocale>

namespace hotpotato::check {
namespace {

[[gnu::constructor]] void use_utf8_locale() { std::setlocale(LC_CTYPE, "C.UTF-8"); }

}  // namespace
}  // namespace hotpotato::check
