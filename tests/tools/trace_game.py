"""A game of obx played through a pipe, which can take moves back and be written as a trace."""
from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

from check_traces import DIGEST_MARK, running_digests, with_print

# A short digest finds the step; since each covers all before it, the long last one is the proof.
STEP_DIGITS = 3
LAST_DIGITS = 16

# Each line of a script, with what it printed if it is a step.
Lines = list[tuple[str, str | None]]


class Game:
    def __init__(self, obx: list[str], folder: Path, header: list[str]) -> None:
        self.obx = obx
        self.folder = folder
        self.lines: Lines = []
        self.state: dict[str, Any] = {}
        self._start([(line, None) for line in header])
        self.do("print state")

    def _start(self, lines: Lines) -> None:
        self.process = subprocess.Popen([*self.obx, "replay", "-"], cwd=self.folder, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.lines = list(lines)
        self._send("".join(f"{line}\n" for line, _ in lines if not line.startswith("print ")))

    def _send(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(text)

    def _exchange(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        self._send(with_print(command))
        self.process.stdin.flush()
        answer: str = self.process.stdout.readline()
        if not answer or answer.startswith('{"error"'):
            raise ValueError(f"obx refused '{command}' or a line before it: {answer}")
        return answer

    def ask(self, question: str) -> Any:
        """The answer to a `print` that stays out of the trace."""
        return json.loads(self._exchange(question))

    def prepare(self, command: str) -> None:
        """A command with no digest of its own. The next step's covers what it did."""
        self._send(f"{command}\n")
        self.lines.append((command, None))

    def do(self, command: str) -> bool:
        """Takes a step. True if time passed."""
        turn = self.state.get("turn")
        answer = self._exchange(command)
        self.lines.append((command, answer))
        if answer.startswith('{"turn"'):
            self.state = json.loads(answer)
        return bool(self.state["turn"] != turn)

    def attempt(self, command: str) -> bool:
        """Like do, but a command that takes no time is left out of the trace."""
        before = self.state
        if self.do(command):
            return True
        self.lines.pop()
        self.state = before
        return False

    def restore(self, lines: Lines) -> None:
        self.close()
        self._start(lines)
        self.state = self.ask("print state")

    def close(self) -> None:
        self.process.communicate()

    @property
    def is_over(self) -> bool:
        return bool(self.state["status"] != "playing")

    def as_trace(self) -> str:
        """Plays the lines afresh, so that nothing tried and taken back leaves a mark."""
        script = "".join(with_print(line) if answer else f"{line}\n" for line, answer in self.lines)
        played = subprocess.run([*self.obx, "replay", "-"], input=script, cwd=self.folder,
                                text=True, stdout=subprocess.PIPE, check=True)
        digests = running_digests(played.stdout.splitlines())
        last = digests.pop()[:LAST_DIGITS]
        short = iter([digest[:STEP_DIGITS] for digest in digests] + [last])
        return "".join(f"{line}{DIGEST_MARK}{next(short)}\n" if answer else f"{line}\n"
                       for line, answer in self.lines)
