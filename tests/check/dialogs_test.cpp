// The timed game in each language, with its ways to draw a number and to read a line.

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using Dialogs = Desk;

TEST_F(Dialogs, TheModelAnswerPasses) {
  EXPECT_THAT(check("--timed $OLDPWD/examples/homework/timed_answer.cpp"), passes());
}

TEST_F(Dialogs, JavaWithAScannerForEveryAnswer) {
  write("Game.java", R"(import java.util.*;
public class Game {
  static String ask(String question) {
    System.out.print(question);
    return new Scanner(System.in).nextLine();
  }
  public static void main(String[] args) {
    do {
      int count = Integer.parseInt(ask("Players: "));
      if (count < 2) System.exit(1);
      Queue<String> circle = new LinkedList<>();
      while (circle.size() < count) circle.add(ask("Name: "));
      while (circle.size() > 1) {
        for (int fuse = new Random().nextInt(180) + 1; ; circle.add(circle.remove())) {
          int hold = Integer.parseInt(ask("How long, " + circle.peek() + "? "));
          fuse -= hold < 1 || hold > 10 ? 10 : hold;
          if (fuse < 0) break;
        }
        System.out.println("Boom! " + circle.remove());
      }
      System.out.println(circle.peek() + " won");
    } while (ask("Again? y/n ").equals("y"));
  }
})");
  EXPECT_THAT(check("--timed Game.java"), passes());
}

TEST_F(Dialogs, JavaScriptThatGoesBackToTheFirstPlayer) {
  write("game.js", R"(const { stdin: input, stdout: output } = process;
const lines = require("readline/promises").createInterface({ input, output });
(async () => {
  do {
    let count = 0;
    while (count < 2) count = Number(await lines.question("Players? "));
    const names = [];
    while (names.length < count) names.push(await lines.question("Name? "));
    while (names.length > 1) {
      let at = 0;
      for (let fuse = Math.random() * 180; ; at = (at + 1) % names.length) {
        const hold = Number(await lines.question(`${names[at]}, seconds? `));
        fuse -= hold >= 1 && hold <= 10 ? hold : 10;
        if (fuse < 0) break;
      }
      console.log(`\x1b[31m${names.splice(at, 1)} is out\x1b[0m`);
    }
    console.log(`${names[0]} wins`);
  } while ((await lines.question("Again? ")) === "yes");
  lines.close();
})();)");
  EXPECT_THAT(check("--timed game.js"), is("fail", ",turn-order,"));
}

TEST_F(Dialogs, JavaHasItsChanceFixedInEachUsualWay) {
  const std::string game = R"(import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
public class Game {
  static Scanner keys = new Scanner(System.in);
  static int draw() {
    long sum = (long) (Math.random() * 180) + ThreadLocalRandom.current().nextInt(1, 181)
        + new java.security.SecureRandom().nextInt(180) + new Random(System.nanoTime()).nextInt(180);
    return 1 + (int) (sum % 180);
  }
  public static void main(String[] args) {
    System.out.println("Number of players?");
    int count = keys.nextInt();
    if (count < 2) System.exit(1);
    keys.nextLine();
    Queue<String> circle = new LinkedList<>();
    for (; circle.size() < count; circle.add(keys.nextLine())) System.out.println("Name?");
    for (int fuse = draw(); circle.size() > 1; ) {
      System.out.println(circle.peek() + "how long?");
      int hold = keys.nextInt();
      fuse -= hold < 1 || hold > 10 ? 10 : hold;
      if (fuse > 0) { circle.add(circle.remove()); continue; }
      System.out.println(circle.remove() + "is out");
      fuse = draw();
    }
    System.out.println(circle.peek() + " won. Quit? (true or false) ");
    if (keys.nextBoolean()) System.exit(0);
    main(args);
  }
})";
  write("Game.java", game);
  EXPECT_THAT(check("--timed Game.java"), passes());
}

TEST_F(Dialogs, CppWithAGlobalGeneratorAndUnsyncedStreams) {
  write("hw.cpp", R"(#include <chrono>
#include <deque>
#include <iostream>
#include <random>
std::mt19937 dice(std::random_device{}() ^ std::chrono::system_clock::now().time_since_epoch().count());
template <typename T> T ask(const std::string& question) {
  T answer;
  std::cout << question;
  std::cin >> answer;
  return answer;
}
int main() {
  std::ios::sync_with_stdio(false);
  do {
    int count = 0;
    while (count < 2) count = ask<int>("How many players? ");
    std::deque<std::string> circle;
    while (count-- > 0) circle.push_back(ask<std::string>("Name? "));
    for (int fuse = 1 + dice() % 180; circle.size() > 1; circle.pop_front()) {
      const int hold = ask<int>(circle.front() + ", seconds? ");
      fuse -= hold < 1 || hold > 10 ? 10 : hold;
      if (fuse > 0) { circle.push_back(circle.front()); continue; }
      std::cout << circle.front() << " is out\n";
      fuse = 1 + dice() % 180;
    }
    std::cout << circle.front() << " wins\n";
  } while (ask<char>("Again? (y/n) ") == 'y');
})");
  EXPECT_THAT(check("--timed hw.cpp"), is("fail", ",8,9,name-cut,"));
}

TEST_F(Dialogs, JavaScriptThatListensForLinesInAnotherFile) {
  write("game/ask.js",
        R"(const lines = require("readline").createInterface({ input: process.stdin });
exports.ask = (question) => new Promise((resolve) => {
  process.stdout.write(question);
  lines.once("line", resolve);
});)");
  write("game/main.js", R"(const { ask } = require("./ask.js");
const { randomInt } = require("crypto");
async function main() {
  let count = 0;
  while (count < 2) count = Number(await ask("How many players? "));
  const circle = [];
  while (circle.length < count) circle.push(await ask("Name? "));
  for (let fuse = randomInt(1, 181); circle.length > 1; ) {
    const hold = Number(await ask(`${circle[0]}, seconds? `));
    await new Promise((resolve) => setTimeout(resolve, 1000 * hold));
    fuse -= hold >= 1 && hold <= 10 ? hold : 10;
    if (fuse > 0) circle.push(circle.shift());
    else console.log(circle.shift(), "is out"), (fuse = randomInt(1, 181));
  }
  console.log(circle[0], "wins");
  if ((await ask("Type q to quit. ")) === "q") process.exit(0);
  main();
}
main();)");
  EXPECT_THAT(check("--timed game"), passes());
}

TEST_F(Dialogs, ACrashSaysWhatWasTypedAndShowsItsLine) {
  write("hw.py", "count = input('How many? ')\nfor seat in range(count): input('Name? ')\n");
  EXPECT_THAT(check("--timed hw.py"),
              is("fail", "When '5' was typed at 'How many?', your program crashed: TypeError"));
  EXPECT_THAT(check("--timed hw.py"), testing::HasSubstr("(hw.py, line 2: for seat"));
}

// It is started many times in one second, and must not draw the same fuse each time.
TEST_F(Dialogs, ARareCrashIsFoundInAProgramThatSeedsWithTheClock) {
  write("hw.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
  srand(time(NULL));
  int count, hold, at = 0, has_passed = 0;
  char names[5][40];
  puts("Players?");
  scanf("%d", &count);
  for (int seat = 0; seat < count; seat++) puts("Name?"), scanf(" %39[^\n]", names[seat]);
  for (int fuse = 1 + rand() % 180; count > 1; at %= count) {
    printf("%s, seconds?\n", names[at]);
    scanf("%d", &hold);
    fuse -= hold < 1 || hold > 10 ? 10 : hold;
    if (fuse > 0) { at++, has_passed = 1; continue; }
    if (!has_passed) abort();
    for (int seat = at; seat + 1 < count; seat++) sprintf(names[seat], "%s", names[seat + 1]);
    count--, fuse = 1 + rand() % 180;
  }
  printf("%s wins\n", names[0]);
})");
  EXPECT_THAT(check("--timed hw.c"), is("fail", "your program crashed"));
}

TEST_F(Dialogs, AFailureEndsWithTheLastLinesOfTheDialog) {
  write("hw.py", "input('How many? ')\ninput('Name? ')\nprint(1 / 0)\n");
  EXPECT_THAT(shell("hotpotato check --timed hw.py").out,
              testing::EndsWith("    How many?\n  > 5\n    Name?\n  > Zainab\n"));
}

TEST_F(Dialogs, AProgramThatBeginsWithAMenuIsNotFailed) {
  write("hw.py", "while int(input('1. Play  2. Rules  Choice: ')) != 1: pass\n");
  EXPECT_THAT(check("--timed hw.py"), is("unchecked", "We can play a program that asks"));
}

}  // namespace
}  // namespace hotpotato::test
