#!/usr/bin/env python3
"""Turns a frame of obx into a PNG. Needs Pillow and the font DejaVu Sans Mono.

    obx replay --cast run.cast run.replay && screenshot.py run.cast last.png
    tmux capture-pane -p -e -N | screenshot.py - now.png

It knows only the sequences that these two write.
"""
from __future__ import annotations

import argparse
import json
import re
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]

SEQUENCE = re.compile(r"\x1b\[([?0-9;]*)([A-Za-z])|(.)", re.DOTALL)
XTERM_16 = ("000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
            "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff").split()
SWITCHES = {1: {"bold": True}, 2: {"dim": True}, 4: {"underline": True}, 7: {"reverse": True},
            22: {"bold": False, "dim": False}, 24: {"underline": False}, 27: {"reverse": False},
            39: {"foreground": None}, 49: {"background": None}}
# Terminals draw these themselves, edge to edge: top and bottom in cells, and how much ink.
BLOCKS = {"▀": (0.0, 0.5, 1.0), "▄": (0.5, 1.0, 1.0), "█": (0.0, 1.0, 1.0),
          "░": (0.0, 1.0, 0.25), "▒": (0.0, 1.0, 0.5), "▓": (0.0, 1.0, 0.75)}


@dataclass(frozen=True)
class Pen:
    foreground: Rgb | None = None
    background: Rgb | None = None
    bold: bool = False
    dim: bool = False
    underline: bool = False
    reverse: bool = False


def indexed(index: int) -> Rgb:
    if index < 16:
        red, green, blue = bytes.fromhex(XTERM_16[index])
    elif index < 232:
        red, green, blue = (step and 55 + 40 * step
                            for step in ((index - 16) // unit % 6 for unit in (36, 6, 1)))
    else:
        red = green = blue = 8 + 10 * (index - 232)
    return red, green, blue


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue


def restyle(pen: Pen, codes: list[int]) -> Pen:
    while codes:
        code = codes.pop(0)
        if code == 0:
            pen = Pen()
        elif code in SWITCHES:
            pen = replace(pen, **SWITCHES[code])  # type: ignore[arg-type]
        elif code // 10 in (3, 4, 9, 10):
            if code % 10 < 8:
                colour = indexed(code % 10 + (8 if code >= 90 else 0))
            elif codes.pop(0) == 5:
                colour = indexed(codes.pop(0))
            else:
                colour = codes.pop(0), codes.pop(0), codes.pop(0)
            is_ink = code // 10 in (3, 9)
            pen = replace(pen, foreground=colour) if is_ink else replace(pen, background=colour)
    return pen


@dataclass
class Terminal:
    cells: dict[tuple[int, int], tuple[str, Pen]] = field(default_factory=dict)
    pen: Pen = Pen()
    erased: Pen = Pen()
    x: int = 0
    y: int = 0

    def obey(self, numbers: list[int], letter: str) -> None:
        count = max(numbers[0], 1)
        if letter == "m":
            self.pen = restyle(self.pen, numbers)
        elif letter == "H":
            self.y, self.x = count - 1, numbers[1] - 1 if len(numbers) > 1 else 0
        elif letter in "ABCD":
            self.x += {"C": count, "D": -count}.get(letter, 0)
            self.y += {"B": count, "A": -count}.get(letter, 0)
        elif letter == "J":
            self.cells.clear()
            self.erased = Pen(background=self.pen.background)

    def feed(self, text: str) -> None:
        for arguments, letter, character in SEQUENCE.findall(text):
            if letter and not arguments.startswith("?"):
                self.obey([int(number or 0) for number in arguments.split(";")], letter)
            elif character == "\n":
                self.x, self.y = 0, self.y + 1
            elif character == "\b":
                self.x -= 1
            elif character >= " ":
                self.cells[self.x, self.y] = character, self.pen
                self.x += 1


def read_frame(text: str, frame: int) -> tuple[Terminal, int, int]:
    """The terminal after that frame, with its columns and rows."""
    terminal = Terminal()
    if not text.startswith('{"version"'):
        terminal.feed(text)
        return terminal, max(x for x, _ in terminal.cells) + 1, text.count("\n")
    header, *events = map(json.loads, text.splitlines())
    columns, rows = header["width"], header["height"]
    # The last event only gives the cursor back.
    for _, kind, data in events[:frame % (len(events) - 1) + 1]:
        if kind == "r":
            columns, rows = map(int, data.split("x"))
        else:
            terminal.feed(data)
    return terminal, columns, rows


def draw(terminal: Terminal, columns: int, rows: int, size: int, is_light: bool) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{style}.ttf", size) for style in ("", "-Bold")]
    width = round(fonts[0].getlength("M"))
    height = 2 * width
    usual_ink, usual_paper = (indexed(0), indexed(15)) if is_light else (indexed(7), indexed(0))
    image = Image.new("RGB", (columns * width, rows * height))
    canvas = ImageDraw.Draw(image)
    for y in range(rows):
        for x in range(columns):
            glyph, pen = terminal.cells.get((x, y), (" ", terminal.erased))
            ink, paper = pen.foreground or usual_ink, pen.background or usual_paper
            ink = mix(paper, ink, 0.6) if pen.dim else ink
            ink, paper = (paper, ink) if pen.reverse else (ink, paper)
            left, top, right = x * width, y * height, (x + 1) * width - 1
            canvas.rectangle((left, top, right, top + height - 1), paper)
            if glyph in BLOCKS:
                start, end, share = BLOCKS[glyph]
                canvas.rectangle((left, top + start * height, right, top + end * height - 1),
                                 mix(paper, ink, share))
            else:
                # The bold face lacks some symbols and all box drawing.
                is_bold = pen.bold and glyph < "\u2190"
                canvas.text((left, top + height * 0.78), glyph, ink, fonts[is_bold], anchor="ls")
            if pen.underline:
                canvas.line((left, top + height - 2, right, top + height - 2), ink)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input", help="a .cast, or text with colours; - is standard input")
    parser.add_argument("output", type=Path)
    parser.add_argument("--frame", type=int, default=-1,
                        help="of a .cast, from 0, or from the end if negative (default: the last)")
    parser.add_argument("--size", type=int, default=20, help="of the font, in pixels")
    parser.add_argument("--light", action="store_true", help="a terminal that is black on white")
    options = parser.parse_args()
    text = sys.stdin.read() if options.input == "-" else Path(options.input).read_text("utf-8")
    draw(*read_frame(text, options.frame), options.size, options.light).save(options.output)


if __name__ == "__main__":
    main()
