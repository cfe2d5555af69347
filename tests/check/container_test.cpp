// The container in the timed game, in a class's marks, and in pictures that cannot be trusted. The
// kinds of container are in tests/data/solutions/containers.txt.

#include "check/container/verdict.hpp"
#include "check/desk.hpp"
#include "check/protocol/protocol.hpp"

namespace hotpotato::test {
namespace {

using Containers = Desk;

TEST_F(Containers, TheTimedGameNeedsItsOwnGenericRing) {
  EXPECT_THAT(check("--exercise timed-list $OLDPWD/examples/homework/TimedAnswer.java"),
              is("pass", "a generic ring of nodes"));
  shell("cp $OLDPWD/tests/data/timed/python.txt hw.py");
  EXPECT_THAT(check("--timed hw.py"), is("pass", "It plays on a list"));
  EXPECT_THAT(check("--exercise timed-list hw.py"), is("fail", "9,9,wrong-container"));
}

TEST_F(Containers, AClassIsCountedAndMarkedByThem) {
  shell("mkdir class && cp $OLDPWD/examples/homework/queue_answer.py class/ann.py");
  write("class/bo.py", right_python);
  write("class/cy.py", right_python);
  shell("sed -i 's/at + num/at + num - 1/' class/cy.py");
  write("class/di.c",
        "int hot_potato(int n, int k) { return n < 2 ? 1 : (hot_potato(n - 1, k) + k - 1) % n + 1; "
        "}");
  const std::string mark = "hotpotato mark class --seconds 120 --counts passes";
  const std::string marks = "cut -d, -f3 marked/marks.csv | xargs";

  EXPECT_THAT(shell(mark).out,
              testing::HasSubstr("Containers: 2 play on a ready-made list or array, 1 on one that "
                                 "we could not tell and 1 on their own queue. No mark depends"));
  EXPECT_EQ(shell(marks).out, "mark 10 10 7 7\n");

  EXPECT_THAT(shell("rm -r marked && " + mark + " --require own,queue").out,
              testing::HasSubstr("We could not test the container of di, and took nothing off"));
  EXPECT_EQ(shell(marks).out, "mark 10 7 4.9 7\n");
}

TEST_F(Containers, LookingRunsNoneOfTheStudentsCode) {
  write("hw.py", R"(
class Queue(list):
    def __iter__(self): raise SystemExit
    def __eq__(self, other): raise SystemExit
    def __getattr__(self, name): raise SystemExit
    @property
    def front(self): raise SystemExit
def hot_potato(names, num):
    queue = Queue(names)
    while len(queue) > 1:
        for _ in range(num): queue.append(queue.pop(0))
        queue.pop(0)
    return queue[0]
)");
  EXPECT_THAT(check("--exercise own-queue hw.py"), is("pass", "your own Queue"));
}

TEST(Pictures, ThoseThatMakeNoSenseFailNobody) {
  const std::vector<std::string> players{"Ann", "Bo", "Cy", "Di", "Ed"};
  for (const char* heap : {"null", "[[]]", R"({"pictures":7})",
                           R"({"classes":[{}],"pictures":[{"frames":[{"class":9,"variables":
                               [["a",[1]],["b",[5]],[]]}],"objects":[{"id":5,"class":3},
                               {"id":1,"items":[[1]],"fields":[["a",[1]]],"is_opaque":true}]}]})"}) {
    const check::Reply reply = check::read_reply(std::string("{\"heap\":") + heap + "}", {}, 1);
    check::Report report{.checks = {{check::Check::Topic::game, "", check::Check::Result::met}}};
    check::container::add_to_report(&reply, players, {.container_words = {"own"}}, {}, report);
    EXPECT_EQ(report.verdict(), check::Verdict::unchecked) << heap;
    EXPECT_FALSE(report.container) << heap;
  }
}

}  // namespace
}  // namespace hotpotato::test
