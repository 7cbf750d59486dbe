#!/usr/bin/env python3
"""Replays golden traces through obx's command line, and names the first step of each that differs.

    check_traces.py tests/traces build/src/obx
    check_traces.py tests/traces/rules-1 qemu-mips build-mips/src/obx

It only reads. The format is in tests/traces/README.md.
"""
from __future__ import annotations

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Layout and wording are free to change. Every other field of the state is promised.
FREE_FIELDS = ("cameras", "minimap", "chunks", "messages")
DIGEST_MARK = " #="
SECONDS_ALLOWED = 120


@dataclass(frozen=True)
class Step:
    line: int
    command: str
    digest: str


@dataclass(frozen=True)
class Trace:
    path: Path
    script: str  # prints one line for each step
    steps: list[Step]


def with_print(command: str) -> str:
    """The lines that carry out a command and print exactly one answer."""
    return f"{command}\n" if command.startswith("print ") else f"{command}\nprint state\n"


def promised(answer: str) -> str:
    """What is promised of a printed state or path, in one spelling."""
    value = json.loads(answer)
    if isinstance(value, dict):
        value = {name: field for name, field in value.items() if name not in FREE_FIELDS}
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def running_digests(answers: list[str]) -> list[str]:
    """For each answer, a digest of it and of all before it."""
    running = hashlib.sha256()
    digests = []
    for answer in answers:
        running.update(promised(answer).encode() + b"\n")
        digests.append(running.hexdigest())
    return digests


def read_trace(path: Path) -> Trace:
    script = []
    steps = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        command, mark, digest = line.partition(DIGEST_MARK)
        script.append(with_print(command) if mark else f"{line}\n")
        if mark:
            steps.append(Step(number, command, digest.strip()))
    if not steps or not all(step.digest for step in steps):
        raise ValueError(f"{path}: error: digests are missing")
    return Trace(path, "".join(script), steps)


def read_traces(place: Path) -> list[Trace]:
    paths = sorted(place.rglob("*.replay")) if place.is_dir() else [place]
    if not paths:
        raise ValueError(f"{place}: error: there are no traces here")
    return [read_trace(path) for path in paths]


def play(trace: Trace, obx: list[str], seconds: float) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*obx, "replay", "-"], input=trace.script, cwd=trace.path.parent,
                          capture_output=True, encoding="utf-8", errors="replace",
                          timeout=seconds, check=False)


def first_difference(trace: Trace, played: subprocess.CompletedProcess[str]) -> str | None:
    answers = played.stdout.split("\n")[:-1]
    try:
        digests = running_digests(answers)
    except json.JSONDecodeError as error:
        return f"{trace.path}: error: obx printed a line that is not JSON: {error.doc!r}"
    for number, (step, answer, digest) in enumerate(zip(trace.steps, answers, digests), 1):
        if not digest.startswith(step.digest):
            return (f"{trace.path}:{step.line}: error: step {number}, '{step.command}', is the "
                    f"first that differs. It now gives\n    {promised(answer)}")
    if played.returncode != 0 or len(answers) != len(trace.steps):
        step = trace.steps[min(len(answers), len(trace.steps) - 1)]
        return (f"{trace.path}:{step.line}: error: obx ended with status {played.returncode} after "
                f"{len(answers)} of {len(trace.steps)} steps\n{played.stderr}")
    return None


def check(trace: Trace, obx: list[str]) -> str | None:
    try:
        return first_difference(trace, play(trace, obx, SECONDS_ALLOWED))
    except subprocess.TimeoutExpired:
        return f"{trace.path}: error: obx was still running after {SECONDS_ALLOWED} seconds"


def from_anywhere(command: list[str]) -> list[str]:
    """A trace is played in its own folder, so the command's paths must not be relative."""
    program = shutil.which(command[0]) or command[0]
    return [os.path.abspath(word) if os.path.exists(word) else word
            for word in [program, *command[1:]]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("traces", type=Path, help="a trace, or a folder with traces at any depth")
    parser.add_argument("obx", nargs=argparse.REMAINDER, help="the command that starts obx")
    arguments = parser.parse_args()
    if not arguments.obx:
        parser.error("name the obx to check")
    obx = from_anywhere(arguments.obx)
    try:
        traces = read_traces(arguments.traces)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            differences = list(filter(None, pool.map(lambda trace: check(trace, obx), traces)))
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    for difference in differences:
        print(difference)
    steps = sum(len(trace.steps) for trace in traces)
    print(f"{len(traces)} traces of {steps} steps: {len(differences)} differ")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
