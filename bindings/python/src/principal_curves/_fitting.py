"""The functions that fit."""

import warnings
from pathlib import Path
from typing import Any

from ._arguments import index_of, read_options, read_rows
from ._engine import call
from ._errors import FitWarning
from ._model import Fit
from ._progress import Progress


def _fit(name: str, data: Any, options: dict[str, Any], progress: bool | None) -> Fit:
    rows = read_rows(data)
    with Progress(name, progress) as line:
        result = Fit(call(name, rows, read_options(options, rows), progress=line), index_of(rows))
    for message in result.details.get("warnings", []):
        warnings.warn(message, FitWarning, skip_file_prefixes=(str(Path(__file__).parent),))
    return result


def fit(data: Any, *, progress: bool | None = None, **options: Any) -> Fit:
    """Fits a principal curve, tree or network to the rows of an array or a data frame.

    `options` are those of the fit and of its `method`, which `describe` lists. `progress` shows a line of progress:
    by default after two seconds, in a terminal or a notebook.
    """
    return _fit("fit", data, options, progress)


def bootstrap(data: Any, *, progress: bool | None = None, **options: Any) -> Fit:
    """Fits, and adds `uncertainty`: a pointwise band for the curve, and an interval for each row's λ.

    It takes the options of `fit`, the number of `replicates` and the `level`.
    """
    return _fit("bootstrap", data, options, progress)


def cross_validate(data: Any, *, progress: bool | None = None, **options: Any) -> dict[str, Any]:
    """The mean distance of held-out rows from the fit, and from the principal line.

    It takes the options of `fit`, and the number of `folds`.
    """
    rows = read_rows(data)
    with Progress("cross_validate", progress) as line:
        return dict(call("cross_validate", rows, read_options(options, rows), progress=line))


def describe() -> dict[str, Any]:
    """The names of a fit's `options`, and the `methods` and `smoothers` with their own options and defaults."""
    return dict(call("describe"))
