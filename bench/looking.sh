#!/usr/bin/env bash
# What looking at the container adds to a check: its processor time, as a ratio to that of a build
# that does not look. The two take turns, and each is given its best run.
#
#   bench/looking.sh PATH_TO_HOTPOTATO PATH_TO_ONE_THAT_DOES_NOT_LOOK [RUNS]
set -euo pipefail
looking=$(realpath "${1:?give the path of an optimised hotpotato}")
blind=$(realpath "${2:?give the path of one that does not look}")
runs=${3:-5}
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
awk '/^--- / { file = $2; next } file { print > file }' "$root/bench/solutions.txt"
cp "$root/tests/data/timed/python.txt" timed.py
cp "$root"/examples/homework/{queue_answer.py,TimedAnswer.java} .

# A confined process is not counted in its parent's time.
processor_seconds() {
  local TIMEFORMAT='%U %S'
  { time "$@" --unconfined --seconds 60 >out 2>err; } 2>&1 | awk '{ print $1 + $2 }'
}

for work in queue_answer.py Names.java "timed.py --timed" "TimedAnswer.java --timed"; do
  read -ra words <<<"$work"
  rm -f with without
  for ((run = 0; run < runs; ++run)); do
    processor_seconds "$blind" check "${words[@]}" >>without
    processor_seconds "$looking" check "${words[@]}" >>with
    grep -q '^It plays on' out
  done
  awk -v work="$work" -v with="$(sort -n with | head -1)" -v without="$(sort -n without | head -1)" \
    'BEGIN { printf "%-26s %5.2f s, %4.2f times as long\n", work, with, with / without }'
done
