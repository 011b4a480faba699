"""Reads an AnnData object, and keeps a fit in it.

What belongs to a cell goes in `obs` or `obsm`, so it follows the cell when the object is subset or reordered.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy import sparse

from ._errors import InputError
from ._model import Fit
from ._node import Numbers
from ._wire import Saved, to_doubles

if TYPE_CHECKING:
    from anndata import AnnData

KEY = "curve"
# The suffix in `obs` of each field of the fit.
IN_OBS = {"lambda": "pseudotime", "distance": "distance", "branch": "branch"}
IN_UNS = ("converged", "iterations", "mean_squared_distance")


def _absent(place: str, name: object, known: Iterable[Any]) -> InputError:
    return InputError(f"{place} has no {name!r}; it has {', '.join(repr(k) for k in known if k) or 'nothing'}")


def obs_column(adata: AnnData, name: str) -> pd.Series:
    if name not in adata.obs:
        raise _absent("obs", name, adata.obs.columns)
    return adata.obs[name]


def obsm_key(adata: AnnData, name: str) -> str:
    """As in scanpy, "umap" stands for "X_umap"."""
    for key in (name, f"X_{name}"):
        if key in adata.obsm:
            return key
    raise _absent("obsm", name, adata.obsm)


def coordinates(adata: AnnData, name: str, n_dims: int | None = None) -> Numbers:
    values = adata.obsm[obsm_key(adata, name)]
    rows = to_doubles(values.toarray() if sparse.issparse(values) else values)
    if n_dims is not None and not 1 <= n_dims <= rows.shape[1]:
        raise InputError(f"obsm[{name!r}] has {rows.shape[1]} columns, so {n_dims} cannot be taken")
    return rows[:, :n_dims]


def expression(adata: AnnData, genes: Any, layer: str | None, use_raw: bool) -> tuple[Any, pd.Index]:
    """The matrix of some genes, sparse if it is stored so, and their names."""
    if use_raw and (layer is not None or adata.raw is None):
        raise InputError("use_raw needs adata.raw, and cannot go with layer")
    if layer is not None and layer not in adata.layers:
        raise _absent("layers", layer, adata.layers)
    source = adata.raw if use_raw else adata
    matrix, names = source.X if layer is None else adata.layers[layer], source.var_names
    if matrix is None:
        raise InputError("adata has no X; give a layer")
    if hasattr(matrix, "to_memory"):  # A sparse matrix on disk would be read whole for each block of columns.
        matrix = matrix.to_memory()
    if genes is None:
        return matrix, names
    wanted = pd.Index([genes] if isinstance(genes, str) else genes)
    if wanted.dtype == bool:
        wanted = names[wanted]
    if not wanted.isin(names).all():
        raise InputError(f"var_names has no {wanted[~wanted.isin(names)][0]!r}")
    positions = np.flatnonzero(names.isin(wanted))
    return matrix[:, positions], names[positions]


def record_of(adata: AnnData, key: str) -> dict[str, Any]:
    if "saved" not in adata.uns.get(key, ()):
        raise InputError(f"uns has no fit under {key!r}; run principal_curves.tl.fit first")
    return dict(adata.uns[key])


def fitted_rows(adata: AnnData, key: str) -> Numbers:
    record = record_of(adata, key)
    return coordinates(adata, record["use_rep"], int(record["n_dims"]))


def result_of(adata: AnnData, key: str) -> Saved:
    """The fit, for the cells that `adata` has now."""
    record = record_of(adata, key)
    fields = {name: obs_column(adata, f"{key}_{suffix}") for name, suffix in IN_OBS.items()}
    per_row = {name: obs_column(adata, f"{key}_{name}") for name in record["per_row"]}
    return Saved(record["saved"], fields | {name: record[name] for name in IN_UNS} | {"per_row": per_row})


def _erase(adata: AnnData, key: str) -> None:
    """Removes what an earlier fit wrote and the next may not."""
    if "saved" not in adata.uns.get(key, ()):
        return
    for suffix in ("sample_weight", *adata.uns[key]["per_row"]):
        if f"{key}_{suffix}" in adata.obs:
            del adata.obs[f"{key}_{suffix}"]
    for suffix in ("pseudotime", "weight"):
        adata.obsm.pop(f"{key}_{suffix}", None)


def write(adata: AnnData, key: str, use_rep: str, rows: Numbers, result: Fit, options: dict[str, Any]) -> None:
    """Writes a fit of `rows`. Lineages' names are values and never keys, since HDF5 reads a slash as a group."""
    fields = result.fields
    has_lineages = "lineages" in fields or len(result.curves) == 1
    tables = result.project_lineages(rows, missing=options.get("missing")) if has_lineages else ()
    record = {name: fields[name] for name in ("saved", *IN_UNS)} | {
        "use_rep": obsm_key(adata, use_rep),
        "n_dims": rows.shape[1],
        "lineages": list(tables[0].columns) if tables else [],
        "curves": result.curve_rows(),
        "per_row": list(fields["per_row"]),
    }
    _erase(adata, key)
    columns = {suffix: fields[name] for name, suffix in IN_OBS.items()} | fields["per_row"]
    if "weights" in options:
        columns["sample_weight"] = to_doubles(options["weights"])
    for suffix, values in columns.items():
        adata.obs[f"{key}_{suffix}"] = values
    for suffix, table in zip(("pseudotime", "weight"), tables, strict=False):
        adata.obsm[f"{key}_{suffix}"] = table.to_numpy(copy=True)
    adata.uns[key] = record
