// Whether a winner is right, and which of the usual mistakes would give it.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/bad_input.hpp"
#include "common/mistakes.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "input/game.hpp"
#include "input/number.hpp"
#include "input/options.hpp"
#include "output/escape.hpp"
#include "questions/question.hpp"
#include "questions/telling_game.hpp"

namespace hotpotato::questions {
namespace {

constexpr input::Option got_option{"got", "WHO", "the name or seat that you got as the winner"};
constexpr std::uint64_t most_players = 10'000;

// The winner that the student got.
struct Claim {
  Seat seat;  // A number may also be just before the first seat, or just after the last.
  bool is_number;
};

struct Explanation {
  Seat winner;
  std::vector<std::string_view> mistakes;
  std::vector<std::string> paragraphs;
};

class Explainer {
 public:
  Explainer(const input::Game& game, Claim got, bool counts_holder)
      : passes_(game.count.most_passes()),
        names_(labels_of(game.players).distinct_names()),
        telling_{counts_holder, !names_.empty(), game.players.zero_based},
        got_(got),
        right_(mistakes::order_of(static_cast<std::size_t>(game.players.count), passes_,
                                  mistakes::none)),
        explanation_{right_.back(), {}, {}} {}

  Explanation explain() && {
    say(is_right() ? fmt::format("Right: {} wins.", who(winner()))
                   : fmt::format("Wrong: {} wins, not {}.", who(winner()), who(got_.seat)));
    if (is_off_by_one()) name_other_numbering();
    for (const mistakes::Mistake& mistake : mistakes::all) name_if_it_fits(mistake);

    const std::size_t named = explanation_.mistakes.size();
    const std::size_t possibilities = is_right() ? named + 1 : named;
    if (possibilities == 0) say(last_hint());
    if (possibilities > 1) {
      say(describe_telling_game({wrong_games_, is_off_by_one(), is_right()}, telling_));
    }
    return std::move(explanation_);
  }

 private:
  Seat winner() const { return right_.back(); }
  bool is_right() const { return got_.seat == winner(); }
  bool is_seat(Seat seat) const { return seat >= 1 && seat <= right_.size(); }
  Seat number(Seat seat) const { return telling_.zero_based ? seat - 1 : seat; }

  bool is_off_by_one() const {
    return got_.is_number && got_.seat == (telling_.zero_based ? winner() + 1 : winner() - 1);
  }

  std::string who(Seat seat) const {
    if (telling_.has_names && is_seat(seat)) return names_[seat - 1];
    return fmt::format("seat {}", number(seat));
  }

  std::ptrdiff_t round_out(Seat seat) const {
    return std::ranges::find(right_, seat) - right_.begin() + 1;
  }

  void say(const std::string& paragraph) { explanation_.paragraphs.push_back(paragraph); }

  void name_other_numbering() {
    explanation_.mistakes.push_back(mistakes::seat_off_by_one);
    say(fmt::format(
        "{} is the right seat counted from {} ({}). This game numbers its seats from {}. Which "
        "does your exercise ask for?",
        number(got_.seat), telling_.zero_based ? 1 : 0, mistakes::seat_off_by_one, number(1)));
  }

  void name_if_it_fits(const mistakes::Mistake& mistake) {
    if (std::ranges::count(explanation_.mistakes, mistake.name) > 0) return;
    const std::vector<Seat> wrong = mistakes::order_of(right_.size(), passes_, mistake.deviation);
    const bool changes_nothing = wrong == right_ && is_right();
    if (mistakes::answer_of(wrong, mistake.deviation) != got_.seat || changes_nothing) return;

    wrong_games_.push_back(mistake);
    explanation_.mistakes.push_back(mistake.name);
    const std::string finding =
        fmt::format("A game {} {} {} ({}). {}", mistake.game, is_right() ? "also gives" : "gives",
                    who(got_.seat), mistake.name, parting(wrong));
    say(is_right() ? finding
                   : fmt::format("{} {}", finding, mistake.hint_for(telling_.counts_holder)));
  }

  // Where a wrong game first parts from the right one.
  std::string parting(const std::vector<Seat>& wrong) const {
    const auto [should, does] = std::ranges::mismatch(right_, wrong);
    if (should == right_.end()) {
      return fmt::format("Its rounds are right, but {} is out in round {}.", who(got_.seat),
                         round_out(got_.seat));
    }
    return fmt::format("It first goes wrong in round {}, where it puts out {} in place of {}.",
                       round_out(*should), who(*does), who(*should));
  }

  std::string last_hint() const {
    if (!is_seat(got_.seat)) {
      return fmt::format("There is no {}. This game numbers its seats from {} to {}.",
                         who(got_.seat), number(1), number(right_.size()));
    }
    return fmt::format(
        "None of the usual mistakes gives {0}. Compare your rounds with the right game, in which "
        "{0} is out in round {1}.",
        who(got_.seat), round_out(got_.seat));
  }

  std::uint64_t passes_;
  std::vector<std::string> names_;
  Telling telling_;
  Claim got_;
  std::vector<Seat> right_;
  std::vector<mistakes::Mistake> wrong_games_;
  Explanation explanation_;
};

// `text` is a name as the explanation writes it, such as "Sam (2)", or any other name or number.
Claim read_claim(std::string_view text, const input::Players& players) {
  const std::vector<std::string> names = labels_of(players).distinct_names();
  if (const auto name = std::ranges::find(names, text); name != names.end()) {
    return {static_cast<Seat>(name - names.begin()) + 1, false};
  }
  const bool is_number = !players.names || players.names->seats_of(text).empty();
  // The other numbering has one seat that this one lacks.
  if (is_number && plain_number(trim(text)) == (players.zero_based ? players.count : 0)) {
    return {players.zero_based ? players.count + 1 : 0, true};
  }
  return {players.find_seat(text, "--got"), is_number};
}

void write_explanation(const Explanation& explanation, const input::Game& game, Seat got,
                       Format format, output::Sink& out) {
  const std::string words = fmt::to_string(fmt::join(explanation.paragraphs, "\n\n"));
  if (format == Format::text) {
    out.print("{}\n", words);
    return;
  }
  std::vector<std::string> names(explanation.mistakes.size());
  std::ranges::transform(explanation.mistakes, names.begin(), output::json_string);
  out.print(R"({{"right":{},"winners":[{{{}}}],"mistakes":[{}],"explanation":{}{}}})"
            "\n",
            got == explanation.winner, labels_of(game.players).json_members(explanation.winner),
            fmt::join(names, ","), output::json_string(words), output::json_seed_member(game.seed));
}

Answer accept_explain(const input::Arguments& arguments, input::Context& context,
                      const Limits& limits) {
  const Format format = arguments.format();
  for (const input::Option& way : {option::passes, option::every}) {
    if (const auto count = arguments[way]; count && !input::looks_like_number(*count)) {
      throw BadInput("explain needs one count for every round, such as --{} 3, and not {}",
                     way.name, quote(*count));
    }
  }
  input::Game game = input::read_game(arguments, context);
  if (game.players.count > most_players) {
    throw BadInput("explain is limited to 10,000 players; a mistake shows in a small game too");
  }
  if (!arguments.has(got_option)) throw BadInput("say which winner you got: --got WHO");
  const Claim got = read_claim(*arguments[got_option], game.players);
  const bool counts_holder = !arguments.has(option::passes);
  const auto players = static_cast<double>(game.players.count);
  limits.check_work(players * players, "use fewer players");
  return [game = std::move(game), got, counts_holder, format](const Reply& reply) {
    const Explanation explanation = Explainer(game, got, counts_holder).explain();
    write_explanation(explanation, game, got.seat, format, reply.out);
  };
}

}  // namespace

Question explain_question() {
  return {.command = {.name = "explain",
                      .summary = "say whether a winner is right, and which mistake would give it",
                      .operands = "[NAME...]",
                      .options = input::joined({option::for_players(),
                                                {option::passes, option::every, option::rhyme,
                                                 got_option, option::format}}),
                      .formats = {Format::text, Format::json},
                      .examples = {"explain Bill David Susan Jane Kent Brad --passes 7 --got Kent",
                                   "explain --players 41 --every 3 --got 11"}},
          .accept = accept_explain,
          .is_served = true};
}

}  // namespace hotpotato::questions
