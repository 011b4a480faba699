import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import principal_curves as pc

ROOT = Path(__file__).parents[3]


def test_lambda_on_a_line_is_the_distance_from_its_end():
    result = pc.fit([[0, 0], [3, 4], [6, 8], [9, 12]], method="line", from_=[9, 12])
    assert_allclose(result.lambda_, [15, 10, 5, 0], atol=1e-9)
    assert_allclose(result.project([[7, 1]]).iloc[0], [10, 5, 0], atol=1e-9)
    assert_allclose(result.nearest_points([[7, 1]]), [[3, 4]])
    assert_allclose(result.fitted().iloc[1], [3, 4])
    assert_allclose(result.stations(5)["lambda"][:3], [0, 5, 10])
    assert_allclose(result.curve_rows()["lambda"].iloc[-1], 15)


def test_layout_and_type_do_not_change_the_result(arc):
    rows = (arc * 1000).round().to_numpy()
    expected = pc.fit(rows).lambda_
    for same in (np.asfortranarray(rows), rows.astype(">f8"), rows.astype("i2"), rows.repeat(2, 1)[:, ::2]):
        assert_array_equal(pc.fit(same).lambda_, expected)
    assert_array_equal(pc.fit(pd.DataFrame(rows).astype("Int64")).lambda_, expected)


def test_a_frame_keeps_its_index_and_only_its_numbers_are_fitted(arc):
    dates = pd.date_range("2024", periods=150)
    frame = arc.assign(kind=pd.Categorical([1, 2] * 75), note="7", day=dates, age=dates - dates[0], flag=arc.x > 0)
    result = pc.fit(frame.assign(tags=[["a"]] * 150))
    assert result.columns == ["x", "y"]
    assert result.rows.index.equals(arc.index)
    pd.testing.assert_frame_equal(result.project(arc[["y", "x"]]), result.rows)


@pytest.mark.parametrize("gap, dtype", [(np.nan, float), (None, object), (pd.NA, "Float64"), (pd.NaT, object)])
def test_missing_values(arc, gap, dtype):
    frame = arc.astype(dtype)
    frame.iloc[3, 1] = gap
    with pytest.raises(pc.InputError, match='row 3, column "y"') as caught:
        pc.fit(frame)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.row, copy.column) == (3, 1)
    for rows in (frame, frame.to_numpy(), np.ma.array(arc.to_numpy(), mask=frame.isna().to_numpy())):
        assert np.flatnonzero(np.isnan(pc.fit(rows, missing="skip").lambda_)).tolist() == [3]


DAYS = pd.Series(pd.date_range("2024", periods=150)).mask(np.arange(150) == 5)
STAGES = pd.Categorical(np.repeat(["start", "middle", "end"], 50), ["start", "middle", "end"], ordered=True)


@pytest.mark.parametrize(
    "time",
    [DAYS, DAYS.dt.tz_localize("Asia/Tokyo"), DAYS.dt.date, DAYS.dt.to_period("D"), DAYS - DAYS[0], pd.Series(STAGES)],
)
def test_time_sets_the_direction(arc, time):
    forward = pc.fit(arc.assign(when=time.array), time="when").lambda_
    backward = pc.fit(arc, time=time.array[::-1]).lambda_
    assert forward[0] < 0.2 < 2.8 < forward[-1]
    assert backward[-1] < 0.2 < 2.8 < backward[0]


def test_a_series_is_matched_by_index(arc):
    weights = pd.Series(np.linspace(1, 9, 150), arc.index)
    assert_array_equal(pc.fit(arc, weights=weights[::-1]).lambda_, pc.fit(arc, weights=list(weights)).lambda_)
    with pytest.raises(pc.InputError, match="weights lacks the index 'r0'"):
        pc.fit(arc, weights=weights[1:])


@pytest.mark.parametrize("dtype", [int, float, "category", "Int64", str])
def test_clusters_may_be_numbers(arc, dtype):
    result = pc.fit(arc, labels=pd.Series(np.repeat([0, 1, 2], 50), arc.index).astype(dtype), from_=2, to=0)
    assert [lineage["name"] for lineage in result.lineages()] == ["0"]
    assert result.lambda_[-1] < result.lambda_[0]


def test_options_take_arrays_masks_and_models(arc):
    assert pc.fit(arc, from_=arc.x < -0.95, to=arc.x > 0.95).lambda_[-1] < 0.3
    assert pc.fit(arc, from_={"rows": np.arange(5)}).lambda_[0] < 0.3
    pinned = pc.fit(arc, columns=arc.columns, ends=np.array([[-1, 0.1], [1, 0]]))
    assert_allclose(pinned.curves[0]["vertices"][[0, -1]], [[-1, 0.1], [1, 0]], atol=1e-9)
    for start in (pinned, pinned.curves[0]["vertices"]):
        assert pc.fit(arc, method="hs", start=start).lambda_[0] > 2.8
    assert pc.fit(arc, method="hs", max_iterations=np.int64(1)).fields["iterations"] == 1


@pytest.mark.parametrize(
    "change, options, message",
    [
        (lambda f: f, {"smoothness": 1}, "smoothness"),
        (lambda f: f, {"time": "nothing"}, 'no column "nothing"'),
        (lambda f: f, {"seed": object()}, "got object"),
        (lambda f: f, {"from_": [True, False]}, "each of the 150 rows"),
        (lambda f: f.set_axis(["x", "x"], axis=1), {}, 'two columns have the name "x"'),
        (lambda f: f + 1j, {}, "complex"),
        (lambda f: [[1, 2], [3]], {}, "equal length"),
        (lambda f: f.assign(y=[0.5, "?", *f.y[2:]]), {}, 'row 1, column "y"'),
        (lambda f: f.x, {}, "rows and columns"),
        (lambda f: f[:0], {}, "rows|points"),
    ],
)
def test_bad_input(arc, change, options, message):
    with pytest.raises(pc.InputError, match=message):
        pc.fit(change(arc), **options)


def test_a_warning_points_at_the_caller():
    with pytest.warns(pc.FitWarning, match="trajectory") as caught:
        pc.fit(np.random.default_rng(1).normal(size=(400, 3)), from_={"rows": [0, 1, 2]})
    assert caught[0].filename == __file__


def test_summary_bootstrap_and_cross_validation(arc):
    result = pc.bootstrap(arc, method="hs", replicates=10)
    assert result.rows.eval("lambda_low <= `lambda` <= lambda_high").all()
    assert result.summarise(arc[::-1])["explained"] == result.summarise(arc)["explained"] > 0.99
    assert pc.cross_validate(arc, method="hs", folds=3)["beats_line"]


def test_progress(arc, capsys):
    pc.fit(arc)
    assert capsys.readouterr().err == ""
    pc.fit(arc, progress=True)
    assert "fit: 100%" in capsys.readouterr().err


def test_saved_models_cross_to_and_from_the_command(arc, tmp_path):
    def command(*arguments):
        program = ROOT / "packages/principal-curves/dist/bin.js"
        subprocess.run(["node", program, *arguments, "--out", "out.csv"], cwd=tmp_path, check=True, capture_output=True)
        return pd.read_csv(tmp_path / "out.csv", float_precision="round_trip")["lambda"]

    arc.to_csv(tmp_path / "arc.csv", index=False)
    theirs = command("fit", "arc.csv", "--save", "theirs.json")
    # The command prints ten digits.
    assert_allclose(pc.fit(arc).lambda_, theirs, rtol=1e-9)
    placed = command("project", "theirs.json", "arc.csv")
    assert_allclose(pc.load(tmp_path / "theirs.json").project(arc)["lambda"], placed, rtol=1e-9)
    ours = pc.fit(arc, method="hs")
    ours.save(tmp_path / "ours.json")
    assert_allclose(command("project", "ours.json", "arc.csv"), ours.project(arc)["lambda"], rtol=1e-9)
    assert_array_equal(pc.load(tmp_path / "ours.json").project(arc), ours.project(arc))


@pytest.mark.parametrize("page", ["bindings/python/README.md", "docs/from-python.md"])
def test_the_examples_run(page, tmp_path):
    code = "\n".join(re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S))
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
