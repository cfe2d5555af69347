// Pauses and clocks. Each program here pauses for minutes, and then fails with what it has seen.

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using Pauses = Desk;
using testing::HasSubstr;

TEST_F(Pauses, PythonSkipsThemButLetsAClockKeepTime) {
  write("hw.py", R"(import asyncio, threading, time
ticks = []
def clock():
    while True:
        time.sleep(500)
        ticks.append(1)
countdown = threading.Thread(target=time.sleep, args=[500])
countdown.start()
countdown.join()
asyncio.run(asyncio.sleep(500))
end = time.time() + 500
while time.time() < end: time.sleep(1)
threading.Thread(target=clock, daemon=True).start()
count = input("How many? ")
raise ValueError(f"{count} players, {len(ticks)} ticks")
)");
  EXPECT_THAT(check("--timed hw.py"), HasSubstr("ValueError: 5 players, 0 ticks"));
}

TEST_F(Pauses, JavaSkipsThemButLetsAClockKeepTime) {
  write("Game.java", R"(import static java.util.concurrent.TimeUnit.MINUTES;
public class Game {
  static volatile int ticks;
  static void nap() {
    try { Thread.sleep(500_000); } catch (InterruptedException stop) {}
  }
  public static void main(String[] args) throws Exception {
    java.util.concurrent.TimeUnit.SECONDS.sleep(500);
    MINUTES.sleep(9);
    Thread countdown = new Thread(Game::nap);
    countdown.start();
    countdown.join();
    Thread clock = new Thread(() -> { for (;; ticks++) nap(); });
    clock.setDaemon(true);
    clock.start();
    System.out.println("How many?");
    int count = new java.util.Scanner(System.in).nextInt();
    throw new IllegalStateException(count + " players, " + ticks + " ticks");
  }
})");
  EXPECT_THAT(check("--timed Game.java"), HasSubstr("IllegalStateException: 5 players, 0 ticks"));
}

TEST_F(Pauses, CppSkipsThemButLetsAClockKeepTime) {
  write("hw.cpp", R"(#include <cstdio>
#include <stdexcept>
#include <string>
#include <thread>
volatile int ticks;
void nap() { std::this_thread::sleep_for(std::chrono::minutes(9)); }
int main() {
  nap();
  std::thread(nap).join();
  std::thread([] { for (;; ticks = ticks + 1) nap(); }).detach();
  int count;
  std::puts("How many?");
  std::scanf("%d", &count);
  throw std::logic_error(std::to_string(count) + " players, " + std::to_string(ticks) + " ticks");
})");
  EXPECT_THAT(check("--timed hw.cpp"), HasSubstr("5 players, 0 ticks"));
}

TEST_F(Pauses, JavaScriptRunsTimersInOrderButNotDuringAQuestion) {
  write("game.js", R"(const { stdin: input, stdout: output } = process;
const lines = require("readline").createInterface({ input, output });
let seen = "";
setTimeout(() => (seen += "b"), 2500);
setInterval(() => (seen += "!"), 30_000);
const countdown = setInterval(() => {
  console.log((seen += "a"));
  if (seen.length < 4) return;
  clearInterval(countdown);
  lines.question("How many? ", (count) => { throw new Error(`${count} players, ${seen}.`); });
}, 1000);)");
  EXPECT_THAT(check("--timed game.js"), HasSubstr("Error: 5 players, aaba."));
}

TEST_F(Pauses, OneThatCannotBeSkippedIsNoFailure) {
  write("hw.py", "import threading\ninput('How many? ')\nthreading.Event().wait(500)\n");
  EXPECT_THAT(shell("hotpotato check --timed hw.py --seconds 1 --format csv").out,
              is("unchecked", "check it with --seconds"));
}

}  // namespace
}  // namespace hotpotato::test
