#!/usr/bin/env bash
# The download must answer as the build does: same_answers.sh BUILT_PROGRAM DOWNLOADED_PROGRAM
# The questions use each library that the two link differently.
set -euo pipefail

built=$(realpath "$1")
downloaded=$(realpath "$2")
cd "$(dirname "$0")/../data/rosters"

# Standard input holds the questions, so the programs get none.
while read -ra question; do
  expected=$("$built" "${question[@]}" </dev/null 2>&1 | sha256sum) ||
    { echo "the build refuses: ${question[*]}" >&2 && exit 1; }
  answer=$("$downloaded" "${question[@]}" </dev/null 2>&1 | sha256sum) || true
  [[ $answer == "$expected" ]] || { echo "the download differs: ${question[*]}" >&2 && exit 1; }
done <<'QUESTIONS'
--version
order --players 1e6 --every 3
order --players 1e6 --every 1e12
order --players 1000 --every 1..6 --seed 7 --format json
winner --players 10^100 --every 12031
winner --players 1e18 --every 1000003
when --players 1000 --every 7 --format csv
rig --players 300 --who 7
table --players 1..16 --every 2..5
odds Ann Bo Cy Di --every 1..6
explain Bill David Susan Jane Kent Brad --passes 7 --got Kent
simulate Zoë 王小明 🥔 --passes 4 --format svg
simulate Ann Bo Cy --passes 2 --shuffle --seed 1 --format html
quiz --roster canvas.csv --seed 1
order --roster workbook.xlsx --every 2
order --roster teams.csv --every 2
QUESTIONS
echo "the download answers as the build does"
