"""Figures of a fit in an AnnData object, in the manner of `scanpy.pl`. They need matplotlib."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from scipy import sparse

from . import tl
from ._annotations import KEY, coordinates, expression, obs_column, obsm_key, record_of
from ._errors import InputError
from ._node import Numbers

if TYPE_CHECKING:
    from anndata import AnnData
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

__all__ = ["lineages", "trends"]

UNKNOWN = "lightgrey"


def _literal(text: object) -> str:
    """Text that matplotlib will not read as mathematics."""
    return str(text).replace("$", r"\$")


def _palette(count: int) -> list[Any]:
    from matplotlib import colormaps

    if count > 20:
        return list(colormaps["turbo"](np.linspace(0, 1, count)))
    return [colormaps["tab10" if count <= 10 else "tab20"](k) for k in range(count)]


def _colour_values(adata: AnnData, name: str) -> pd.Series:
    if name in adata.obs or name not in adata.var_names:
        return obs_column(adata, name)
    matrix, _ = expression(adata, name, None, False)
    return pd.Series(np.asarray(matrix.toarray() if sparse.issparse(matrix) else matrix)[:, 0])


def _draw_cells(ax: Axes, adata: AnnData, xy: Numbers, name: str, style: dict[str, Any]) -> None:
    from matplotlib import colormaps
    from matplotlib.colors import to_rgba_array
    from matplotlib.lines import Line2D

    values = _colour_values(adata, name)
    style = {"s": min(20, 30_000 / len(xy)), "linewidths": 0, "rasterized": True} | style
    if values.dtype.kind in "iuf":
        scale = colormaps.get_cmap(style.pop("cmap", None)).with_extremes(bad=UNKNOWN)
        dots = ax.scatter(
            xy[:, 0], xy[:, 1], c=values.to_numpy(float, na_value=np.nan), cmap=scale, plotnonfinite=True, **style
        )
        ax.figure.colorbar(dots, ax=ax, label=_literal(name))
        return
    labels = pd.Categorical(values)
    count = len(labels.categories)
    own = list(adata.uns.get(f"{name}_colors", []))
    colours = own if len(own) == count else _palette(count)
    # A missing label has the code −1, and so the last colour.
    ax.scatter(xy[:, 0], xy[:, 1], c=to_rgba_array([*colours, UNKNOWN])[labels.codes], **style)
    marks = [Line2D([], [], color=colour, marker="o", linestyle="") for colour in colours]
    texts = [_literal(label) for label in labels.categories]
    place: dict[str, Any] = {"loc": "center left", "bbox_to_anchor": (1, 0.5), "ncols": 1 + count // 21}
    ax.legend(marks, texts, title=_literal(name), frameon=False, **place)


def _lines(adata: AnnData, basis: str, key: str) -> list[tuple[str, Numbers]]:
    """The named lines to draw: the fitted curves in their own coordinates, and in any others the lineages' smooths."""
    record = record_of(adata, key)
    if basis != record["use_rep"] or record["n_dims"] < 2:
        table = tl.embed(adata, basis, key=key)
        return [(name, line[["x1", "x2"]].to_numpy()) for name, line in table.groupby("lineage", sort=False)]
    model = tl.model(adata, key=key)
    paths: list[dict[str, Any]] = [{"name": "", "curve": curve} for curve in model.curves]
    paths = model.lineages() if len(record["lineages"]) else paths
    lines = [(path["name"], path["curve"]["vertices"][:, :2], path["curve"]["closed"]) for path in paths]
    return [(name, np.vstack([line, line[:1]]) if closed else line) for name, line, closed in lines]


def lineages(
    adata: AnnData,
    basis: str | None = None,
    *,
    color: str | None = None,
    key: str = KEY,
    ax: Axes | None = None,
    **style: Any,
) -> Axes:
    """Draws the cells in the first two columns of `obsm[basis]`, and each lineage, named at its tip.

    `basis` is by default the UMAP if there is one, and otherwise what was fitted. `color` is a column of `obs` or a
    gene, and by default the pseudotime. Further arguments go to `Axes.scatter`.
    """
    from matplotlib import pyplot

    record = record_of(adata, key)
    basis = obsm_key(adata, basis or ("X_umap" if "X_umap" in adata.obsm else record["use_rep"]))
    xy, lines = coordinates(adata, basis, 2), _lines(adata, basis, key)
    ax = ax or pyplot.subplots(layout="constrained")[1]
    _draw_cells(ax, adata, xy, color or f"{key}_pseudotime", style)
    box = {"boxstyle": "round,pad=0.2", "facecolor": "white", "edgecolor": "none", "alpha": 0.8}
    for name, line in lines:
        ax.plot(*line.T, color="black", linewidth=2)
        if len(record["lineages"]) > 1:
            ax.annotate(_literal(name), tuple(line[-1]), (0, 6), textcoords="offset points", ha="center", bbox=box)
    ax.margins(0.1)
    title = _literal(basis.removeprefix("X_").upper())
    ax.set(xlabel=f"{title} 1", ylabel=f"{title} 2")
    return ax


def trends(adata: AnnData, genes: Any, *, key: str = KEY, ncols: int = 3, **options: Any) -> Figure:
    """Draws a panel for each gene, with its trend and pointwise band on each lineage. Options go to `tl.trends`."""
    from matplotlib import pyplot
    from matplotlib.lines import Line2D

    genes = [genes] if isinstance(genes, str) else list(genes)
    if not all(isinstance(gene, str) for gene in genes) or ncols < 1:
        raise InputError("genes must be names, and ncols at least 1")
    options.setdefault("points", 101)
    table = tl.trends(adata, genes, key=key, **options)
    names = list(record_of(adata, key)["lineages"])
    colours = dict(zip(names, _palette(len(names)), strict=True))
    ncols = min(ncols, len(genes))
    nrows = -(-len(genes) // ncols)
    figure = pyplot.figure(figsize=(3 * ncols + 1.2, 2.5 * nrows), layout="constrained")
    for k, gene in enumerate(genes):
        ax = figure.add_subplot(nrows, ncols, k + 1, title=_literal(gene), xlabel="pseudotime")
        for _, trend in table[table["column"] == gene].iterrows():
            colour = colours[trend["lineage"]]
            ax.plot(trend["pseudotime"], trend["smooth"], color=colour)
            if "low" in trend:
                ax.fill_between(trend["pseudotime"], trend["low"], trend["high"], color=colour, alpha=0.2, linewidth=0)
    marks = [Line2D([], [], color=colour) for colour in colours.values()]
    figure.legend(marks, [_literal(name) for name in names], title="lineage", loc="outside right center", frameon=False)
    figure.supylabel("expression", fontsize="medium")
    return figure
