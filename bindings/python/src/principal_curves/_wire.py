"""Converts Python's values to and from the forms in the engine's README."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from ._errors import InputError
from ._node import Numbers

NUMERIC = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}
# Every number crosses as a double. These fields of a result are counts or indices.
INTEGERS = {"ambiguous", "branch", "branches", "curves", "dominant", "far", "folds", "iterations", "lined_up", "nodes"}
INTEGERS |= {"replicates", "wild"}


@dataclass
class Saved:
    """A model as the engine takes it: its saved text, and any further fields of the fit."""

    text: str
    fields: Mapping[str, Any] = field(default_factory=dict)


def label_text(label: object) -> str:
    """A label as the library spells it, so that the cluster 1.0 and the cluster 1 are both "1"."""
    if isinstance(label, bool | np.bool_):
        return str(label).lower()
    return str(int(label)) if isinstance(label, float | np.floating) and label.is_integer() else str(label)


def with_nan(values: Any) -> Any:
    """An array with NaN for each missing or masked value."""
    array = np.asarray(values)
    if array.dtype.kind == "O":
        array = np.where(pd.isna(array), np.nan, array)
    return np.where(np.ma.getmaskarray(values), np.nan, array) if np.ma.isMaskedArray(values) else array


def to_doubles(values: Any) -> Numbers:
    """An array of doubles, with NaN for each missing value. An array of doubles is not copied."""
    try:
        array = np.asarray(with_nan(values))
    except ValueError:
        raise InputError("expected rows of equal length") from None
    if array.dtype.kind not in "biufO":
        raise InputError(f"expected real numbers; got an array of {array.dtype}")
    try:
        return array.astype("<f8", copy=False)
    except (TypeError, ValueError) as fault:
        raise InputError(f"expected real numbers; {fault}") from None


class Encoder:
    """Gives the JSON of values, and collects their numbers in `parts`."""

    def __init__(self) -> None:
        self.parts: list[Numbers] = []
        self.size = 0

    def encode(self, value: Any) -> Any:
        if value is None or value is pd.NA or value is pd.NaT:
            return None
        if isinstance(value, str):
            return value
        if isinstance(value, bool | np.bool_):
            return bool(value)
        if isinstance(value, Real):
            return {"type": "number", "at": self._place(np.array([value], "<f8"))}
        if isinstance(value, Saved):
            return {"type": "fit", "saved": value.text, "fields": self._fields(value.fields)}
        if isinstance(value, Mapping):
            return {"type": "object", "fields": self._fields(value)}
        if isinstance(value, pd.DataFrame):
            return self._table(value)
        if isinstance(value, pd.Series):
            return self._column(value)
        if isinstance(value, np.ndarray):
            return self._array(to_doubles(value))
        if isinstance(value, list | tuple | range):
            return [self.encode(item) for item in value]
        raise InputError(
            f"expected numbers, text, a list, a dict, an array or a data frame; got {type(value).__name__}"
        )

    def _place(self, numbers: Numbers) -> int:
        self.parts.append(np.ascontiguousarray(numbers).reshape(-1))
        self.size += numbers.size
        return self.size - numbers.size

    def _span(self, kind: str, values: Any) -> dict[str, Any]:
        return {"type": kind, "at": self._place(to_doubles(values)), "length": len(values)}

    def _fields(self, fields: Mapping[Any, Any]) -> dict[str, Any]:
        return {str(name): self.encode(value) for name, value in fields.items()}

    def _array(self, array: Numbers) -> dict[str, Any]:
        if array.ndim == 1:
            return self._span("vector", array)
        if array.ndim != 2:
            raise InputError(f"expected an array of rows and columns; got the shape {array.shape}")
        return {"type": "matrix", "at": self._place(array), "rows": array.shape[0], "columns": array.shape[1]}

    def _table(self, frame: pd.DataFrame) -> dict[str, Any]:
        names = pd.Index([str(name) for name in frame.columns])
        if names.has_duplicates:
            raise InputError(f'two columns have the name "{names[names.duplicated()][0]}"')
        return {"type": "table", "names": list(names), "columns": [self._column(c) for _, c in frame.items()]}

    def _column(self, column: pd.Series) -> Any:
        kind = pd.api.types.infer_dtype(column.dropna() if column.dtype == object else column)
        if kind in NUMERIC:
            return self._span("vector", column.to_numpy(float, na_value=np.nan))
        if kind == "boolean":
            return column.astype("boolean").to_numpy(object, na_value=None).tolist()
        if kind == "complex":
            raise InputError(f'expected real numbers; column "{column.name}" is complex')
        if kind == "period":
            return self._column(column.dt.to_timestamp())
        if kind in ("datetime64", "datetime", "date"):
            return self._column(pd.to_datetime(column, utc=True) - pd.Timestamp(0, unit="s", tz="UTC"))
        if kind in ("timedelta64", "timedelta"):
            return self._span("dates", pd.to_timedelta(column) / pd.Timedelta(milliseconds=1))
        if kind not in ("string", "categorical"):
            # Value by value, so that the library reports stray text among numbers and does not drop the column.
            values = column.astype(object).where(column.notna(), None)
            return self.encode([x if x is None or isinstance(x, Real) else str(x) for x in values])
        factor = pd.Categorical(column)
        codes = self._span("factor", np.where(factor.codes < 0, np.nan, factor.codes))
        return {**codes, "levels": [label_text(level) for level in factor.categories], "ordered": bool(factor.ordered)}


def decode(wire: Any, numbers: Numbers, name: str = "") -> Any:
    """A value of the engine, as dicts, lists, arrays and data frames. The arrays are views of `numbers`."""
    if isinstance(wire, list):
        return [decode(item, numbers) for item in wire]
    if not isinstance(wire, dict):
        return wire
    match wire["type"]:
        case "number":
            return (int if name in INTEGERS else float)(numbers[wire["at"]])
        case "vector":
            vector = numbers[wire["at"] :][: wire["length"]]
            return vector.astype(np.intp) if wire.get("integer") or name in INTEGERS else vector
        case "matrix":
            return numbers[wire["at"] :][: wire["rows"] * wire["columns"]].reshape(wire["rows"], wire["columns"])
        case "table":
            columns = {key: decode(c, numbers) for key, c in zip(wire["names"], wire["columns"], strict=True)}
            return pd.DataFrame({key: list(c) if np.ndim(c) == 2 else c for key, c in columns.items()})
        case _:
            return {key: decode(value, numbers, key) for key, value in wire["fields"].items()}
