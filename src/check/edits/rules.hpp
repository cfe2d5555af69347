#pragma once

// What a beginner may have meant by a word or an expression.

#include <array>
#include <string_view>

#include "check/submission/submission.hpp"

namespace hotpotato::check::edits {

/// How likely an edit is to undo the student's own slip, and not just to make up for it elsewhere.
/// One that takes something away is likelier than one that adds.
enum class Odds { certain, likely, possible, unlikely, remote };

/// A set of languages, with a bit for each.
using Languages = unsigned;

constexpr Languages only(Language language) { return 1U << static_cast<unsigned>(language); }

inline constexpr Languages python = only(Language::python);
inline constexpr Languages javascript = only(Language::javascript);
inline constexpr Languages java = only(Language::java);
inline constexpr Languages cpp = only(Language::cpp);
inline constexpr Languages scripts = python | javascript;
inline constexpr Languages braced = javascript | java | cpp | only(Language::c);
inline constexpr Languages all = braced | python;

struct Rule {
  Odds odds;
  Languages languages;
  std::string_view from;
  std::string_view to;

  bool is_for(Language language) const { return (languages & only(language)) != 0; }
};

/// Any one word of `from` becomes any one of `to`.
inline constexpr auto swaps = std::to_array<Rule>({
    {Odds::certain, all, "<=", "<"},
    {Odds::likely, all, "<=", "!="},
    {Odds::likely, all, ">=", "> =="},
    {Odds::possible, all, "<", "<= >"},
    {Odds::likely, all, ">", ">= < =="},
    {Odds::likely, all, "== !=", "== !="},
    {Odds::possible, all, "== != <= >=", "< > <= >="},
    {Odds::likely, javascript, "=== !==", "=== !== == < >"},
    {Odds::likely, all, "&& ||", "&& ||"},
    {Odds::likely, python, "and or", "and or"},
    {Odds::likely, braced, "++ --", "++ --"},
    {Odds::likely, all, "+= -=", "+= -= ="},
    {Odds::likely, braced, "true false", "true false"},
    {Odds::likely, python, "True False", "True False"},
    {Odds::likely, all, "break continue", "break continue"},
    {Odds::likely, python, "pop popleft", "pop popleft"},
    {Odds::likely, python, "remove index", "pop"},
    {Odds::likely, python, "append appendleft extend", "append appendleft extend"},
    {Odds::likely, python, "LifoQueue PriorityQueue", "Queue"},
    {Odds::likely, javascript, "pop shift unshift", "pop shift"},
    {Odds::likely, javascript, "push unshift", "push unshift"},
    {Odds::likely, javascript, "slice splice", "slice splice"},
    {Odds::likely, javascript, "size length", "size length"},
    {Odds::likely, java, "remove poll pop removeFirst pollFirst", "peek removeLast"},
    {Odds::likely, java, "peek element getFirst peekFirst", "remove peekLast"},
    {Odds::likely, java, "removeLast pollLast peekLast getLast", "remove peek removeLast"},
    {Odds::likely, java, "add offer addLast offerLast", "addFirst"},
    {Odds::likely, java, "push addFirst offerFirst", "add"},
    {Odds::likely, java, "get remove", "get remove"},
    {Odds::likely, java, "PriorityQueue", "LinkedList"},
    {Odds::likely, cpp, "front back", "front back"},
    {Odds::likely, cpp, "begin end", "begin end"},
    {Odds::likely, cpp, "pop_front pop_back", "pop_front pop_back"},
    {Odds::likely, cpp, "push_front push_back", "push_front push_back"},
});

/// The tokens of `from` become the text of `to`. In `from`:
///
///   $a $b   an operand that is read, such as `line.pop(0)`
///   $m $n   one that may be a number
///   $v      one that is assigned to
///   $o      the start of one, such as `line`
///   $s      a sum or a difference
///   $x $y   any tokens, up to a comma
///   ^ $     the start of a whole statement, and the end of what is edited
///
/// In `to`, these stand for each such thing in scope: $number, $list and $variable.
inline constexpr auto patterns = std::to_array<Rule>({
    {Odds::certain, all, "$n + 1", "$n"},
    {Odds::certain, all, "$n - 1", "$n"},
    {Odds::likely, all, "+ $n", ""},
    {Odds::likely, all, "- $n", ""},
    {Odds::likely, all, "% $n", ""},
    {Odds::likely, all, "* $n", ""},
    {Odds::likely, all, "$m + $n", "$n"},
    {Odds::likely, all, "$m + $n", "$m - $n"},
    {Odds::likely, all, "$m - $n", "$m + $n"},
    {Odds::likely, all, "$m / $n", "$m % $n"},
    {Odds::likely, python, "$m // $n", "$m % $n"},
    {Odds::likely, python, "$m / $n", "$m // $n"},
    {Odds::possible, all, "$m * $n", "$m + $n"},
    {Odds::possible, all, "$m - $n", "$n - $m"},
    {Odds::possible, all, "$m % $n", "$n % $m"},
    {Odds::likely, python, "$a + $b", "$b + $a"},
    {Odds::possible, all, "$n", "($n + 1)"},
    {Odds::possible, all, "$n", "($n - 1)"},
    {Odds::likely, python, "( $n )", "(-$n)"},
    {Odds::unlikely, all, "$n % $m", "($n + $number) % $m"},
    {Odds::certain, all, "$s % $n", "($s) % $n"},
    {Odds::likely, all, "( $x + $m ) % $n", "($x) % $n + $m"},
    {Odds::likely, all, "$a % $n + $m", "($a + $m) % $n"},
    {Odds::likely, all, "( $x ) % $n", "($x + $n) % $n"},
    {Odds::possible, all, "$s", "(($s) % $number)"},
    {Odds::unlikely, all, "[ $n ]", "[$n % $number]"},
    {Odds::unlikely, all, "= $n $", "= $n % $number"},
    {Odds::possible, all, "^ $v += $x $", "$v = ($v + $x) % $number"},
    {Odds::possible, braced, "^ $v ++ $", "$v = ($v + 1) % $number"},
    {Odds::likely, all, "^ $v = $n $", "$v += $n"},
    {Odds::likely, all, "^ $v = $s $", "$v += $s"},
    {Odds::remote, all, "$n $", "$n + $number"},
    {Odds::remote, all, "$n $", "$n - $number"},
    {Odds::certain, all, "^ $v = + $n $", "$v += $n"},
    {Odds::certain, all, "^ $v = - $n $", "$v -= $n"},
    {Odds::certain, braced, "^ $v = $o ++ $", "$v = $o + 1"},
    {Odds::likely, braced, "$v ++ ]", "++$v]"},
    {Odds::likely, braced, "++ $v ]", "$v++]"},
    {Odds::certain, all, "^ $a == $x $", "$a = $x"},
    {Odds::certain, javascript, "^ $a === $x $", "$a = $x"},
    {Odds::certain, all, "^ $a + $x $", "$a = $a + $x"},
    {Odds::certain, all, "^ $a - $x $", "$a = $a - $x"},
    {Odds::likely, braced, "! $a", "$a"},
    {Odds::likely, python, "not $a", "$a"},
    {Odds::likely, python, "is not", "is"},
    {Odds::likely, python, "is $a", "is not $a"},
    {Odds::likely, python, "is $a", "== $a"},
    {Odds::likely, java, "$a == $b", "java.util.Objects.equals($a, $b)"},
    {Odds::likely, python, "not $o . is_empty ( )", "$o.size() > 1"},
    {Odds::likely, python, "not $o . isEmpty ( )", "$o.size() > 1"},
    {Odds::likely, braced, "! $o . isEmpty ( )", "$o.size() > 1"},
    {Odds::likely, cpp, "! $o . empty ( )", "$o.size() > 1"},
    {Odds::likely, scripts, "^ $a $", "return $a"},
    {Odds::likely, python, "^ print ( $x ) $", "return $x"},
    {Odds::likely, javascript, "^ console . log ( $x ) $", "return $x"},
    {Odds::likely, scripts, "^ $v = $a $", "$a"},
    {Odds::possible, all, "^ $a $", "$variable = $a"},
    {Odds::likely, python, "^ $v += $x $", "$v.append($x)"},
    {Odds::likely, scripts, "( $x , $y )", "($y, $x)"},
    {Odds::likely, scripts | java, "( $x , $y )", "($y)"},
    {Odds::likely, scripts, "( $x , $y )", "($x)"},
    {Odds::likely, python, "range ( $x )", "range(1, $x + 1)"},
    {Odds::likely, python, "range ( $x )", "range(1, $x)"},
    {Odds::likely, python, "range ( $x , $y )", "range($x, $y + 1)"},
    {Odds::likely, python, ". pop ( )", ".pop(0)"},
    {Odds::possible, python, ". pop ( )", ".pop($number)"},
    {Odds::likely, python, ". pop ( $x )", ".pop()"},
    {Odds::likely, python, ". pop ( $x )", ".popleft()"},
    {Odds::likely, python, ". append ( $x )", ".insert(0, $x)"},
    {Odds::likely, python, ". insert ( $x , $y )", ".append($y)"},
    {Odds::likely, python, "$o [ $n ]", "$o.pop($n)"},
    {Odds::likely, javascript, "$o [ 0 ]", "$o.shift()"},
    {Odds::likely, javascript, ". splice ( $x )", ".splice($x, 1)"},
    {Odds::likely, javascript, ". splice ( $x , 1 )", ".splice($x, 1)[0]"},
    {Odds::likely, javascript, ". pop ( $x )", ".splice($x, 1)[0]"},
    {Odds::likely, javascript, "^ delete $o [ $x ] $", "$o.splice($x, 1)"},
    {Odds::likely, java, ". add ( $x )", ".add(0, $x)"},
    {Odds::likely, java, ". remove ( $n )", ".remove((int) $n)"},
    {Odds::likely, java, ". remove ( $n )", ".remove(Integer.valueOf($n))"},
    {Odds::possible, cpp, ". begin ( )", ".begin() + $number"},
    {Odds::likely, scripts, "[ $a ]", "$a"},
    {Odds::likely, javascript, "[ $a ]", "[...$a]"},
    {Odds::possible, python, "$a $", "$a[1:]"},
    {Odds::possible, scripts, "$a $", "$a[0]"},
    {Odds::possible, python, "$a $", "list($a)"},
    {Odds::unlikely, scripts, "$n", "$list[$n]"},
    {Odds::possible, python, "$a", "int($a)"},
    {Odds::possible, python, "+ $a", "+ str($a)"},
    {Odds::possible, javascript, "$a", "Number($a)"},
});

}  // namespace hotpotato::check::edits
