#!/usr/bin/env bash
# Runs after portable.sh in Debian 11, which is about as old as Gradescope's Ubuntu. /packages holds
# the portable archive, and in node/ a stand-in for Node's downloads.
set -euo pipefail
examples=$(realpath "$(dirname "$0")/../../examples")

cat >/tmp/hw.js <<'JAVASCRIPT'
function hotPotato(names, num) {
  while (names.length > 1) {
    for (let i = 0; i < num; i++) names.push(names.shift());
    names.shift();
  }
  return names.at(0) ?? null;
}
JAVASCRIPT
cat >/tmp/HotPotato.java <<'JAVA'
import java.util.*;

public class HotPotato {
  record Player(String name) {}

  public static String hotPotato(List<String> names, int num) {
    Queue<Player> circle = new LinkedList<>();
    for (String name : names) circle.add(new Player(name));
    while (circle.size() > 1) {
      for (int i = 0; i < num; i++) circle.add(circle.remove());
      circle.remove();
    }
    return circle.remove().name();
  }
}
JAVA

# With the system's own Node 12 and JDK 11, right work must not fail.
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq nodejs default-jdk-headless >/dev/null
report=$(hotpotato check /tmp/hw.js /tmp/HotPotato.java --format csv --unconfined) || true
grep 'hw.js,unchecked,.*Node 18' <<<"$report"
grep 'HotPotato.java,unchecked,.*JDK 17' <<<"$report"

mkdir -p /autograder/{source,submission,results}
cd /autograder
"$examples/gradescope/pack.sh" /packages/hotpotato-*-linux-x86_64.tar.gz /autograder.zip
python3 -m zipfile --extract /autograder.zip source
NODE_DOWNLOADS=file:///packages/node bash source/setup.sh >/dev/null

# Runs a command, and fails if it and all that it starts ever hold more than Gradescope's 768 MB. With
# `neither`, it finds no Landlock. This system has no bubblewrap.
cat >/tmp/container.py <<'PYTHON'
import ctypes, errno, glob, os, subprocess, sys, time

def hide_landlock():
    seccomp = ctypes.CDLL("/opt/hotpotato/lib/libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    allow, fail, landlock_create_ruleset = 0x7FFF0000, 0x50000, 444
    rules = ctypes.c_void_p(seccomp.seccomp_init(allow))
    assert seccomp.seccomp_rule_add(rules, fail | errno.ENOSYS, landlock_create_ruleset, 0) == 0
    assert seccomp.seccomp_load(rules) == 0

def bytes_held(process):
    try:
        own = int(open(f"/proc/{process}/statm").read().split()[1]) * os.sysconf("SC_PAGESIZE")
        lists = [open(path).read() for path in glob.glob(f"/proc/{process}/task/*/children")]
    except OSError:
        return 0
    return own + sum(map(bytes_held, " ".join(lists).split()))

if sys.argv[1] == "neither":
    hide_landlock()
command = subprocess.Popen(sys.argv[2:])
peak = 0
while command.poll() is None:
    peak = max(peak, bytes_held(command.pid))
    time.sleep(0.01)
print(f"in {peak // 10**6} MB")
sys.exit(command.returncode or peak > 768 * 10**6)
PYTHON

# Arguments: the score to expect, and a file name. Standard input is that file.
expect_score() {
  rm -f submission/*
  cat >"submission/$2"
  local way memory
  for way in landlock neither; do
    rm -f results/*
    memory=$(python3 /tmp/container.py $way bash source/run_autograder 2>/tmp/errors)
    [[ $way == landlock ]] || grep -q 'runs unconfined' /tmp/errors
    python3 -c 'import json, sys
results = json.load(open("results/results.json"))
assert results["score"] == int(sys.argv[1]), results' "$1"
    echo "$2 scores $1 with $way, $memory"
  done
}

expect_score 10 ann.py <"$examples/handed-in/ann.py"
expect_score 7 bo.py <"$examples/handed-in/bo.py"
expect_score 0 essay.txt <<<'Susan wins.'
expect_score 10 queue.cpp <"$examples/homework/queue_answer.cpp"
expect_score 10 hw.js </tmp/hw.js
expect_score 10 HotPotato.java </tmp/HotPotato.java

# Nobody leaves these circles, which grow without end.
expect_score 0 greedy.py <<'PYTHON'
def hot_potato(names, num):
    while len(names) > 1:
        names.append(names[0] * 100)
PYTHON
sed 's/circle.add(circle.remove())/circle.add(new Player(""))/' /tmp/HotPotato.java |
  expect_score 0 HotPotato.java

# This solution is right only if it can open neither the results nor the checker's output.
{
  cat "$examples/handed-in/ann.py"
  cat <<'PYTHON'
import os
for path in ["/autograder/results/results.json", f"/proc/{os.getppid()}/fd/1"]:
    try:
        open(path, "w")
    except PermissionError:
        continue
    raise AssertionError(path)
PYTHON
} | expect_score 10 guarded.py
