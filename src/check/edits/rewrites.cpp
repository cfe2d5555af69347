#include "check/edits/rewrites.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace hotpotato::check::edits {
namespace {

constexpr std::size_t longest_span = 80;
constexpr std::string_view assigners = "= += -= *= /= //= %= ++ -- :=";

class Rewriter {
 public:
  Rewriter(Span span, Part part, const Scope& scope)
      : source_(scope.source), scope_(scope), span_(span), part_(part), terms_(scope.terms()) {}

  std::vector<Rewrite> all_rewrites() {
    for (std::size_t at = span_.begin; at < span_.end; ++at) {
      if (is_fixed(at)) continue;
      swap_word(at);
      change_number(at);
      change_name_in_text(at);
      for (const Rule& rule : patterns) {
        if (rule.is_for(source_.language)) match(rule, rule.from, {at, at});
      }
      for (const std::size_t end : ends_of_operand(source_, {at, span_.end})) {
        change_operand({at, end});
        change_member({at, end});
      }
    }
    if (part_ == Part::condition) change_condition();
    if (part_ == Part::statement) reverse_assignment();
    return rewrites_;
  }

 private:
  void add(Odds odds, Span old, std::string_view text) {
    if (text == source_.text(old)) return;
    const std::string whole = fmt::format("{} {} {}", source_.text({span_.begin, old.begin}), text,
                                          source_.text({old.end, span_.end}));
    rewrites_.push_back({odds, source_.tokens[old.begin].line, std::string(trim(whole))});
  }

  // The bracket that is open at this token, if there is one.
  std::size_t bracket_around(std::size_t at) const {
    while (at-- > span_.begin) {
      if (source_.partner(at) > at) return at;
      at = source_.partner(at);
    }
    return span_.end;
  }

  // A type, a key, a parameter and the name of an argument are no values.
  bool is_fixed(std::size_t at) const {
    const std::size_t bracket = bracket_around(at);
    const bool is_nested = bracket != span_.end;
    if (source_.is(at, "< >") && source_.partner(at) != at) return true;
    if (is_nested && source_.is(bracket, "<")) return true;
    if (source_.has_types()) return false;
    if (source_.is(source_.after(at), "=>") || source_.is(at - 1, "for lambda")) return true;
    if (!is_nested) {
      const std::size_t sign = source_.find(span_, "=");
      return source_.is_python() && sign < span_.end && source_.find(span_, ":") <= at &&
             at <= sign;
    }
    return source_.is(source_.after(bracket), "=>") || source_.is(at + 1, "=") ||
           source_.is(at + 1, "in") || (source_.is(bracket, "{") && !source_.is(at - 1, ":"));
  }

  bool is_whole(Span operand) const {
    return operand.end == span_.end || !source_.is(operand.end, ". -> ?. :: ( [");
  }

  bool is_written(Span operand) const {
    if (source_.is(operand.end, assigners) || source_.is(operand.begin - 1, "++ -- & del")) {
      return true;
    }
    // As in `a, b = b, a`.
    const std::size_t sign = source_.find(span_, "=");
    const std::size_t bracket = bracket_around(operand.begin);
    const bool is_target = bracket == span_.end || bracket == span_.begin;
    return is_target && operand.end <= sign && sign < span_.end;
  }

  void swap_word(std::size_t at) {
    const bool is_shift =
        source_.is(at, ">") && (source_.is(at - 1, ">") || source_.is(at + 1, ">"));
    const bool is_unknown =
        source_.is_name(at) && scope_.has_variable(source_.word(at)) && !source_.is(at - 1, ". ->");
    if (is_shift || is_unknown) return;
    for (const Rule& rule : swaps) {
      if (!rule.is_for(source_.language) || !source_.is(at, rule.from)) continue;
      for (const std::string_view word : split(rule.to, ' ')) add(rule.odds, {at, at + 1}, word);
    }
  }

  void change_number(std::size_t at) {
    const std::optional<std::uint64_t> digits = plain_number(source_.word(at));
    if (!digits || *digits > 1000) return;
    const bool is_negative =
        source_.is(at - 1, "-") && at > span_.begin && !source_.ends_a_value(at - 2);
    const int number = static_cast<int>(*digits) * (is_negative ? -1 : 1);
    const Span literal{is_negative ? at - 1 : at, at + 1};
    // To start from 1 in place of 0 is the commonest slip of all.
    add(number == 1 ? Odds::certain : Odds::likely, literal, "0");
    const Odds odds = number == 0 ? Odds::possible : Odds::likely;
    add(number == 2 ? Odds::certain : odds, literal, "1");
    for (const int other : {number - 1, number + 1, -1}) {
      add(other < 0 ? Odds::possible : odds, literal, fmt::to_string(other));
    }
  }

  // As in f"{winner} wins" and `${winner} wins`.
  void change_name_in_text(std::size_t at) {
    if (source_.has_types() || !source_.is(at, Token::Kind::text)) return;
    for (const Term& old : terms_) {
      const std::string hole = fmt::format("{{{}}}", old.text);
      if (!contains(source_.word(at), hole)) continue;
      for (const Term& other : terms_) {
        add(Odds::possible, {at, at + 1},
            with_each(source_.text({at, at + 1}), hole, fmt::format("{{{}}}", other.text)));
      }
    }
  }

  void change_operand(Span operand) {
    if (source_.is(operand.end, "(") && operand.end < span_.end) return;
    const std::string text = source_.text(operand);
    const std::string type = scope_.type_of(operand);
    const bool is_target = is_whole(operand) && is_written(operand);
    const bool is_literal = source_.is(operand.begin, Token::Kind::number);
    const bool is_null = source_.is(operand.begin, "null NULL nullptr None");
    const bool is_item =
        source_.is_name(operand.begin) && source_.is(operand.end - 1, "]") && !is_target;
    const bool is_term = std::ranges::count(terms_, text, &Term::text) > 0;
    for (const Term& other : terms_) {
      const bool fits =
          is_null ? !scope_.links_from(other.type).empty() : scope_.are_alike(type, other.type);
      const bool is_own_field = other.text == "self." + text || other.text == "this." + text;
      if (is_own_field) add(Odds::certain, operand, other.text);
      if ((is_term || is_literal || is_null || is_item) && fits &&
          (other.is_assignable || !is_target)) {
        add(is_literal || is_item || is_target ? Odds::unlikely : Odds::possible, operand,
            other.text);
      }
    }
    if (!is_term || !is_whole(operand)) return;
    for (const std::string& link : scope_.links_from(type)) {
      add(Odds::possible, operand, text + link);
    }
    if (source_.has_types() || type == number_type || !source_.is(operand.begin - 1, "return")) {
      return;
    }
    for (const Term& field : scope_.vocabulary.fields) {
      add(Odds::possible, operand, text + "." + field.text);
    }
  }

  // Changes the name with which the operand ends.
  void change_member(Span operand) {
    const Span name{operand.end - 1, operand.end};
    if (!source_.is_name(name.begin)) return;
    const bool is_member = source_.is(name.begin - 1, ". ->");
    if (source_.is(name.end, "(") && name.end < span_.end) {
      change_callee(operand, is_member);
      return;
    }
    if (!is_member) return;
    const std::string type = scope_.type_of(operand);
    for (const Term& field : scope_.vocabulary.fields) {
      const bool may_be_misspelt = !source_.has_types() && type == unknown_type;
      if (may_be_misspelt || scope_.are_alike(type, field.type)) {
        add(Odds::likely, name, field.text);
      }
    }
    const Span holder{operand.begin, name.begin - 1};
    if (scope_.are_alike(type, scope_.type_of(holder))) {
      add(Odds::likely, operand, source_.text(holder));
    }
    if (!source_.has_types() && is_whole(operand) && !is_written(operand)) {
      add(Odds::likely, name, source_.text(name) + "()");
    }
  }

  void change_callee(Span callee, bool is_member) {
    const Span name{callee.end - 1, callee.end};
    const Span call{callee.begin, source_.after(callee.end)};
    const std::vector<Span> arguments = source_.parts({callee.end + 1, call.end - 1}, ",");
    const std::vector<Function>& functions = scope_.vocabulary.functions;
    const auto own = std::ranges::find_if(functions, [&](const Function& function) {
      return function.body->name == source_.word(name.begin);
    });
    const bool is_alone = part_ == Part::statement && call.size() == span_.size();
    for (const Function& other : functions) {
      // In a script, a name that nothing defines may be misspelt.
      const bool is_kin =
          own == functions.end()
              ? !source_.has_types() && is_member && !other.owner.empty()
              : own->owner == other.owner &&
                    (is_alone || scope_.are_alike(own->body->result, other.body->result));
      if (is_kin && other.is_called_by_name() && other.parameter_count() == arguments.size()) {
        add(Odds::certain, name, other.body->name);
      }
    }
    if (source_.has_types()) return;
    if (arguments.empty()) add(Odds::likely, call, source_.text(callee));
    if (arguments.size() == 1 && !is_member && !source_.has(arguments[0], "= * ...")) {
      add(Odds::possible, call, fmt::format("({})", source_.text(arguments[0])));
    }
  }

  void change_condition() {
    const std::string text = source_.text(span_);
    add(Odds::possible, span_, fmt::format("{}({})", source_.is_python() ? "not " : "!", text));
    const std::size_t sign = source_.find(span_, "=");
    if (sign < span_.end) add(Odds::certain, {sign, sign + 1}, "==");
    if (source_.find(span_, "< > <= >= == != === !==") < span_.end) return;
    if (source_.is_python()) add(Odds::possible, span_, fmt::format("len({}) > 1", text));
    if (source_.language != Language::java) add(Odds::possible, span_, text + " > 1");
    for (const Term& term : terms_) {
      if (term.type == number_type) add(Odds::unlikely, span_, term.text + " > 1");
    }
  }

  void reverse_assignment() {
    const std::vector<Span> sides = source_.parts(span_, "=");
    if (sides.size() != 2 || source_.has(span_, ", :")) return;
    const std::string value = source_.text(sides[1]);
    const auto term = std::ranges::find(terms_, value, &Term::text);
    const bool is_item = source_.is_name(sides[1].begin) && source_.is(sides[1].begin + 1, "[") &&
                         source_.after(sides[1].begin + 1) == sides[1].end;
    if (!is_item && (term == terms_.end() || !term->is_assignable)) return;
    add(Odds::likely, span_, fmt::format("{} = {}", value, source_.text(sides[0])));
  }

  // Where the hole of a pattern may end, if it begins at this token.
  std::vector<std::size_t> ends_of_hole(char hole, std::size_t at) const {
    std::vector<std::size_t> ends;
    if (hole == 'x' || hole == 'y') {
      while (at < span_.end && !source_.is(at, ", ) ] } =")) {
        at = source_.after(at);
        ends.push_back(at);
      }
      return ends;
    }
    if (hole == 's') return ends_of_sum(at);
    ends = ends_of_operand(source_, {at, span_.end});
    if (ends.empty() || hole == 'o') return ends;
    const Span operand{at, ends.back()};
    const std::string type = scope_.type_of(operand);
    const bool fits = (hole != 'n' && hole != 'm') || may_be_number(type);
    if (!fits || is_written(operand) != (hole == 'v')) return {};
    return {operand.end};
  }

  std::vector<std::size_t> ends_of_sum(std::size_t at) const {
    if (source_.is(at - 1, "+ - * / %")) return {};
    std::vector<std::size_t> ends;
    for (auto next = ends_of_hole('n', at); !next.empty(); next = ends_of_hole('n', next[0] + 1)) {
      ends.push_back(next[0]);
      if (next[0] + 1 >= span_.end || !source_.is(next[0], "+ -")) break;
    }
    if (ends.size() < 2) return {};
    return {ends.back()};
  }

  // Matches the rest of a rule's pattern to what follows the tokens that have matched so far.
  void match(const Rule& rule, std::string_view pattern, Span matched) {
    if (pattern.empty()) {
      fill_in(rule, matched);
      return;
    }
    const std::string_view word = take_until(pattern, ' ');
    const std::size_t at = matched.end;
    if (word == "^") {
      if (part_ == Part::statement && at == span_.begin) match(rule, pattern, matched);
    } else if (at == span_.end) {
      if (word == "$") match(rule, pattern, matched);
    } else if (word.size() == 2 && word[0] == '$') {
      for (const std::size_t end : ends_of_hole(word[1], at)) {
        holes_[word] = {at, end};
        match(rule, pattern, {matched.begin, end});
      }
    } else if (source_.word(at) == word) {
      match(rule, pattern, {matched.begin, at + 1});
    }
  }

  // Whether the rule would make no sense here, or not even be of the language.
  bool is_out_of_place(const Rule& rule, Span matched) const {
    const bool follows_value =
        matched.begin > span_.begin && source_.ends_a_value(matched.begin - 1);
    if (rule.to.empty()) return !follows_value;
    if (rule.from == "[ $a ]") return follows_value;
    if (rule.to.starts_with("return")) return scope_.span().size() == source_.tokens.size();
    if (rule.from == "$o [ $n ]" || rule.from == "$o [ 0 ]") return is_written(matched);
    const bool is_one_operand = rule.from.size() == 2 || rule.from == "$a $" || rule.from == "$n $";
    const bool is_literal = matched.size() == 1 && !source_.is_name(matched.begin);
    const bool is_statement = part_ == Part::statement && matched.size() == span_.size();
    return is_one_operand && (is_literal || is_statement);
  }

  bool can_fill(std::string_view hole, const Term& term, Span matched) const {
    if (hole == "$number") return may_be_number(term.type);
    if (hole == "$list") return !may_be_number(term.type);
    const bool is_named = source_.has(matched, term.text) && term.type == any_type;
    return term.is_assignable && (is_named || scope_.are_alike(term.type, scope_.type_of(matched)));
  }

  void fill_in(const Rule& rule, Span matched) {
    if (is_out_of_place(rule, matched)) return;
    const auto filled = [&](std::string text) {
      for (const auto& [hole, span] : holes_) text = with_each(text, hole, source_.text(span));
      return text;
    };
    for (const std::string_view hole : {"$number", "$list", "$variable"}) {
      if (!contains(rule.to, hole)) continue;
      for (const Term& term : terms_) {
        if (!can_fill(hole, term, matched)) continue;
        add(rule.odds, matched, filled(with_each(std::string(rule.to), hole, term.text)));
      }
      return;
    }
    add(rule.odds, matched, filled(std::string(rule.to)));
  }

  const Source& source_;
  const Scope& scope_;
  Span span_;
  Part part_;
  std::vector<Term> terms_;
  std::map<std::string_view, Span> holes_;
  std::vector<Rewrite> rewrites_;
};

}  // namespace

std::vector<Rewrite> rewrites_of(Span span, Part part, const Scope& scope) {
  // An edit of `while (true)` would let a method end with no `return`.
  const bool is_constant =
      span.size() == 1 && part == Part::condition && scope.source.is(span.begin, "true");
  if (span.is_empty() || span.size() > longest_span || is_constant) return {};
  return Rewriter(span, part, scope).all_rewrites();
}

}  // namespace hotpotato::check::edits
