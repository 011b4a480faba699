import matplotlib
import numpy as np
import pandas as pd
import pytest
from anndata import AnnData
from scipy import sparse

matplotlib.use("agg")


@pytest.fixture
def arc():
    """Three radians of the unit circle, in order, under an index that is not the position."""
    t = np.linspace(0, 3, 150)
    noise = np.random.default_rng(1).normal(0, 0.02, (150, 2))
    return pd.DataFrame({"x": np.cos(t), "y": np.sin(t)}, [f"r{i}" for i in range(150)]) + noise


@pytest.fixture
def cells():
    """A fork. The gene `rising` is the cell's age, `fate` rises on one arm only, and `silent` is 0."""
    random = np.random.default_rng(1)
    age, side = random.uniform(0, 2, 600), random.choice([-1, 1], 600)
    offset = side * np.maximum(age - 1, 0)
    pcs = np.c_[age, offset, 0 * age] + random.normal(0, 0.04, (600, 3))
    types = np.select([age < 0.3, age < 1.3, side > 0], ["_stem", "mid", "A/a"], "$B_{$")
    genes = np.c_[random.poisson(1, 600), 0 * age, np.maximum(offset, 0), age]
    return AnnData(
        sparse.csr_matrix(genes),
        obs=pd.DataFrame({"type": pd.Categorical(types), "age": age}, [f"cell{i}" for i in range(600)]),
        var=pd.DataFrame(index=["noise", "silent", "fate", "rising"]),
        obsm={"X_pca": pcs, "X_umap": 10 * pcs[:, [1, 0]]},
    )
