"""Small changes to C source, for mutate_rules.py."""
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Comments, strings and includes are matched only so that nothing inside them is.
TOKEN = re.compile(r"""/\*.*?\*/ | //[^\n]* | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
                     | \#include[^\n]*
                     | (?P<number>\b(?:0x[0-9a-fA-F]+|\d+))[uUlL]*\b
                     | (?P<truth>\b(?:true|false)\b)
                     | (?P<name>\b[A-Z]+_[A-Z_]+\b)(?![](])
                     | (?<=\ )(?P<comparison>[<>]=?)(?=\s)
                     | \w+""", re.VERBOSE | re.DOTALL)
TABLE = re.compile(r"\bconst\b[^;(){}]*=\s*\{.*?\};", re.DOTALL)
OTHER_BOUND = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass(frozen=True)
class Mutant:
    kind: str
    file: str
    start: int
    old: str
    new: str

    def apply(self, text: str) -> str:
        return text[:self.start] + self.new + text[self.start + len(self.old):]

    def describe(self, text: str) -> str:
        line = text.count("\n", 0, self.start) + 1
        column = self.start - text.rfind("\n", 0, self.start)
        return f"{self.file}:{line}:{column}: {self.old} => {self.new}"


def mutants_of(file: str, text: str) -> Iterator[Mutant]:
    """A number grows by one, a truth or a name in a table is negated, a bound moves by one."""
    tables = [range(*table.span()) for table in TABLE.finditer(text)]
    for token in TOKEN.finditer(text):
        start = token.start()
        if number := token["number"]:
            yield Mutant("constant", file, start, number, str(int(number, 0) + 1))
        elif token["truth"] or (token["name"] and any(start in table for table in tables)):
            yield Mutant("constant", file, start, token[0], f"!{token[0]}")
        elif token["comparison"]:
            yield Mutant("comparison", file, start, token[0], OTHER_BOUND[token[0]])


def read_listed(listing: Path, source: Path) -> Iterator[Mutant]:
    """Each line is `FILE: OLD => NEW`, where OLD stands in FILE exactly once."""
    for number, line in enumerate(listing.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        parts = re.fullmatch(r"(\S+): (.+) => (.+)", line)
        if not parts:
            raise ValueError(f"{listing}:{number}: error: expected 'FILE: OLD => NEW'")
        file, old, new = parts.groups()
        text = (source / file).read_text(encoding="utf-8")
        if text.count(old) != 1:
            raise ValueError(f"{listing}:{number}: error: {file} has that {text.count(old)} times")
        yield Mutant("listed", file, text.index(old), old, new)
