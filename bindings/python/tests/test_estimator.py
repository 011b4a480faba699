import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import estimator_checks

import principal_curves as pc

EXCEPTIONS = {
    "check_estimators_nan_inf": 'the error says "Infinity", and the check looks for "inf"',
    "check_all_zero_sample_weights_error": 'the error says "0", and the check looks for "zero"',
    "check_sample_weight_equivalence_on_dense_data": "repeated rows change the smoothness that is chosen",
}


@estimator_checks.parametrize_with_checks([pc.PrincipalCurve()], expected_failed_checks=lambda _: EXCEPTIONS)
def test_estimator_checks(estimator, check):
    check(estimator)


@pytest.mark.filterwarnings("ignore:X .* feature names")
@pytest.mark.parametrize(
    "name",
    [
        "check_dataframe_column_names_consistency",
        "check_transformer_get_feature_names_out",
        "check_transformer_get_feature_names_out_pandas",
        "check_set_output_transform",
        "check_set_output_transform_pandas",
    ],
)
def test_checks_of_data_frames(name):
    getattr(estimator_checks, name)("PrincipalCurve", pc.PrincipalCurve())


def test_the_parameters_are_the_options_of_the_library():
    parameters = pc.PrincipalCurve().get_params()
    assert {name.rstrip("_") for name in parameters} == {*pc.describe()["options"], "method_options", "progress"}
    assert set(parameters.values()) == {None}


def test_it_keeps_the_index_and_can_be_pickled(arc):
    curve = pc.PrincipalCurve(time="step").fit(arc.assign(step=np.arange(150)))
    placed = pickle.loads(pickle.dumps(curve)).transform(arc)
    pd.testing.assert_frame_equal(placed, curve.model_.rows[["lambda"]])
    assert_allclose(placed["lambda"], np.linspace(0, 3, 150), atol=0.15)


def test_values_for_each_row_pass_through_a_pipeline(arc):
    pipeline = make_pipeline(StandardScaler(), pc.PrincipalCurve("hs", method_options={"max_iterations": 2}))
    for sign in (1, -1):
        placed = pipeline.fit_transform(arc, principalcurve__time=sign * np.arange(150))
        assert sign * (placed[-1, 0] - placed[0, 0]) > 0
    assert pipeline[-1].model_.fields["iterations"] <= 2


def test_columns_and_missing_apply_to_transform(arc):
    rows = np.c_[np.zeros(150), arc]
    rows[4, 1] = np.nan
    curve = pc.PrincipalCurve(columns=[1, 2], missing="skip")
    assert_array_equal(curve.fit_transform(rows)[:, 0], curve.model_.lambda_)


def test_at_a_fixed_smoothness_a_weight_repeats_a_row(arc):
    counts = np.tile([1, 3, 0], 50)
    curve = pc.PrincipalCurve("line", from_=[1, 0])
    weighted = np.diff(curve.fit(arc, sample_weight=counts).transform(arc[counts > 0]), axis=0)
    assert_allclose(np.diff(curve.fit(arc.loc[arc.index.repeat(counts)]).transform(arc[counts > 0]), axis=0), weighted)


def test_misuse(arc):
    with pytest.raises(ValueError, match="weights are all 0"):
        pc.PrincipalCurve().fit(arc, sample_weight=np.zeros(150))
    for value, text in [(np.inf, "Infinity"), (pd.NA, "NaN")]:
        with pytest.raises(ValueError, match=f"row 1, column 0.*{text}"):
            pc.PrincipalCurve().fit(arc.to_numpy()).transform(np.array([[0, 1], [value, 1]]))
    with pytest.raises(NotFittedError):
        pc.PrincipalCurve().transform(arc)
    with pytest.raises(pc.InputError, match="weights is given twice"):
        pc.PrincipalCurve(weights="x").fit(arc, sample_weight=np.ones(150))
