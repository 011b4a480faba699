"""Reads rows and options as a user of pandas means them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ._errors import InputError
from ._node import Numbers
from ._wire import Saved, label_text, to_doubles

# The options that take a column's name, or a value for each row.
PER_ROW = ("weights", "time", "rising", "passes", "labels")


def read_rows(data: Any) -> pd.DataFrame | Numbers:
    """A data frame as it is, and anything else as a matrix."""
    if isinstance(data, pd.DataFrame):
        return data
    if sparse.issparse(data):
        raise InputError("the rows to fit or project must be dense; use the principal components of a sparse matrix")
    if hasattr(data, "obsm"):
        raise InputError("for an AnnData object, use principal_curves.tl")
    rows = to_doubles(data)
    if rows.ndim != 2:
        raise InputError(f"expected an array of rows and columns; got the shape {rows.shape}")
    return rows


def index_of(rows: Any) -> pd.Index | None:
    return rows.index if isinstance(rows, pd.DataFrame | pd.Series) else None


def aligned(name: str, values: Any, index: pd.Index | None) -> Any:
    """A series or a data frame in the order of `index`. If either side has no index, rows pair by position."""
    own = index_of(values)
    if own is None or index is None or own.equals(index):
        return values
    if own.has_duplicates:
        raise InputError(f"{name} cannot be matched to the rows: its index repeats {own[own.duplicated()][0]!r}")
    positions = own.get_indexer(index)
    if (positions < 0).any():
        row = int(np.argmin(positions))
        raise InputError(f"row {row}: {name} lacks the index {index[row]!r}; give an array to pair by position", row)
    return values.iloc[positions]


def to_lists(value: Any) -> Any:
    """Short arrays, such as points and names, as the lists that the library expects."""
    if isinstance(value, Mapping):
        return {key: to_lists(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_lists(item) for item in value]
    return np.asarray(value).tolist() if hasattr(value, "__array__") else value


def _is_mask(value: Any) -> bool:
    return not isinstance(value, Mapping) and all(isinstance(x, bool | np.bool_) or x is pd.NA for x in value)


def _state(name: str, value: Any, rows: Any) -> Any:
    """A first or last state: a label, a mask of rows, `{"rows": positions}` or a point."""
    if pd.api.types.is_scalar(value):
        return label_text(value)
    if not _is_mask(value):
        return to_lists(value)
    mask = pd.Series(aligned(name, value, index_of(rows)), dtype="boolean").to_numpy(bool, na_value=False)
    if len(mask) != len(rows):
        raise InputError(f"{name} must have a value for each of the {len(rows)} rows; got {len(mask)}")
    return {"rows": np.flatnonzero(mask).tolist()}


def _column(value: Any, rows: Any) -> Any:
    """A frame's column by its label, which crosses as text even if it is a number."""
    is_label = isinstance(rows, pd.DataFrame) and pd.api.types.is_scalar(value) and value in rows.columns
    return str(value) if is_label else value


def _option(name: str, value: Any, rows: Any) -> Any:
    if hasattr(value, "__array__") and not hasattr(value, "dtype") and index_of(value) is None:
        value = np.asarray(value)
    is_list = pd.api.types.is_list_like(value) and not isinstance(value, Mapping)
    if name in PER_ROW:
        if is_list and np.ndim(value) != 1:
            raise InputError(f"{name} must have one value for each row; got the shape {np.shape(value)}")
        return pd.Series(aligned(name, value, index_of(rows))) if is_list else _column(value, rows)
    if name == "columns" and is_list:
        return [_column(column, rows) for column in value]
    if name == "from":
        return _state(name, value, rows)
    if name == "to":
        return [_state(name, state, rows) for state in (value if is_list and not _is_mask(value) else [value])]
    if name == "between" and is_list:
        return [label_text(label) for label in value]
    if name == "start" and is_list:
        return to_doubles(value)
    if name == "start" and hasattr(value, "saved"):
        return Saved(value.saved)
    return to_lists(value)


def read_options(options: Mapping[str, Any], rows: Any) -> dict[str, Any]:
    """The options that are not None. `from_` stands for `from`, which Python reserves."""
    given = {"from" if name == "from_" else name: value for name, value in options.items() if value is not None}
    return {name: _option(name, value, rows) for name, value in given.items()}
