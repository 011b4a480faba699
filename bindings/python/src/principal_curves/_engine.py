"""Calls the library. Each Python process has one Node process, which its threads use in turn."""

import atexit
import os
import threading
from typing import Any

from ._errors import to_exception
from ._node import Node, Numbers
from ._progress import Progress
from ._wire import Encoder, decode

_lock = threading.Lock()
_node: Node | None = None


def call(name: str, *arguments: object, progress: Progress | None = None) -> Any:
    """The value of one of the engine's calls."""
    encoder = Encoder()
    request = {"call": name, "arguments": [encoder.encode(argument) for argument in arguments], "base": 0}
    with _lock:
        try:
            reply, numbers = _run(request, encoder.parts, progress)
        except BaseException:
            # Half a message may be left in a pipe. The engine keeps no state, so the next call starts another.
            _stop()
            raise
    if "error" in reply:
        raise to_exception(reply["error"])
    return decode(reply["value"], numbers)


def _run(request: object, parts: list[Numbers], progress: Progress | None) -> tuple[dict[str, Any], Numbers]:
    global _node
    if _node and _node.process.poll() is not None:
        _stop()
    node = _node = _node or Node()
    reply, numbers = node.exchange(request, parts)
    while "progress" in reply:
        if progress:
            progress.show(reply["progress"])
        reply, numbers = node.exchange({})
    return reply, numbers


@atexit.register
def _stop() -> None:
    global _node
    node, _node = _node, None
    if node:
        node.stop()


def _after_fork() -> None:
    """Leaves the parent its process, and replaces the lock, which another of its threads may hold."""
    global _lock, _node
    if _node:
        _node.disown()
    _lock, _node = threading.Lock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
