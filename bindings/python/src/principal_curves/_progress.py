"""A line of progress on the standard error."""

import sys
import time
from typing import Self

QUIET_SECONDS = 2


class Progress:
    """Shown always if `wanted`, never if it is False, and if None after two seconds in a terminal or a notebook."""

    def __init__(self, task: str, wanted: bool | None) -> None:
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self.wanted = is_watched if wanted is None else wanted
        self.delay = 0 if wanted else QUIET_SECONDS
        self.task, self.began, self.line = task, time.monotonic(), ""

    def show(self, fraction: float) -> None:
        seconds = time.monotonic() - self.began
        line = f"{self.task}: {fraction:.0%}, {seconds:.0f} s"
        if self.wanted and seconds >= self.delay and line != self.line:
            print(f"\r{line:{len(self.line)}}", end="", file=sys.stderr, flush=True)
            self.line = line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: object, *_: object) -> None:
        if fault is None and (self.line or not self.delay):
            self.show(1)
        if self.line:
            print(file=sys.stderr)
