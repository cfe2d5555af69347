#!/usr/bin/env python3
"""How often `check` points at the right line of a solution that is one slip from right.

    bench/slips.py PATH_TO_HOTPOTATO [PATTERN]

slips/styles.txt has right solutions in all five languages, and slips/slips.json the slips to make
in them. They are model-written and model-labelled, by models that had not seen the edits that
`check` tries. PATTERN chooses among them by the file's name and the slip's description.
"""

import collections
import json
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any, NamedTuple

FOLDER = pathlib.Path(__file__).with_name("slips")


class Style(NamedTuple):
    name: str
    options: list[str]
    code: str


def read_styles() -> dict[str, Style]:
    styles = {}
    for section in re.split("(?m)^--- ", (FOLDER / "styles.txt").read_text())[1:]:
        heading, code = section.split("\n", 1)
        name, *options = heading.split()
        styles[name] = Style(name, options, code)
    return styles


def check(program: str, style: Style, code: str) -> tuple[Any, float]:
    """The report, and the seconds that it took."""
    with tempfile.TemporaryDirectory() as scratch:
        file = pathlib.Path(scratch, style.name)
        file.write_text(code)
        command = [program, "check", str(file), *style.options, "--seconds", "2"]
        start = time.perf_counter()
        output = subprocess.run([*command, "--format", "json"], capture_output=True).stdout
        return json.loads(output)["submissions"][0], time.perf_counter() - start


def outcome_of(report: Any, right_lines: list[int]) -> str:
    # A missing statement is shown by the line before it, and labelled by the lines around it.
    are_right = [line["line"] in right_lines for line in report["lines"]]
    if any(are_right):
        return "first" if are_right[0] else "later"
    return "wrong" if are_right else "none"


def measure(program: str, ending: str, styles: dict[str, Style], slips: list[Any]) -> None:
    right_times = {}
    outcomes: collections.Counter[str] = collections.Counter()
    times = []
    ratios = []
    for slip in slips:
        style = styles[slip["style"]]
        if style.name not in right_times:
            report, right_times[style.name] = check(program, style, style.code)
            if report["verdict"] != "pass":
                print(f"  {style.name} is right, but: {report['message']}")
        report, seconds = check(program, style, style.code.replace(slip["old"], slip["new"]))
        outcome = outcome_of(report, slip["lines"])
        outcomes[outcome] += 1
        if "hangs" not in report["mistakes"]:
            times.append(seconds)
            ratios.append(seconds / right_times[style.name])
        if outcome != "first":
            shown = [line["line"] for line in report["lines"]]
            print(f"  {outcome:5} {report['verdict']:9} {style.name}: {slip['slip']} {shown}")

    print(f"{ending}, {len(slips)} slips: the right line comes first for {outcomes['first']}, and "
          f"later for {outcomes['later']}; {outcomes['wrong']} get only other lines, and "
          f"{outcomes['none']} get none", flush=True)
    if times:
        print(f"{ending}, without the hangs: a median of {statistics.median(times):.2f} s, and of "
              f"{statistics.median(ratios):.1f} times the right solution's time", flush=True)


def main() -> None:
    program, pattern = [*sys.argv[1:], ""][:2]
    by_ending = collections.defaultdict(list)
    for slip in json.loads((FOLDER / "slips.json").read_text()):
        if re.search(pattern, f"{slip['style']}: {slip['slip']}"):
            by_ending[pathlib.Path(slip["style"]).suffix].append(slip)
    for ending, slips in by_ending.items():
        measure(program, ending, read_styles(), slips)


if __name__ == "__main__":
    main()
