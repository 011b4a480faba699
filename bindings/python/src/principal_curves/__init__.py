"""Principal curves, trees and networks for NumPy, pandas, scikit-learn and AnnData."""

from . import pl, tl
from ._errors import EngineError, FitWarning, InputError
from ._estimator import PrincipalCurve
from ._fitting import bootstrap, cross_validate, describe, fit
from ._model import Fit, Model, load, loads

__all__ = [
    "EngineError",
    "Fit",
    "FitWarning",
    "InputError",
    "Model",
    "PrincipalCurve",
    "bootstrap",
    "cross_validate",
    "describe",
    "fit",
    "load",
    "loads",
    "pl",
    "tl",
]
