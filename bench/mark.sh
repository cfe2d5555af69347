#!/usr/bin/env bash
# The time and memory to mark a Canvas zip of Python functions. One in twenty is wrong, and one in
# fifty hangs, unless HANGS says how many do.
#
#   bench/mark.sh PATH_TO_HOTPOTATO [STUDENTS [HANGS]]
set -euo pipefail
program=$(realpath "${1:?give the path of an optimised hotpotato}")
students=${2:-300}
hangs=${3:-$((students / 50))}
examples=$(realpath "$(dirname "$0")/../examples/handed-in")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

right=$(<"$examples/ann.py")
wrong=("$(<"$examples/bo.py")" "$(<"$examples/cy.py")")
hanging=$(sed 's/^        line.popleft()/        pass/' "$examples/ann.py")
mkdir class
failures=0
for ((student = 0; student < students; student++)); do
  code=$right
  if ((student % 20 == 1)); then
    code=${wrong[student / 20 % 2]}
  elif ((student % 50 == 0 && student / 50 < hangs)); then
    code=$hanging
  fi
  [[ $code == "$right" ]] || failures=$((failures + 1))
  printf '%s\n# Student %d\n' "$code" "$student" >"class/student${student}_${student}_1_hot_potato.py"
done
(cd class && python3 -m zipfile --create ../class.zip ./*)

# The CPU time is of every process. The memory is of the largest one, by the kernel's own count.
python3 - "$program" "$students" <<'PYTHON'
import os, resource, subprocess, sys, time

start = time.monotonic()
with open("out", "w") as out:
    subprocess.run([sys.argv[1], "mark", "class.zip", "--format", "csv"], stdout=out, check=True)
wall = time.monotonic() - start
used = resource.getrusage(resource.RUSAGE_CHILDREN)
cpu = used.ru_utime + used.ru_stime
print(f"{sys.argv[2]} students on {len(os.sched_getaffinity(0))} cores: {wall:.1f} s,",
      f"{cpu:.1f} s of CPU, {used.ru_maxrss / 1024:.0f} MiB at most")
print(f"each student: {1000 * cpu / int(sys.argv[2]):.0f} ms of CPU")
PYTHON
test "$(grep -c ',pass,10,' out)" -eq $((students - failures))
test "$(grep -c ',fail,[07],' out)" -eq "$failures"
