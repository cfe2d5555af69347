#include "check/marking/options.hpp"

#include "check/words.hpp"
#include "common/bad_input.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::marking {

Scheme read_scheme(const input::Arguments& given, const Exercise& exercise) {
  const input::Arguments arguments = with_exercise(given);
  Scheme scheme{.is_timed = exercise.is_timed};
  if (const auto text = arguments[marks_option]) {
    const auto scale = read_scale(*text);
    if (!scale) {
      throw BadInput("--marks takes three marks, highest first, as in 10,7,0 or 2.5,1.5,0; not {}",
                     quote(*text));
    }
    scheme.scale = *scale;
  }
  if (const auto title = arguments[title_option]) {
    if (trim(*title).empty() || printable(*title, 255) != trim(*title)) {
      throw BadInput("--title takes one line of up to 255 characters, not {}", quote(*title));
    }
    scheme.title = trim(*title);
  }
  return scheme;
}

}  // namespace hotpotato::check::marking
