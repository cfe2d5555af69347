#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "hotpotato/detail/random.hpp"
#include "solver/grow.hpp"
#include "solver/laps.hpp"
#include "solver/order.hpp"
#include "solver/pipeline.hpp"
#include "solver/rank_tree.hpp"
#include "solver/reference.hpp"
#include "solver/remainders.hpp"
#include "solver/select_bit.hpp"
#include "support/vector_targets.hpp"

namespace hotpotato::solver {
namespace {

using detail::Random;
using detail::Stream;

// The cost is given as large, so that the second thread is used wherever it can be.
Seats order_by(Method method, const Stretch& stretch, const Count& count) {
  Seats seats;
  Meter meter;
  order_by_plan({stretch.players, 1, false}, stretch, count, {method, 1e9}, collect_into(seats),
                meter);
  return seats;
}

Word any_size(Random& random, int most_bits) {
  return random.between(1, (Word{1} << random.between(1, most_bits)) - 1);
}

using Kernels = test::OnEveryTarget;
INSTANTIATE_TEST_SUITE_P(, Kernels, test::every_target(), test::target_name);

TEST_P(Kernels, AgreeWithTheSimulationOnFixedCounts) {
  Random random(1, Stream::schedule);
  for (const Word n : {1, 2, 3, 4, 7, 15, 16, 17, 33, 63, 64, 65, 100, 257, 1025}) {
    for (const Word k : {Word{1}, Word{2}, Word{3}, Word{8}, std::max<Word>(n - 1, 1), n, n + 1,
                         any_size(random, 9), any_size(random, 59), largest_count}) {
      SCOPED_TRACE(testing::Message() << n << " players, every " << k);
      const Count count = Count::every(k);
      const Seats expected = simulated_order(n, count);
      const Word first = random.between(1, n);
      const Word last = random.between(first, n);
      for (const Method method : {Method::jumps, Method::laps, Method::tree, Method::replay}) {
        if (method == Method::laps && k > 2000) continue;
        SCOPED_TRACE(static_cast<int>(method));
        ASSERT_EQ(order_by(method, {n, 1, n}, count), expected);
        ASSERT_EQ(order_by(method, {n, first, last}, count), slice(expected, first, last));
      }
      for (Word round = 1; round <= n; ++round) {
        ASSERT_EQ(when({n}, count, expected[round - 1]), round);
      }
    }
  }
}

TEST_P(Kernels, AgreeWithTheSimulationOnChangingCounts) {
  Random random(2, Stream::schedule);
  for (Word seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Word n = any_size(random, 10);
    const Count count = Count::passes(
        seed % 2 == 0 ? Schedule::drawn(0, any_size(random, 59), seed)
                      : Schedule::listed({0, any_size(random, 4), any_size(random, 59)}));
    const Seats expected = simulated_order(n, count);
    const Word first = random.between(1, n);
    const Word last = random.between(first, n);
    for (const Method method : {Method::tree, Method::replay}) {
      ASSERT_EQ(order_by(method, {n, 1, n}, count), expected);
      ASSERT_EQ(order_by(method, {n, first, last}, count), slice(expected, first, last));
    }
    ASSERT_EQ(when({n}, count, expected[last - 1]), last);
  }
}

// Past 16,384 and 262,144 players the tree gains a level; both sizes take several blocks.
TEST_P(Kernels, AgreeWithTheSimulationAcrossBlocksAndThreads) {
  for (const Word n : {16'385, 300'001}) {
    for (const Word k : {2, 7}) {
      const Seats expected = simulated_order(n, Count::every(k));
      for (const Method method : {Method::laps, Method::tree}) {
        ASSERT_EQ(order_by(method, {n, 1, n}, Count::every(k)), expected);
        ASSERT_EQ(order_by(method, {n, n / 3, n - 5}, Count::every(k)),
                  slice(expected, n / 3, n - 5));
      }
    }
    const Count drawn = Count::every(Schedule::drawn(1, 6, n));
    const Seats expected = simulated_order(n, drawn);
    ASSERT_EQ(order_by(Method::tree, {n, 1, n}, drawn), expected);
    ASSERT_EQ(order_by(Method::replay, {n, n - 2, n}, drawn), slice(expected, n - 2, n));
  }
}

TEST_P(Kernels, TreeGivesAPermutationThatWhenInverts) {
  const Word n = 300'000;
  for (const Word k : {Word{10'007}, Word{1'000'000'007}, largest_count}) {
    Seats seats = order_by(Method::tree, {n, 1, n}, Count::every(k));
    for (const Word round : {Word{1}, n / 7, n / 2, n - 1, n}) {
      ASSERT_EQ(when({n}, Count::every(k), seats[round - 1]), round);
    }
    std::ranges::sort(seats);
    for (Word i = 0; i < n; ++i) ASSERT_EQ(seats[i], i + 1);
  }
}

TEST_P(Kernels, LapsAreExactInTheLargestCircleThatTheyTake) {
  for (const Word k : {2, 3, 4, 8, 100, 1000}) {
    const Word n = (Word{1} << 49) / k - k - 1;
    ASSERT_TRUE(fits_laps(n, k) && !fits_laps(n + 2, k));
    for (const Word first : {n / k - 20, n / 2, n - 40}) {
      const Stretch stretch{n, first, first + 40};
      ASSERT_EQ(order_by(Method::laps, stretch, Count::every(k)),
                order_by(Method::jumps, stretch, Count::every(k)));
    }
  }
}

TEST_P(Kernels, RemaindersAreExact) {
  Random random(3, Stream::schedule);
  std::array<Word, 43> found{};
  for (int trial = 0; trial < 20'000; ++trial) {
    const Word size = any_size(random, 52);
    // Every other count is at or next to a multiple of a size, where rounding would show.
    const Word any = any_size(random, 60);
    const Word count = trial % 2 == 0 ? any : std::max<Word>(any / size * size, 1) - trial % 4 / 2;
    remainders(count, size, found);
    for (Word i = 0; i < found.size(); ++i) {
      ASSERT_EQ(found[i], count % (size + i)) << count << " " << size;
    }
  }
}

TEST_P(Kernels, GrowingTheCircleFollowsTheRecurrence) {
  Random random(4, Stream::schedule);
  Meter meter;
  for (int trial = 0; trial < 400; ++trial) {
    const bool is_scouted = trial % 10 == 0;
    const Word every = any_size(random, 59);
    const Word size =
        any_size(random, trial % 20 == 0 ? 25 : 55) + (is_scouted ? smallest_scouted_size - 99 : 0);
    const Word players = size + any_size(random, 14) + (is_scouted ? smallest_scouted_size / 3 : 0);
    const Word place = random.between(0, size - 1);
    Word expected = place;
    for (Word m = size + 1; m <= players; ++m) expected = (expected + every) % m;
    ASSERT_EQ(grow_circle(every, place, size, players, meter), expected) << every << " " << size;
  }
}

TEST_P(Kernels, RigFindsTheLeastCount) {
  Random random(5, Stream::schedule);
  for (int trial = 0; trial < 40; ++trial) {
    const Word n = trial == 0 ? 2500 : any_size(random, 8);
    const Word seat = random.between(1, n);
    const Word from = trial % 4 == 3 ? any_size(random, 59) : any_size(random, 4);
    Word least = from;
    while (winner({n}, Count::every(least)) != seat) ++least;
    ASSERT_EQ(rig({n}, seat, from, largest_count), least);
    ASSERT_EQ(rig({n}, seat, from, least), least);
    if (least > from) {
      ASSERT_EQ(rig({n}, seat, from, least - 1), std::nullopt);
    }
  }
}

TEST(RankTree, CountsPastTwoToThe31) {
  RankTree tree((Word{1} << 31) + (Word{1} << 20));
  std::array<std::uint32_t, 4> ranks{0x80000005, 3, 0x80000005, 0x7FFFFFFF};
  std::array<std::uint32_t, 4> nodes{};
  tree.descend_upper({nodes, ranks});
  tree.descend_lower({nodes, ranks});
  EXPECT_EQ(nodes, (std::array<std::uint32_t, 4>{0x80000005, 3, 0x80000007, 0x80000000}));
}

TEST(SelectBit, FindsEachSetBit) {
  Random random(6, Stream::schedule);
  for (int trial = 0; trial < 2000; ++trial) {
    const Word bits =
        trial == 0 ? ~Word{0} : random.between(0, ~Word{0}) >> trial % 64 << trial % 31;
    std::uint32_t rank = 0;
    for (Word rest = bits; rest != 0; rest &= rest - 1) {
      ASSERT_EQ(select_bit(bits, rank++), Word{1} << std::countr_zero(rest));
    }
  }
}

TEST(Pipeline, DeliversInOrderAndStopsWhenAsked) {
  for (const Producers producers : {Producers::caller, Producers::helper, Producers::both}) {
    std::array<Word, pipeline_buffers> buffers{};
    Word consumed = 0;
    run_pipeline(
        ~Word{0}, producers, [&](Word block) { buffers[block % pipeline_buffers] = block * block; },
        [&](Word block) {
          EXPECT_EQ(block, consumed++);
          EXPECT_EQ(buffers[block % pipeline_buffers], block * block);
          return block < 999;
        });
    EXPECT_EQ(consumed, 1000);
  }
}

TEST(Pipeline, PassesOnAnExceptionFromEitherSide) {
  const auto fail_at_50 = [](Word block) {
    if (block == 50) throw std::range_error("block 50");
    return true;
  };
  const auto go_on = [](Word) { return true; };
  for (const Producers producers : {Producers::caller, Producers::helper, Producers::both}) {
    EXPECT_THROW(run_pipeline(100, producers, fail_at_50, go_on), std::range_error);
    EXPECT_THROW(run_pipeline(100, producers, go_on, fail_at_50), std::range_error);
  }
}

}  // namespace
}  // namespace hotpotato::solver
