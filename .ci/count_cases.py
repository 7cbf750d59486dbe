"""Prints how many cases of meson's testlog.json passed, failed and were skipped.

A cmocka program counts as its cases, and any other test as one. Skips are named on standard error.
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path

# The summary at the end repeats these marks, but with no RUN line before them.
CASE = re.compile(r"^\[ RUN +\] (\w+)$.*?\[ +(OK|FAILED|SKIPPED) +\] \1$", re.MULTILINE | re.DOTALL)
VERDICTS = {"OK": "OK", "SKIP": "SKIPPED"}


def cases_of(program: str, result: str, output: str) -> list[tuple[str, str]]:
    cases: list[tuple[str, str]] = CASE.findall(output)
    verdict = VERDICTS.get(result, "FAILED")
    # A crash, a leak or a time-out fails the program, though none of its cases says so.
    if not cases or (verdict == "FAILED" and all(said != "FAILED" for _, said in cases)):
        cases.append((program, verdict))
    return cases


def main(log: Path) -> None:
    counts: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        for name, verdict in cases_of(test["name"], test["result"], test.get("stdout", "")):
            counts[verdict] += 1
            if verdict == "SKIPPED":
                print(f"skipped {name}", file=sys.stderr)
    if not counts:
        sys.exit(f"{log}: no test was run")
    print(counts["OK"], counts["FAILED"], counts["SKIPPED"])


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except FileNotFoundError:
        sys.exit("no test was run")
