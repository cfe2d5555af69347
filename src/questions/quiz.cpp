// A small game for each student to play by hand.

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "common/bad_input.hpp"
#include "common/mistakes.hpp"
#include "hotpotato/detail/random.hpp"
#include "input/game.hpp"
#include "input/options.hpp"
#include "output/quiz_sheets.hpp"
#include "questions/question.hpp"
#include "questions/short_names.hpp"

namespace hotpotato::questions {
namespace {

constexpr input::Option key{"key", "", "the worked answers, in place of the sheets"};
constexpr std::uint64_t most_students = 10'000;

// These decide which games are dealt, and a seed must deal the same games in every release.
constexpr std::array deviations_shown{mistakes::one_pass_short,   mistakes::one_pass_over,
                                      mistakes::starts_from_last, mistakes::restarts,
                                      mistakes::skips_next,       mistakes::first_out,
                                      mistakes::last_out,         mistakes::passes_backward};

struct Shape {
  std::size_t players;
  std::uint64_t passes;
};

bool shows_every_mistake(Shape shape) {
  const Seat winner = mistakes::answer_of(shape.players, shape.passes, mistakes::none);
  return std::ranges::none_of(deviations_shown, [&](mistakes::Deviations deviation) {
    return mistakes::answer_of(shape.players, shape.passes, deviation) == winner;
  });
}

// To be fair, every game takes about as long: from 18 to 45 passes in all.
std::vector<Shape> fair_shapes() {
  std::vector<Shape> shapes;
  for (std::size_t players = 5; players <= 9; ++players) {
    for (std::uint64_t passes = 2; passes <= 11; ++passes) {
      const std::uint64_t in_all = (players - 1) * passes;
      const bool is_fair = in_all >= 18 && in_all <= 45;
      if (is_fair && shows_every_mistake({players, passes})) shapes.push_back({players, passes});
    }
  }
  return shapes;
}

// The shapes are dealt in turn, so that neighbours on the list cannot copy a seat number.
std::vector<output::QuizGame> deal(const input::Players& students, std::uint64_t seed) {
  detail::Random random(seed, detail::Stream::schedule);
  std::vector<Shape> shapes = fair_shapes();
  random.shuffle(shapes);
  std::set<std::vector<std::string_view>> dealt;
  std::vector<output::QuizGame> games;
  while (games.size() < students.count) {
    const Shape shape = shapes[games.size() % shapes.size()];
    std::vector<std::string_view> players(short_names.begin(), short_names.end());
    random.shuffle(players);
    players.resize(shape.players);
    if (!dealt.insert(players).second) continue;
    games.push_back({labels_of(students).text(games.size() + 1), std::move(players), shape.passes});
  }
  return games;
}

Answer accept_quiz(const input::Arguments& arguments, input::Context& context,
                   const Limits& /*limits*/) {
  const Format format = arguments.format();
  input::Chance chance(arguments, context.spare_seed);
  const input::Players students = input::read_counting_players(arguments, context, chance);
  if (students.count > most_students) throw BadInput("quiz is limited to 10,000 students");
  const std::uint64_t seed = chance.seed();
  if (!arguments.has(option::seed)) {
    context.notes.add(
        fmt::format("seed {0}; --seed {0} gives these games again, as sheets or as the key", seed));
  }
  return [students, seed, format, is_key = arguments.has(key)](const Reply& reply) {
    std::vector<output::QuizGame> games = deal(students, seed);
    if (format == Format::csv) {
      output::write_quiz_csv(games, reply.out);
      return;
    }
    if (!students.names) {
      for (output::QuizGame& game : games) game.student = "Student " + game.student;
    }
    output::write_quiz_sheets(games, seed, is_key, reply.out);
  };
}

}  // namespace

Question quiz_question() {
  return {.command = {.name = "quiz",
                      .summary = "give each student a small game to play by hand, and the key",
                      .operands = "[NAME...]",
                      .options = input::joined({option::for_players(), {key, option::format}}),
                      .formats = {Format::html, Format::csv},
                      .examples = {"quiz --players 30 --seed 7", "quiz --players 30 --seed 7 --key",
                                   "quiz Ann Bo Cy --seed 7 --format csv"}},
          .accept = accept_quiz};
}

}  // namespace hotpotato::questions
