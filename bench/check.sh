#!/usr/bin/env bash
# The time to check one right Python function, and a class of 120 in which six hang. Each is also
# given as a ratio to what no checker could go below. Then it times each language's function of names
# beside a program whose form must be searched for, and beside an older hotpotato if one is given.
# Last, it times Java and C++ beside their own tools: one check, and a class of 30 in Java.
#
#   bench/check.sh PATH_TO_HOTPOTATO [PATH_TO_AN_OLDER_ONE]
set -euo pipefail
program=$(realpath "${1:?give the path of an optimised hotpotato}")
older=${2:+$(realpath "$2")}
solutions=$(realpath "$(dirname "$0")/solutions.txt")
examples=$(realpath "$(dirname "$0")/../examples/handed-in")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Of every twenty, one hangs, one crashes, three are a pass short and the rest are right.
mkdir class
for student in {0..119}; do
  case $((student % 20)) in
    0) sed 's/^        line.popleft()/        pass/' "$examples/ann.py" ;;
    1) cat "$examples/cy.py" ;;
    2 | 3 | 4) cat "$examples/bo.py" ;;
    *) cat "$examples/ann.py" ;;
  esac >"class/$student.py"
done

# Prints the seconds that a command takes, and leaves its output in the file out.
seconds() {
  local TIMEFORMAT=%R
  { time "$@" >out 2>err || true; } 2>&1
}

median_seconds() { for _ in {1..5}; do seconds "$@"; done | sort -n | sed -n 3p; }

expect() { grep -q "$1" out || { cat out err >&2 && exit 1; }; }

python=$(median_seconds /usr/bin/python3 class/5.py)
one=$(median_seconds "$program" check class/5.py)
expect ': pass, 24 of 24'
class=$(seconds "$program" check --counts passes class/*)
expect '120 submissions: 90 pass, 30 fail'
expect ' 6  hangs'

awk -v python="$python" -v one="$one" -v class="$class" -v cores="$(nproc)" 'BEGIN {
  printf "one function  %6.2f s, %4.1f times as long as running its file\n", one, one / python
  printf "class of 120  %6.2f s, %4.1f times as long as its six hangs on %d cores\n", class,
    class / (6 * 5 / cores), cores
}'

awk '/^--- / { file = $2; next } file { print > file }' "$solutions"
for ending in py js java cpp; do
  names=$(median_seconds "$program" check "Names.$ending")
  expect ': pass, 24 of 24'
  searched=$(median_seconds "$program" check "Program.$ending")
  expect ': pass, 24 of 24'
  before=${older:+$(median_seconds "$older" check "Names.$ending")}
  awk -v ending=$ending -v names="$names" -v searched="$searched" -v before="$before" 'BEGIN {
    printf "%-4s  function %5.2f s; a program takes %4.2f times that", ending, names, searched / names
    print before ? sprintf("; the function takes %4.2f times the older", names / before) : ""
  }'
done

compile_and_run_java() { javac "$1/Program.java" && java -cp "$1" Program <<<'5 2'; }
compile_and_run_cpp() { g++ "$1" -o compiled && ./compiled <<<'5 2'; }
loop_over_class() {
  # shellcheck disable=SC2016 # The inner shell expands it.
  printf '%s\n' java/* | xargs -P "$(nproc)" -n 1 bash -c 'compile_and_run_java "$0"'
}
export -f compile_and_run_java

# Prints the median ratio of a check of the file to a command. They take turns, so that a busy
# machine slows both alike.
compare_with() {
  local file=$1
  shift
  for _ in {1..7}; do echo "$(seconds "$program" check "$file") $(seconds "$@")"; done |
    awk '{ print $1 / $2 }' | sort -n |
    awk -v file="$file" 'NR == 4 { printf "%-12s  %4.2f times compiling and running it once\n", file, $1 }'
}

for student in {1..30}; do
  mkdir -p "java/$student"
  sed "s/\bseat\b/seat$student/g" Program.java >"java/$student/Program.java"
done
for file in Names.java Program.java; do compare_with $file compile_and_run_java java/1; done
for file in Names.cpp Program.cpp; do compare_with $file compile_and_run_cpp $file; done
rm java/1/*.class
class=$(seconds "$program" check java/*)
expect '30 submissions: 30 pass'
awk -v class="$class" -v loop="$(seconds loop_over_class)" 'BEGIN {
  printf "class of 30 in Java  %5.2f s, %4.2f times a loop of javac and java\n", class, class / loop
}'
