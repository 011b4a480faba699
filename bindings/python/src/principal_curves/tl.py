"""Tools for AnnData objects, in the manner of `scanpy.tl`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pandas as pd

from . import _fitting
from ._annotations import KEY, coordinates, expression, fitted_rows, obs_column, record_of, result_of, write
from ._arguments import PER_ROW, read_options
from ._model import Model, embedded_lineages, loads

if TYPE_CHECKING:
    from anndata import AnnData

__all__ = ["differences", "embed", "fit", "model", "trends"]


def fit(
    adata: AnnData,
    use_rep: str = "X_pca",
    *,
    n_dims: int | None = None,
    key_added: str = KEY,
    copy: bool = False,
    progress: bool | None = None,
    **options: Any,
) -> AnnData | None:
    """Fits the first `n_dims` columns of `obsm[use_rep]`, and writes the result to `adata`, or to a copy.

    The options are those of `principal_curves.fit`. `labels`, `time`, `weights`, `rising` and `passes` may name
    columns of `obs`. `from_` and each of `to` may be a label or a mask of cells.

    With the default `key_added`, it writes:

    - `obs["curve_pseudotime"]`, `obs["curve_distance"]` and `obs["curve_branch"]`.
    - `obsm["curve_pseudotime"]` and `obsm["curve_weight"]`, with a column for each lineage.
    - `uns["curve"]`, with the names of the `lineages`, the vertices of the `curves` and the `saved` model.
    """
    if options.get("columns") is not None:
        raise TypeError("tl.fit takes use_rep and n_dims in place of columns")
    rows = coordinates(adata, use_rep, n_dims)
    named = {name: obs_column(adata, options[name]) for name in PER_ROW if isinstance(options.get(name), str)}
    # Series and masks are matched to the cells by name here, since the rows that are fitted have no index.
    given = read_options(options | named, pd.DataFrame(index=adata.obs_names))
    result = _fitting.fit(rows, progress=progress, **given)
    adata = adata.copy() if copy else adata
    write(adata, key_added, use_rep, rows, result, given)
    return adata if copy else None


def model(adata: AnnData, *, key: str = KEY) -> Model:
    """The model that `fit` wrote, with which to project other cells or to save it."""
    return loads(record_of(adata, key)["saved"])


def embed(adata: AnnData, basis: str = "X_umap", *, key: str = KEY, **options: Any) -> pd.DataFrame:
    """Each lineage as a line through `obsm[basis]`: its name, the pseudotime, and the coordinates x1, x2 and so on."""
    return embedded_lineages(result_of(adata, key), coordinates(adata, basis), options)


def _along(
    adata: AnnData, key: str, genes: Any, layer: str | None, use_raw: bool, options: dict[str, Any]
) -> tuple[tuple[Any, Any], dict[str, Any]]:
    """The arguments of a model's trends or differences. Rows and genes come from one object, so cells are paired."""
    matrix, names = expression(adata, genes, layer, use_raw)
    weights = options.get("weights")
    if weights is None:
        weights = adata.obs.get(f"{key}_sample_weight")
    elif isinstance(weights, str):
        weights = obs_column(adata, weights)
    rows = pd.DataFrame(fitted_rows(adata, key), adata.obs_names, copy=False)
    return (rows, matrix), {"names": names} | options | {"weights": weights}


def trends(
    adata: AnnData,
    genes: Any = None,
    *,
    key: str = KEY,
    layer: str | None = None,
    use_raw: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """Smooths `genes`, by default all, along each lineage, ranked by the variance `explained`.

    They are read from `X`, a `layer` or `raw`, a block at a time. The options are those of `Model.lineage_trends`.
    """
    arguments, options = _along(adata, key, genes, layer, use_raw, options)
    return model(adata, key=key).lineage_trends(*arguments, **options)


def differences(
    adata: AnnData,
    genes: Any = None,
    *,
    key: str = KEY,
    layer: str | None = None,
    use_raw: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """Ranks `genes` by the gap between their trends on the two lineages in `between`. They are read as by `trends`."""
    arguments, options = _along(adata, key, genes, layer, use_raw, options)
    return model(adata, key=key).lineage_differences(*arguments, **options)
