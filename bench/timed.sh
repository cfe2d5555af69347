#!/usr/bin/env bash
# The time to check a right timed game, as a ratio to compiling it and playing one game.
#
#   bench/timed.sh PATH_TO_HOTPOTATO
set -euo pipefail
program=$(realpath "${1:?give the path of an optimised hotpotato}")
root=$(realpath "$(dirname "$0")/..")
# shellcheck source=bench/best_of.sh
source "$root/bench/best_of.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$root/tests/data/timed/python.txt" game.py
cp "$root/tests/data/timed/javascript.txt" game.js
cp "$root"/examples/homework/{TimedAnswer.java,timed_answer.cpp} .
{ printf '%s\n' 2 Ann Bo && printf '10\n%.0s' {1..19}; } >typed

# The game ends when its input does, which some programs take for an error.
play() { "$@" <typed 2>/dev/null || true; }

once() {
  case $1 in
    *.py) play python3 "$1" ;;
    *.js) play node "$1" ;;
    *.java) javac -d classes "$1" && play java -cp classes TimedAnswer ;;
    *.cpp) g++ -std=c++20 "$1" -o game && play ./game ;;
  esac
}

for file in game.py game.js TimedAnswer.java timed_answer.cpp; do
  "$program" check --timed "$file" | grep ': pass, 9 of 9' >/dev/null
  awk -v file=$file -v once="$(best_of 3 once $file)" \
    -v checked="$(best_of 3 "$program" check --timed $file)" 'BEGIN {
    printf "%-17s %5.2f s, %4.1f times as long as one game\n", file, checked / 1e6, checked / once
  }'
done
