// Solutions of the counting game in each language, in the shapes that students give them.

#include "check/desk.hpp"

namespace hotpotato::test {
namespace {

using testing::HasSubstr;

using Python = Desk;
using JavaScript = Desk;
using Java = Desk;
using Cpp = Desk;
using AnyLanguage = Desk;

TEST_F(Python, ADequeThatNarratesAndADemonstrationThatPrompts) {
  EXPECT_THAT(check("hw.py", R"(
import time
class Deque:
    def __init__(self): self.data = []
    def add_rear(self, value): self.data.insert(0, value)
    def remove_front(self): return self.data.pop()

def hot_potato(names, num):
    line = Deque()
    for name in names: line.add_rear(name)
    while len(line.data) > 1:
        for _ in range(num):
            line.add_rear(line.remove_front())
            print("línea", line.data)
        time.sleep(1)
        print(line.remove_front(), "is out")
    return line.data

while True:
    try:
        num = int(input("How many passes? "))
        break
    except:
        print("Try again")
print(hot_potato(["emma", "luc"], num))
)"),
              passes());
}

// So many, because luck alone may end one such loop.
TEST_F(Python, EveryPromptThatAsksAgainIsLeft) {
  std::string source = R"(
def hot_potato(names, num):
    while len(names) > 1:
        out = num % len(names)
        names = names[out + 1:] + names[:out]
    return names[0]
)";
  for (int prompt = 0; prompt < 100; ++prompt) {
    source += R"(
while True:
    try:
        num = int(input("How many passes? "))
        break
    except:
        pass
)";
  }
  EXPECT_THAT(check("hw.py", source), passes());
}

TEST_F(Python, AMethodWithACounterThatNeverEndsForNoPasses) {
  write("lines.py", R"(
from typing import Generic, TypeVar
class QueueList(Generic[TypeVar("T")]):
    def __init__(self): self.items = []
    def enqueue(self, item): self.items.insert(0, item)
    def dequeue(self): return self.items.pop()
    size = property(lambda self: len(self.items))
)");
  EXPECT_THAT(check("hw.py", R"(
from dataclasses import dataclass, field
from lines import QueueList
@dataclass
class Solution:
    passes: int = 0
    line: QueueList[str] = field(default_factory=QueueList)
    def hot_potato(self, names: List[str], num: int) -> str:
        for name in names: self.line.enqueue(name)
        while self.line.size > 1:
            self.line.enqueue(self.line.dequeue())
            self.passes += 1
            if self.passes == num:
                self.line.dequeue()
                self.passes = 0
        return self.line.dequeue()
)"),
              is("pass", "Advice: With Ann, Bo and Cy and 0 passes"));
}

TEST_F(Python, AnImportUnderTheMainGuardAndTheCountFirst) {
  EXPECT_THAT(check("hw.py", R"(
def hot_potato(veces, gente):
    line = deque(gente)
    while len(line) > 1:
        line.rotate(-veces)
        line.popleft()
    return line
if __name__ == "__main__":
    from collections import deque
    print(hot_potato(1, ["a"]))
)"),
              passes());
}

TEST_F(Python, TheTextbooksQueueKeptInAGlobal) {
  EXPECT_THAT(check("hw.py", R"(
from pythonds.basic import Queue
line = Queue()
def game(num, names):
    for name in names: line.enqueue(name)
    while line.size() > 1:
        for _ in range(num): line.enqueue(line.dequeue())
        line.dequeue()
    return {"winner": line.items[0]}
)"),
              is("pass", "right only the first time"));
}

TEST_F(Python, AFunctionIsHandedTheQueueThatItWants) {
  const auto game = [](const std::string& add, const std::string& take, const std::string& size) {
    return "def hot_potato(line, num):\n  while " + size + " > 1:\n" +
           "    for _ in range(num): line." + add + "(line." + take + "())\n" + "    line." + take +
           "()\n  return line." + take + "()\n";
  };
  EXPECT_THAT(check("a.py", game("append", "popleft", "len(line)")), passes());
  EXPECT_THAT(check("b.py", game("put", "get", "line.qsize()")), passes());
  EXPECT_THAT(check("c.py", "from pythonds.basic import Deque, Queue\n" +
                                game("add_rear", "remove_front", "line.size()")),
              passes());
}

TEST_F(Python, ErrorsShowTheirLine) {
  EXPECT_THAT(check("$OLDPWD/examples/handed-in/cy.py"),
              is("fail", "IndexError: pop index out of range (cy.py, line 7: names.pop(holder))"));
  EXPECT_THAT(check("colon.py", "x = 1\ndef hot_potato(names, num)\n  pass\n"),
              is("fail", "(colon.py, line 2: def hot_potato(names, num))"));
  EXPECT_THAT(check("nothing.py", "def hot_potato(names, num): names.pop()"),
              is("fail", "returned nothing. It should return the name"));
}

TEST_F(Python, WhatCannotBeRunHereIsNoFailure) {
  EXPECT_THAT(check("old.py", std::string(right_python) + "print 'hello'\n"),
              is("unchecked", "Python 2"));
  EXPECT_THAT(check("hw.py", "from lost import Q\ndef hot_potato(names, num): return Q()"),
              is("unchecked", "No module named 'lost'"));
  EXPECT_THAT(check("empty.py", ""), is("unchecked", "No function takes"));
}

TEST_F(Python, SeveralCandidatesAreListedAndOneCanBePicked) {
  EXPECT_THAT(check("hw.py", "def first(a, b): return a[0]\ndef last(a, b): return a[-1]"),
              is("unchecked", "--function first. If last is the solution"));
  EXPECT_THAT(check("hw.py --function last"), is("fail", "your function gave Bo"));
  EXPECT_THAT(check("hw.py --function best"), is("unchecked", "No function called 'best'"));
}

TEST_F(Python, AFileAsWindowsSavesIt) {
  write("plain.py", right_python);
  shell(R"(printf '\xef\xbb\xbf' | cat - plain.py | sed 's/$/\r/' > 'my hw (1).py')");
  EXPECT_THAT(check("'my hw (1).py'"), passes());
}

constexpr std::string_view script_queue = R"(class Queue {
  items = [];
  enqueue(item) { this.items.push(item); }
  dequeue() { return this.items.shift(); }
  size() { return this.items.length; }
}
)";

constexpr std::string_view script_game = R"(
const hotPotato = (names, num) => {
  const line = new Queue(), eliminated = [];
  names.forEach((name) => line.enqueue(name));
  while (line.size() > 1) {
    for (let i = 0; i < num; i++) line.enqueue(line.dequeue());
    eliminated.push(line.dequeue());
  }
  return { eliminated, winner: line.dequeue() };
};
console.log(hotPotato(["a", "b"], 7));
)";

TEST_F(JavaScript, ScriptsAndModulesThatExportNoGame) {
  const std::string queue(script_queue);
  const std::string game(script_game);
  write("script/queue.js", queue + "module.exports = Queue;");
  write("script/games/hw.js", "const Queue = require('../queue');" + game);
  EXPECT_THAT(check("script"), passes());
  write("queue.js", "export default " + queue);
  EXPECT_THAT(check("hw.js", "import Queue from './queue.js';" + game), passes());
}

TEST_F(JavaScript, AFunctionIsHandedTheQueueThatItWants) {
  EXPECT_THAT(check("hw.js", std::string(script_queue) + R"(function hotPotato(line, num) {
  for (; line.size() > 1; line.dequeue()) {
    for (let pass = 0; pass < num; pass++) line.enqueue(line.dequeue());
  }
  return line;
})"),
              passes());
}

// Each passes with a tool that is new enough.
TEST_F(AnyLanguage, WorkThatIsNewerThanOurToolDoesNotFail) {
  write("generic.py", std::string(right_python) + "class Ring[T]: pass\n");
  write("quotes.py", std::string(right_python) + "print(f\"{\", \".join([])}\")\n");
  write("helpers.js", R"(function hotPotato(names, num) {
  const line = names.values().map(String).toArray();
  for (let at = 0; line.length > 1; ) line.splice((at = (at + num) % line.length), 1);
  return line[0];
})");
  for (const char* name : {"generic.py", "quotes.py", "helpers.js"}) {
    EXPECT_THAT(check(name), testing::AnyOf(passes(), is("unchecked", "a newer version")));
  }
}

TEST_F(JavaScript, ErrorsShowTheirLine) {
  EXPECT_THAT(check("hw.js", "function hotPotato(names, num) {\n  return names.frist();\n}"),
              is("fail", "names.frist is not a function (hw.js, line 2: return names.frist();)"));
  EXPECT_THAT(check("brace.js", "\nfunction hotPotato(names, num) {)"),
              is("fail", "(brace.js, line 2: "));
}

TEST_F(Java, AProjectWithItsOwnQueueBehindAnInterface) {
  write("hw/src/game/Line.java", R"(package game;
interface Line<E> { void enqueue(E item); E dequeue(); int size(); }
class ListLine<E> implements Line<E> {
  private final java.util.LinkedList<E> items = new java.util.LinkedList<>();
  public void enqueue(E item) { items.add(item); }
  public E dequeue() { return items.remove(); }
  public int size() { return items.size(); }
})");
  write("hw/src/game/Game-1.java", R"(package game;
public class Game {
  public <E> E play(Line<E> line, int num) throws Exception {
    while (line.size() > 1) {
      for (int i = 0; i < num; i++) line.enqueue(line.dequeue());
      System.out.println(line.dequeue() + " is out");
      Thread.sleep(1000);
    }
    return line.dequeue();
  }
})");
  write("hw/test/GameTest.java", "import org.junit.Test; class GameTest {}");
  EXPECT_THAT(check("hw"), passes());
}

TEST_F(Java, ASuppliedJarIsOnTheClassPath) {
  write("course/Seats.java", R"(package course;
public class Seats { public static int next(int at, int by, int size) { return (at + by) % size; } })");
  shell(
      "javac course/Seats.java && jar cf course.jar course/Seats.class && rm course/Seats.java && "
      "mkdir lib && mv course lib");
  write("Hw.java", R"(import course.Seats;
class Hw {
  static String hotPotato(java.util.List<String> names, int num) {
    for (int at = 0; names.size() > 1; ) names.remove(at = Seats.next(at, num, names.size()));
    return names.get(0);
  }
})");
  EXPECT_THAT(check("Hw.java"), is("unchecked", "--with"));
  EXPECT_THAT(check("Hw.java --with course.jar"), passes());
  EXPECT_THAT(check("Hw.java --with lib"), passes());
}

TEST_F(Java, NobodyIsCompiledWithAClassmatesFiles) {
  const std::string game =
      "class Hw { static String hotPotato(String[] a, int n) { return Ring.winner(a, n); } }";
  for (const std::string student : {"ann", "bo", "cy"}) write(student + "/Hw.java", game);
  write("ann/Ring.java", "class Ring { static String winner(String[] a, int n) { return a[0]; } }");
  const std::string reports = check("ann bo cy");
  EXPECT_THAT(reports, HasSubstr("ann,fail"));
  EXPECT_THAT(reports, HasSubstr("bo,unchecked"));
  EXPECT_THAT(reports, HasSubstr("cy,unchecked"));
}

TEST_F(Java, ErrorsShowTheirLine) {
  write("A.java", "class A {\n  static String hotPotato(String[] a, int n) { return a[n]; }\n}");
  write("B.java", "class B {\n  static String hotPotato(String[] a, int n) { return a[0] }\n}");
  const std::string reports = check("A.java B.java");
  EXPECT_THAT(reports, HasSubstr("Index 2 out of bounds for length 2 (A.java, line 2: "));
  EXPECT_THAT(reports, HasSubstr("';' expected (B.java, line 2: "));
}

TEST_F(Cpp, TheModelAnswersPass) {
  EXPECT_THAT(check("$OLDPWD/examples/homework/queue_answer.cpp"), passes());
  EXPECT_THAT(check("$OLDPWD/examples/homework/deque_answer.cpp"), passes());
}

TEST_F(Cpp, AMethodInThreeFilesWithNamesThatTheSystemHasToo) {
  write("hw/game.h", R"(#include <string>
using namespace std;
struct link { string name; link* next; };
class Game { public: string play(string names[], int size, int passes); };)");
  write("hw/main.cpp", "#include \"game.h\"\nint main() { for (;;) {} }");
  write("hw/game.cpp", R"(#include "game.h"
int index = 0;
void pause() {}
string Game::play(string names[], int size, int passes) {
  link* last = new link[size];
  for (index = 0; index < size; index++) last[index] = {names[index], last + (index + 1) % size};
  for (last += size - 1; last->next != last; last->next = last->next->next) {
    for (int pass = 0; pass < passes; pass++) last = last->next;
  }
  return last->name;
})");
  EXPECT_THAT(check("hw"), passes());
}

constexpr std::string_view right_c =
    "int josephus(int n, int k) { return n == 1 ? 1 : (josephus(n - 1, k) + k) % n + 1; }\n";

TEST_F(Cpp, AShiftJisCommentEndsWithItsLine) {
  EXPECT_THAT(check("hw.c", "// \x8b\x40\x94\x5c\r\n" + std::string(right_c)), passes());
}

TEST_F(Cpp, WhereTheSanitizerCannotStartThereIsStillAVerdict) {
  if (shell("ulimit -v 8000000; hotpotato --version").status != 0) {
    GTEST_SKIP() << "the command has a sanitizer too, and so cannot start there";
  }
  write("hw.c", right_c);
  EXPECT_THAT(shell("ulimit -v 8000000; hotpotato check hw.c --seconds 120 --format csv").out,
              is("pass", "memory was not tested"));
}

TEST_F(Cpp, AnOlderCompilerWithNoSanitizerStillGivesAVerdict) {
  write("hw.c", right_c);
  write("old/gcc.c", R"(#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(int count, char** words) {
  for (int at = 1; at < count; at++) {
    if (strstr(words[at], "auto-var-init")) return fprintf(stderr, "error: no %s", words[at]);
    if (strstr(words[at], "sanitize")) return fprintf(stderr, "ld: cannot find -lasan");
  }
  return execv(words[0] = "/usr/bin/gcc", words);
})");
  shell("gcc old/gcc.c -o old/gcc");
  EXPECT_THAT(shell("PATH=$PWD/old:$PATH hotpotato check hw.c --seconds 120 --format csv").out,
              is("pass", "memory was not tested"));
}

TEST_F(Cpp, ErrorsShowTheirLine) {
  const std::string head = "#include <string>\nstd::string f(std::string* names, int n) {\n";
  EXPECT_THAT(check("a.cpp", head + "  return nams[0];\n}"),
              is("fail", "(a.cpp, line 3: return nams[0];)"));
  EXPECT_THAT(check("b.cpp", head + "  if (n == 301) *(int*)8 = 0;\n  return names[0];\n}"),
              is("fail", "Segmentation fault (b.cpp, line 3: "));
}

TEST_F(AnyLanguage, AProgramReadsTheCountAndTheNames) {
  write("hw.sh", R"sh(read -r num; read -r names; set -- $names
seat=0; size=2
while [ $size -le $# ]; do seat=$(((seat + num + 1) % size)); size=$((size + 1)); done
echo "Of $names"; shift $seat; echo "the winner is $1!")sh");
  EXPECT_THAT(check("--run 'sh hw.sh'"), passes());
  EXPECT_THAT(check("--run 'sh hw.sh' --counts every"), is("fail", ",one-pass-over,"));
  EXPECT_THAT(check("--run 'no-such-language hw'"), is("unchecked", "could not be started"));
}

TEST_F(AnyLanguage, AMissingCompilerIsNotTheStudentsFailure) {
  write("A.java", "class A {}");
  const Outcome outcome = shell("PATH=/nowhere " + program_path() + " check A.java --unconfined");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "A.java: unchecked\n\nIt needs javac, which is not installed here.\n");
}

}  // namespace
}  // namespace hotpotato::test
