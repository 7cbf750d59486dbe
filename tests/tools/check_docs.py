#!/usr/bin/env python3
"""check_docs.py SOURCE OBX: links lead somewhere, and no command or flag is left undocumented."""
from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

LISTS_OF_FLAGS = ["obx.6.scd", "completions/obx.bash", "completions/_obx", "completions/obx.fish"]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(source: Path) -> Iterator[str]:
    docs = source / "docs"
    listed = re.findall(r"'([\w.-]+)'", (docs / "meson.build").read_text(encoding="utf-8"))
    installed = {docs / name for name in listed}
    for page in [source / "README.md", *docs.glob("*.md")]:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page}: error: there is no {path}#{anchor}"
            elif page in installed and target not in installed:
                yield f"{page}: error: it is installed, and {path} is not"


def missing_words(source: Path, obx: str) -> Iterator[str]:
    def help_of(*command: str) -> str:
        return subprocess.run([obx, *command, "--help"], capture_output=True, text=True,
                              check=True).stdout

    commands = set(re.findall(r"^  obx ([a-z]+) ", help_of(), re.MULTILINE))
    flags = {flag for command in commands - {"help"}
             for flag in re.findall(r"^  (?:-\w, )?--([a-z-]+)", help_of(command), re.MULTILINE)}
    if not commands or not flags:
        yield f"{obx}: error: its help names no command, or no flag"
    for name in LISTS_OF_FLAGS:
        text = (source / "docs" / name).read_text(encoding="utf-8")
        patterns = {word: rf"\b{word}\b" for word in commands}
        patterns.update({f"--{flag}": rf"(--|-l ){flag}(?![\w-])" for flag in flags})
        for word, pattern in sorted(patterns.items()):
            if not re.search(pattern, text):
                yield f"docs/{name}: error: it lacks {word}"


def main() -> int:
    source = Path(sys.argv[1])
    faults = [*broken_links(source), *missing_words(source, sys.argv[2])]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
