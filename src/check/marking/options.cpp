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
    scheme.has_own_scale = true;
  }
  if (const auto title = arguments[title_option]) {
    if (trim(*title).empty() || printable(*title, 255) != trim(*title)) {
      throw BadInput("--title takes one line of up to 255 characters, not {}", quote(*title));
    }
    scheme.title = trim(*title);
    scheme.has_own_title = true;
  }
  return scheme;
}

Scheme fit_to_column(Scheme scheme, const Column& column) {
  if (!scheme.has_own_title && !column.assignment.empty()) {
    scheme.title = printable(column.assignment, 255);
  }
  const Mark maximum = column.maximum.value_or(0);
  if (maximum == 0) {
    if (scheme.has_own_scale) return scheme;
    throw BadInput("the column does not say how many points it is worth; give --marks");
  }
  const Scale given = scheme.scale;
  scheme.scale = {maximum, share_of(given.near, maximum, given.right),
                  share_of(given.wrong, maximum, given.right)};
  if (scheme.has_own_scale && given.right != maximum) scheme.scaled_from = given.right;
  return scheme;
}

}  // namespace hotpotato::check::marking
