"""A Node process that runs the bundled library, and the messages on its pipes."""

import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ._errors import EngineError, InputError

type Numbers = NDArray[np.float64]

BUNDLE = Path(__file__).parent / "bundle" / "engine.cjs"
OLDEST_NODE = 20
LENGTHS = struct.Struct("<II")
MAX_BYTES = 2**32 - 1
PIPE_BYTES = 2**20


def find_node() -> str:
    """The Node program beside this Python, where conda puts it, or else the one on the PATH, if it is new enough."""
    found = "none is on the PATH"
    for node in filter(None, [shutil.which("node", path=Path(sys.executable).parent), shutil.which("node")]):
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
        major = re.match(r"v(\d+)", version)
        if major and int(major[1]) >= OLDEST_NODE:
            return node
        found = f"{node} is {version or 'broken'}"
    raise EngineError(
        f"principal_curves needs Node.js {OLDEST_NODE} or later, and {found}: "
        "install it from https://nodejs.org or with `conda install -c conda-forge nodejs`"
    )


def _widen(pipe: FileIO) -> None:
    """Enlarges a pipe where the system allows it, so that the two processes take turns less often."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


class Node:
    """The process. It ends when its input is closed, so it does not outlive a Python that was killed."""

    def __init__(self) -> None:
        command = [find_node(), str(BUNDLE)]
        # A file, since a pipe that nobody reads would fill and block the process.
        self.log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        # Unbuffered pipes hold no lock or pending bytes for a fork to inherit. The new session keeps Ctrl-C from Node.
        self.process = subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log, start_new_session=True
        )
        self.input, self.output = cast(FileIO, self.process.stdin), cast(FileIO, self.process.stdout)
        _widen(self.input)
        _widen(self.output)

    def exchange(self, message: object, parts: Sequence[Numbers] = ()) -> tuple[dict[str, Any], Numbers]:
        """Sends one message, with its numbers in flat arrays, and returns the reply."""
        text, size = json.dumps(message).encode(), sum(part.nbytes for part in parts)
        if size > MAX_BYTES:
            raise InputError(f"one call takes at most {MAX_BYTES // 8:,} numbers; got {size // 8:,}")
        try:
            self._write(memoryview(LENGTHS.pack(len(text), size) + text))
            for part in parts:
                self._write(part.view(np.uint8).data)
            text_size, size = LENGTHS.unpack(self._read(LENGTHS.size).data)
            return json.loads(self._read(text_size).tobytes()), self._read(size).view("<f8")
        except (BrokenPipeError, EOFError):
            raise EngineError(self._cause_of_death()) from None

    def _write(self, rest: memoryview) -> None:
        while rest:
            rest = rest[self.input.write(rest) :]

    def _read(self, size: int) -> NDArray[np.uint8]:
        buffer = np.empty(size, np.uint8)
        rest = buffer.data
        while rest:
            count = self.output.readinto(rest)
            if not count:
                raise EOFError
            rest = rest[count:]
        return buffer

    def _cause_of_death(self) -> str:
        status = self.process.wait()
        self.log.seek(0)
        lines = self.log.read().decode(errors="replace").splitlines()
        cause = next((line for line in lines if re.match(r"FATAL ERROR|\w*Error|\S*node: ", line)), None)
        ending = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
        return f"Node.js {ending} during the call: {cause or 'it gave no reason, so check that memory is not short'}"

    def stop(self) -> None:
        """Ends the process at once."""
        self.process.kill()
        self.process.wait()
        self.disown()

    def disown(self) -> None:
        """Closes our ends of the pipes, and never waits for the process or signals it again."""
        self.process.returncode = self.process.returncode or 0
        for file in (self.input, self.output, self.log):
            file.close()
