"""Runs a call on further columns, such as genes, a block at a time, so that a sparse matrix is never dense whole."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ._arguments import aligned, index_of, read_options
from ._engine import call
from ._errors import InputError
from ._progress import Progress
from ._wire import Saved, to_doubles

# Each block projects the rows again, so blocks are large: 128 MB.
BLOCK_VALUES = 2**24


def _read_columns(columns: Any, index: pd.Index | None) -> tuple[Any, Any]:
    """A matrix that can be sliced by column, and the names of its columns."""
    columns = aligned("columns", columns, index)
    if isinstance(columns, pd.Series):
        columns = columns.to_frame()
    if isinstance(columns, pd.DataFrame):
        return columns.iloc, columns.columns
    if sparse.issparse(columns):
        columns = columns.tocsc()
    elif not hasattr(columns, "shape"):
        columns = np.asarray(columns)
    if len(columns.shape) == 1:
        columns = columns[:, None]
    return columns, range(columns.shape[1])


def ranked_in_blocks(
    name: str,
    rank_by: str,
    model: Saved,
    rows: Any,
    index: pd.Index | None,
    columns: Any,
    *,
    names: Sequence[Any] | None = None,
    progress: bool | None = None,
    **options: Any,
) -> pd.DataFrame:
    """The tables of the call `name` for all blocks, by falling `rank_by`. `index` is that of the rows."""
    matrix, own_names = _read_columns(columns, index)
    labels, count = pd.Index(own_names if names is None else names), len(own_names)
    if count == 0 or len(labels) != count:
        raise InputError(f"expected at least one column, and a name for each; got {count} and {len(labels)} names")
    if index_of(options.get("weights")) is not None:
        options["weights"] = aligned("weights", options["weights"], index)
    given, width = read_options(options, rows), max(1, BLOCK_VALUES // max(1, len(rows)))
    tables = []
    with Progress(name, progress) as line:
        for first in range(0, count, width):
            block = matrix[:, first : first + width]
            try:
                table = call(
                    name, model, rows, to_doubles(block.toarray("C") if sparse.issparse(block) else block), given
                )
            except InputError as fault:
                # A fault at a column is in the block unless it is in the rows, which the first block has passed.
                if first == 0 or fault.column is None:
                    raise
                column = first + fault.column
                message = str(fault).replace(f"column {fault.column}", f"column {column}", 1)
                raise InputError(message, fault.row, column) from None
            tables.append(table.assign(column=labels[first + table["column"].to_numpy(int)]))
            line.show(min(1, (first + width) / count))
    return pd.concat(tables).sort_values(rank_by, ascending=False, kind="stable", ignore_index=True)
