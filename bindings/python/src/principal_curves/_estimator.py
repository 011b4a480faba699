"""The scikit-learn transformer."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import _check_feature_names_in, check_is_fitted, validate_data

from ._errors import InputError
from ._fitting import fit
from ._wire import with_nan


class PrincipalCurve(TransformerMixin, BaseEstimator):
    """Transforms each row to λ, its arc length along a principal curve, tree or network.

    The parameters are the options of `principal_curves.fit`, and None leaves one to the library. `method_options` is
    a dict of the method's own, such as `{"smoother": "lowess"}`. `weights`, `time`, `rising`, `passes` and `labels`
    name columns of a data frame; their values can be given to `fit` instead.

    Attributes
    ----------
    model_ : Fit
        The result, with the curves and each fitted row's distance and branch.
    n_features_in_, feature_names_in_
        The number of columns given to `fit`, and their names if they had any.
    """

    def __init__(
        self,
        method: str | None = None,
        *,
        method_options: dict[str, Any] | None = None,
        columns: Any = None,
        weights: Any = None,
        passes: Any = None,
        from_: Any = None,
        labels: Any = None,
        to: Any = None,
        time: Any = None,
        ends: Any = None,
        start: Any = None,
        scale: bool | str | None = None,
        geo: bool | str | None = None,
        periodic: Any = None,
        area: bool | None = None,
        rising: Any = None,
        monotone: bool | None = None,
        closed: bool | None = None,
        shape: str | None = None,
        width: float | None = None,
        crs: str | None = None,
        missing: str | None = None,
        seed: int | None = None,
        progress: bool | None = None,
    ) -> None:
        given = dict(locals())
        for name in PrincipalCurve._get_param_names():
            setattr(self, name, given[name])

    def fit(
        self,
        X: Any,
        y: Any = None,
        sample_weight: Any = None,
        *,
        labels: Any = None,
        time: Any = None,
        rising: Any = None,
        passes: Any = None,
    ) -> Self:
        """Fits the rows of `X`. `y` is not used, and the other arguments have a value for each row."""
        options = {name: getattr(self, name) for name in PrincipalCurve._get_param_names()}
        own = options.pop("method_options") or {}
        per_row = {"weights": sample_weight, "labels": labels, "time": time, "rising": rising, "passes": passes}
        for name, value in [*own.items(), *per_row.items()]:
            if value is not None and options.get(name) is not None:
                raise InputError(f"{name} is given twice: as a parameter, and to fit or in method_options")
            if value is not None:
                options[name] = value
        self.model_ = fit(self._validated(X, reset=True), **options)
        return self

    def transform(self, X: Any) -> Any:
        """Each row's λ, as one column: a data frame with the index of `X` if that is one, and otherwise an array."""
        check_is_fitted(self)
        options = {"missing": self._missing()}
        if self.model_.columns is None:
            options["columns"] = self.get_params()["columns"]
        place = self.model_.project(self._validated(X, reset=False), **options)[["lambda"]]
        return place if isinstance(X, pd.DataFrame) else place.to_numpy(copy=True)

    def get_feature_names_out(self, input_features: Any = None) -> Any:
        """The name of the one column that `transform` gives."""
        check_is_fitted(self)
        _check_feature_names_in(self, input_features)
        return np.array(["lambda"], object)

    def _missing(self) -> Any:
        return self.get_params(deep=False)["missing"]

    def _validated(self, X: Any, reset: bool) -> Any:
        """Applies scikit-learn's conventions on shapes and names. The library checks the values."""
        if not isinstance(X, pd.DataFrame):
            X = with_nan(X) if isinstance(X, np.ndarray) else X
            return validate_data(self, X, reset=reset, ensure_all_finite=False, ensure_min_samples=2 if reset else 1)
        # New rows need not have the columns that were not fitted, such as labels.
        if reset or len(self.model_.columns or ()) in (0, self.n_features_in_):
            validate_data(self, X, reset=reset, skip_check_array=True)
        return X

    def __sklearn_is_fitted__(self) -> bool:
        # By default any attribute that ends in an underscore counts, and `from_` does.
        return hasattr(self, "model_")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self._missing() in ("skip", "fit")
        return tags
