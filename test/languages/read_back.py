import json
import os

import pandas as pd
import pyarrow.parquet as pq

files = os.environ["FILES"]
before, after = pq.read_table(f"{files}/types.parquet"), pq.read_table("types.parquet")
indices = [pd.read_parquet(path).index for path in (f"{files}/pandas.parquet", "pandas.parquet.parquet")]
print(json.dumps({
    "unchanged": [after.select(before.column_names).equals(before), indices[0].equals(indices[1])],
    "missing": after["lambda"].null_count,
    "lambda": [pq.read_table(f"{name}.parquet")["lambda"].to_pylist() for name in ("pandas.parquet", "cells.h5ad", "cells.csv")],
}))
