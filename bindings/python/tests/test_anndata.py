import anndata
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot
from numpy.testing import assert_allclose, assert_array_equal

import principal_curves as pc

FATES = ["$B_{$", "A/a"]


@pytest.fixture
def fitted(cells):
    yield pc.tl.fit(cells, labels="type", from_="_stem", copy=True)
    assert "curve" not in cells.uns
    pyplot.close("all")


def assert_same_trends(a, b):
    a, b = (table.sort_values(["column", "lineage"]) for table in (a, b))
    assert_array_equal(a["column"], b["column"])
    assert_allclose(np.stack(a["smooth"]), np.stack(b["smooth"]), atol=1e-6)


def test_pseudotime_follows_age_and_weights_follow_fate(fitted):
    names = fitted.uns["curve"]["lineages"]
    assert sorted(names) == FATES
    assert fitted.obs["curve_pseudotime"].corr(fitted.obs["age"]) > 0.98
    assert_allclose(fitted.obsm["curve_weight"].sum(1), 1)
    for k, name in enumerate(names):
        assert fitted.obsm["curve_weight"][fitted.obs["type"] == name, k].min() > 0.9


@pytest.mark.parametrize("backed", [None, "r"])
def test_it_survives_h5ad(fitted, tmp_path, backed):
    fitted.write_h5ad(tmp_path / "cells.h5ad")
    again = anndata.read_h5ad(tmp_path / "cells.h5ad", backed=backed)
    assert_same_trends(pc.tl.trends(again), pc.tl.trends(fitted))
    pd.testing.assert_frame_equal(pc.tl.embed(again), pc.tl.embed(fitted))
    pc.pl.lineages(again, color="fate")


def test_trends_and_differences_find_the_genes(fitted):
    trends = pc.tl.trends(fitted).set_index(["column", "lineage"])
    assert trends["explained"].is_monotonic_decreasing
    assert trends.loc["rising", "explained"].min() > 0.98
    assert trends.loc["noise", "explained"].max() < 0.1
    assert_allclose(trends.loc[("fate", "A/a"), "smooth"][[0, -1]], [0, 1], atol=0.1)
    assert pc.tl.differences(fitted, between=FATES).loc[0, ["column", "higher"]].tolist() == ["fate", "A/a"]


def test_blocks_change_nothing(fitted, monkeypatch):
    whole = pc.tl.trends(fitted)
    monkeypatch.setattr("principal_curves._blocks.BLOCK_VALUES", 3 * fitted.n_obs)
    assert_same_trends(pc.tl.trends(fitted), whole)
    assert pc.tl.differences(fitted)["effect"].is_monotonic_decreasing
    fitted.X[7, 3] = np.inf
    with pytest.raises(pc.InputError, match="row 7, column 3"):
        pc.tl.trends(fitted)


def test_cells_stay_paired(cells):
    pc.tl.fit(cells, from_=(cells.obs["type"] == "_stem")[::-1], weights=(1 + 9 * cells.obs["age"])[::-1])
    cells.raw, cells.layers["dense"] = cells.copy(), cells.X.toarray()
    expected = pc.tl.trends(cells)
    shuffled = cells[np.random.default_rng(1).permutation(600)]
    assert_same_trends(pc.tl.trends(shuffled), expected)
    assert_same_trends(pc.tl.trends(shuffled, layer="dense"), expected)
    assert_same_trends(pc.tl.trends(shuffled[:, :1], use_raw=True), expected)
    assert_same_trends(pc.tl.trends(shuffled, ["rising", "fate"]), expected.query("column in ['rising', 'fate']"))
    rows = pd.DataFrame(cells.obsm["X_pca"], cells.obs_names)
    weights = 1 + 9 * shuffled.obs["age"]
    assert_same_trends(pc.tl.model(cells).lineage_trends(rows, shuffled.to_df(), weights=weights), expected)


def test_the_embedding_is_that_of_the_fit_itself(fitted):
    result = pc.fit(fitted.obsm["X_pca"], labels=fitted.obs["type"], from_="_stem")
    pd.testing.assert_frame_equal(pc.tl.embed(fitted), result.embed_lineages(fitted.obsm["X_umap"]))


def test_a_network_leaves_no_earlier_lineages(fitted, tmp_path):
    pc.tl.fit(fitted, n_dims=2, method="graph")
    assert "curve_weight" not in fitted.obsm
    fitted.write_h5ad(tmp_path / "cells.h5ad")
    assert len(pc.pl.lineages(anndata.read_h5ad(tmp_path / "cells.h5ad"), "pca").lines) == 3


@pytest.mark.parametrize("basis, tip", [("umap", [10, 20]), ("pca", [2, 1])])
def test_lineages_are_drawn_to_their_tips_with_their_names_as_text(fitted, basis, tip):
    ax = pc.pl.lineages(fitted, basis, color="type")
    ax.figure.canvas.draw()
    assert len(ax.get_legend().get_texts()) == 4
    assert_allclose([abs(line.get_xydata()[-1]) for line in ax.lines], [tip, tip], rtol=0.15)


def test_trends_are_drawn_in_the_order_asked(fitted):
    figure = pc.pl.trends(fitted, ["rising", "fate"])
    figure.canvas.draw()
    assert [(ax.get_title(), len(ax.lines)) for ax in figure.axes] == [("rising", 2), ("fate", 2)]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda a: pc.tl.fit(a, "X_scvi"), "obsm has no 'X_scvi'"),
        (lambda a: pc.tl.fit(a, n_dims=9), "has 3 columns"),
        (lambda a: pc.tl.fit(a, labels="leiden"), "obs has no 'leiden'"),
        (lambda a: pc.tl.trends(a, key="other"), "no fit under 'other'"),
        (lambda a: pc.tl.trends(a, ["Ins1"]), "var_names has no 'Ins1'"),
        (lambda a: pc.tl.trends(a, use_raw=True), "needs adata.raw"),
        (lambda a: pc.tl.trends(a, df=3), "df"),
        (lambda a: pc.tl.embed(a, df=3), "df"),
    ],
)
def test_bad_input(fitted, call, message):
    with pytest.raises(pc.InputError, match=message):
        call(fitted)
