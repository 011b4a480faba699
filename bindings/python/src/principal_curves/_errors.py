"""The package's exceptions and its warning."""

from typing import Any


class InputError(ValueError):
    """A fault in the data or the options. `row` and `column` are its position, counted from 0, if it has one."""

    def __init__(self, message: str, row: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.row = row
        self.column = column


class EngineError(RuntimeError):
    """Node.js is missing or has stopped, or a method failed."""


class FitWarning(UserWarning):
    """A reason to doubt a fit, such as data that contradict the root."""


def to_exception(error: dict[str, Any]) -> Exception:
    """The exception for an error of the engine."""
    if error["name"] == "InputError":
        return InputError(error["message"], error.get("row"), error.get("column"))
    return (MemoryError if error["name"] == "MemoryError" else EngineError)(error["message"])
