# Follows the samples of the page for Python.
import os

cells = pd.read_csv(f"{os.environ['FILES']}/cells.csv", index_col="cell")
lambda_of = lambda *args, **flags: fit_curve(*args, **flags)[0]["lambda"]
assert lambda_of(cells).index.equals(cells.index)
try:
    fit_curve(cells, time="nothing")
except ValueError as fault:
    error = str(fault)
print(json.dumps({
    "matrix": lambda_of(cells.iloc[:, 1:].to_numpy(), scale=False).tolist(),
    "frame": lambda_of(cells).tolist(),
    "anndata": lambda_of(anndata.read_h5ad(f"{os.environ['FILES']}/cells.h5ad")).tolist(),
    "gaps": lambda_of(pd.DataFrame({"note": ["# it's", None, "a,b"], "x": [0, None, 3], "y": [0, None, 4]})).isna().tolist(),
    "error": error,
}))
