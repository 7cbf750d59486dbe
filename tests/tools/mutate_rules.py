#!/usr/bin/env python3
"""Changes each constant, table value and bound in turn, and says whether the traces notice.

    mutate_rules.py SOURCE TRACES WORK 'src/game/*.[ch]' 'src/gen/*.c'

SOURCE is copied to WORK and built there. WORK also keeps the verdicts and the surviving programs,
so a second run builds nothing twice and tries only the survivors again. Prints a line a mutant.
"""
from __future__ import annotations

import argparse
import hashlib
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from check_traces import SECONDS_ALLOWED, Trace, first_difference, play, read_traces
from mutants import Mutant, mutants_of, read_listed

SETUP = ["meson", "setup", "build", "-Dauto_features=disabled", "-Doptimization=1", "-Ddebug=false"]
# Processor time, so that a busy machine is not taken for an endless loop.
CONFINED = ["sh", "-c", 'ulimit -c 0; ulimit -t 2; ulimit -v 2000000; exec "$0" "$@"']
SURVIVED = "survived"


def copy_if_different(source: str, target: str) -> None:
    """Leaves the times of files as ninja needs them: new if changed, else as they were."""
    if not Path(target).exists() or Path(source).read_bytes() != Path(target).read_bytes():
        shutil.copy(source, target)


class Workshop:
    """A copy of the source, built with one change at a time."""

    def __init__(self, source: Path, work: Path) -> None:
        self.source = source
        self.copy = work / "source"
        self.program = self.copy / "build/src/obx"
        shutil.copytree(source, self.copy, dirs_exist_ok=True, copy_function=copy_if_different,
                        ignore=shutil.ignore_patterns("build*", ".git"))
        if not (self.copy / "build").exists():
            subprocess.run(SETUP, cwd=self.copy, stdout=subprocess.DEVNULL, check=True)
        if not self.build():
            raise ValueError(f"{source}: error: it does not build")
        self.original = self.program.read_bytes()

    def text_of(self, file: str) -> str:
        return (self.source / file).read_text(encoding="utf-8")

    def build(self) -> bool:
        return subprocess.run(["ninja", "-j1", "-C", "build", "src/obx"], cwd=self.copy,
                              stdout=subprocess.DEVNULL, check=False).returncode == 0

    def build_mutant(self, mutant: Mutant) -> bool:
        text = self.text_of(mutant.file)
        (self.copy / mutant.file).write_text(mutant.apply(text), encoding="utf-8")
        try:
            return self.build()
        finally:
            (self.copy / mutant.file).write_text(text, encoding="utf-8")


class Judge:
    def __init__(self, traces: list[Trace], original: Path) -> None:
        self.traces = traces
        self.outputs = {}
        for trace in traces:
            played = play(trace, [str(original)], SECONDS_ALLOWED)
            if difference := first_difference(trace, played):
                raise ValueError(f"the unchanged source fails:\n{difference}")
            self.outputs[trace.path] = played.stdout

    def verdict(self, program: Path) -> str:
        for trace in self.traces:
            played = play(trace, [*CONFINED, str(program)], 10 * SECONDS_ALLOWED)
            is_same = played.returncode == 0 and played.stdout == self.outputs[trace.path]
            if not is_same and first_difference(trace, played):
                # What noticed one change is the likeliest to notice its neighbour.
                self.traces.remove(trace)
                self.traces.insert(0, trace)
                return f"{'crashed' if played.returncode < 0 else 'noticed'} in {trace.path.stem}"
        return SURVIVED


def try_mutant(mutant: Mutant, workshop: Workshop, judge: Judge, kept: Path) -> str:
    note = kept.with_suffix(".verdict")
    if note.exists():
        return note.read_text(encoding="utf-8")
    if kept.exists():
        verdict = judge.verdict(kept)
    elif not workshop.build_mutant(mutant):
        verdict = "does not compile"
    elif workshop.program.read_bytes() == workshop.original:
        verdict = "same program"
    else:
        shutil.copy(workshop.program, kept)
        verdict = judge.verdict(kept)
    if verdict != SURVIVED:
        note.write_text(verdict, encoding="utf-8")
        kept.unlink(missing_ok=True)
    return verdict


def find_mutants(arguments: argparse.Namespace) -> list[Mutant]:
    source: Path = arguments.source
    mutants = list(read_listed(arguments.listed, source)) if arguments.listed else []
    for pattern in arguments.files:
        paths = sorted(source.glob(pattern))
        if not paths:
            raise ValueError(f"{source}: error: no file is named {pattern}")
        for path in paths:
            found = mutants_of(str(path.relative_to(source)), path.read_text(encoding="utf-8"))
            mutants += [mutant for mutant in found if arguments.only in (None, mutant.kind)]
    return mutants[::arguments.every]


def run(arguments: argparse.Namespace) -> None:
    mutants = find_mutants(arguments)
    work: Path = arguments.work.resolve()
    (work / "mutants").mkdir(parents=True, exist_ok=True)
    workshop = Workshop(arguments.source, work)
    judge = Judge(read_traces(arguments.traces), workshop.program)
    counts: Counter[str] = Counter()
    for mutant in mutants:
        text = workshop.text_of(mutant.file)
        name = hashlib.sha256((mutant.file + mutant.apply(text)).encode()).hexdigest()[:16]
        verdict = try_mutant(mutant, workshop, judge, work / "mutants" / name)
        counts[f"{mutant.kind}: {verdict.partition(' in ')[0]}"] += 1
        print(f"{mutant.describe(text)}: {verdict}", flush=True)
    for outcome, count in sorted(counts.items()):
        print(f"{count:5} {outcome}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path, help="a checkout of obx, which is only read")
    parser.add_argument("traces", type=Path, help="a folder of traces")
    parser.add_argument("work", type=Path, help="a folder to work in")
    parser.add_argument("files", nargs="*", help="patterns of the files to change, within SOURCE")
    parser.add_argument("--only", choices=["constant", "comparison"], help="one kind of change")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try one change in N")
    parser.add_argument("--listed", type=Path, help="more changes, a line each: FILE: OLD => NEW")
    try:
        run(parser.parse_args())
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
