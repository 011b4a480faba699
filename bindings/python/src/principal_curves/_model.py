"""A fitted model, and what can be computed from it. These objects hold plain data, so they can be pickled."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ._arguments import aligned, index_of, read_options, read_rows
from ._blocks import ranked_in_blocks
from ._engine import call
from ._node import Numbers
from ._wire import Saved, to_doubles

PLACE = ("lambda", "distance", "branch")
# What the engine needs of a fit, beside its saved text.
FIT_FIELDS = (*PLACE, "converged", "iterations", "mean_squared_distance", "per_row")


def _curve_table(table: pd.DataFrame) -> pd.DataFrame:
    return table.astype({"branch": int}) if "branch" in table else table


def embedded_lineages(result: Saved, embedding: Any, options: dict[str, Any]) -> pd.DataFrame:
    """A row for each point of each lineage in an embedding of the fitted rows."""
    names = list(embedding.columns) if isinstance(embedding, pd.DataFrame) else None
    lines = call("embed_lineages", result, read_rows(to_doubles(embedding)), read_options(options, embedding))
    return lineage_table([(line["name"], line["pseudotime"], line["points"]) for line in lines], names)


def lineage_table(lines: list[tuple[str, Numbers, Numbers]], names: list[Any] | None) -> pd.DataFrame:
    """The columns `lineage` and `pseudotime`, and then the coordinates: `names`, or x1, x2 and so on."""
    tables = []
    for name, pseudotime, points in lines:
        coordinates = pd.DataFrame(points, columns=names or [f"x{j + 1}" for j in range(points.shape[1])])
        tables.append(pd.concat([pd.DataFrame({"lineage": name, "pseudotime": pseudotime}), coordinates], axis=1))
    return pd.concat(tables, ignore_index=True)


class Model:
    """A principal curve, tree or network. `fields` holds all of the library's result, with names in snake case."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        self.saved: str = fields["saved"]
        self.curves: list[dict[str, Any]] = fields["curves"]
        self.details: dict[str, Any] = fields["details"]
        self.columns: list[str] | None = fields.get("columns")

    def __repr__(self) -> str:
        method, length = self.fields["method"]["name"], sum(curve["length"] for curve in self.curves)
        return f"<{type(self).__name__}: method {method!r}, {len(self.curves)} curve(s), length {length:.4g}>"

    def _rows(self, data: Any, options: dict[str, Any]) -> Any:
        """A frame's columns are found by name, or if the model has no names, by position."""
        by_name = self.columns is not None or options.get("columns") is not None
        rows = read_rows(data)
        return rows if by_name else to_doubles(rows)

    def _on_rows(self, name: str, data: Any, options: dict[str, Any]) -> Any:
        return call(name, Saved(self.saved), self._rows(data, options), read_options(options, data))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the model, for `load` here, in R or in JavaScript, and for the command."""
        Path(path).write_text(self.saved, encoding="utf-8")

    def project(self, data: Any, **options: Any) -> pd.DataFrame:
        """Each row's `lambda`, `distance` and `branch`. The options are `columns` and `missing`."""
        projection = self._on_rows("project", data, options)
        return pd.DataFrame({name: projection[name] for name in PLACE}, index_of(data))

    def nearest_points(self, data: Any, **options: Any) -> pd.DataFrame:
        """The point of the curves that is nearest to each row. The options are those of `project`."""
        points = self._on_rows("project", data, options)["fitted"]
        return pd.DataFrame(points, index_of(data), self.columns)

    def curve_rows(self) -> pd.DataFrame:
        """The vertices of the curves, with their `lambda`, `branch` and `curvature`."""
        return _curve_table(call("curve_rows", Saved(self.saved)))

    def stations(self, spacing: float) -> pd.DataFrame:
        """Points of the curves at equal steps of λ."""
        return _curve_table(call("stations", Saved(self.saved), spacing))

    def lineages(self) -> list[dict[str, Any]]:
        """The `name`, `curve` and `branches` of each lineage. A single curve is one lineage."""
        return list(call("lineages_of", Saved(self.saved)))

    def project_lineages(self, data: Any, **options: Any) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Each row's pseudotime on each lineage, and its weight there. The options are those of `project`."""
        lineages = self._on_rows("project_lineages", data, options)
        pseudotime, weight = (
            pd.DataFrame({lineage["name"]: lineage[field] for lineage in lineages}, index_of(data))
            for field in ("pseudotime", "weight")
        )
        return pseudotime, weight

    def lineage_trends(self, data: Any, columns: Any, **options: Any) -> pd.DataFrame:
        """Smooths further `columns`, which may be sparse, along each lineage, ranked by the variance `explained`.

        `data` are the rows to project. Two data frames are paired by their index, and anything else by position.
        The options are `names`, `weights`, `smoother`, `points`, `level` and `progress`.
        """
        rows = self._rows(data, {})
        return ranked_in_blocks(
            "lineage_trends", "explained", Saved(self.saved), rows, index_of(data), columns, **options
        )

    def lineage_differences(self, data: Any, columns: Any, **options: Any) -> pd.DataFrame:
        """Ranks further `columns` by the gap between their trends on two lineages, in standard deviations.

        The arguments are as for `lineage_trends`, with `between` in place of `points` and `level`.
        """
        rows = self._rows(data, {})
        return ranked_in_blocks(
            "lineage_differences", "effect", Saved(self.saved), rows, index_of(data), columns, **options
        )


class Fit(Model):
    """A model with the results of the rows that were fitted."""

    def __init__(self, fields: dict[str, Any], index: pd.Index | None) -> None:
        super().__init__(fields)
        self.index = index
        self.lambda_: Numbers = fields["lambda"]
        self.uncertainty: dict[str, Any] | None = fields.get("uncertainty")

    @property
    def rows(self) -> pd.DataFrame:
        """Each row's `lambda`, `distance` and `branch`, and after a bootstrap `lambda_low` and `lambda_high`."""
        interval = {name: self.uncertainty[name] for name in ("lambda_low", "lambda_high")} if self.uncertainty else {}
        return pd.DataFrame({name: self.fields[name] for name in PLACE} | interval, self.index)

    def _result(self) -> Saved:
        return Saved(self.saved, {name: self.fields[name] for name in FIT_FIELDS})

    def fitted(self) -> pd.DataFrame:
        """Each fitted row's nearest point of the curves."""
        return pd.DataFrame(np.asarray(call("fitted", self._result())), self.index, self.columns)

    def summarise(self, data: Any, **options: Any) -> dict[str, Any]:
        """How good the fit of `data` is. Give the fit's `weights` and `width` too, if it had them."""
        data = aligned("data", data, self.index)
        return dict(call("summarise", self._result(), self._rows(data, {}), read_options(options, data)))

    def embed_lineages(self, embedding: Any, **options: Any) -> pd.DataFrame:
        """Each lineage as a line through other coordinates of the fitted rows. The option is `smoother`."""
        return embedded_lineages(self._result(), aligned("embedding", embedding, self.index), options)


def loads(text: str) -> Model:
    """A model from its `saved` text."""
    return Model(call("load", text))


def load(path: str | PathLike[str]) -> Model:
    """A model that was saved here, in R or in JavaScript, or by the command's `--save`."""
    return loads(Path(path).read_text(encoding="utf-8"))
