"""Times the default fit of a million rows by two columns, from Python and in Node, each in fresh processes."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

PYTHON = """
import sys, time, numpy, pandas, principal_curves
rows = numpy.fromfile(sys.argv[1]).reshape(-1, 2)
rows = pandas.DataFrame(rows, columns=["x", "y"]) if sys.argv[2] == "frame" else rows
began = time.perf_counter()
principal_curves.fit(rows)
print(time.perf_counter() - began)
"""
NODE = """
import { readFileSync } from "node:fs";
import { fit } from "principal-curves";
const data = new Float64Array(readFileSync(process.argv[1]).buffer);
const began = performance.now();
fit({ data, n: data.length / 2, dim: 2 });
console.log((performance.now() - began) / 1000);
"""
ROWS, RUNS = 1_000_000, 5

random = np.random.default_rng(1)
t = random.uniform(0, 3, ROWS)
with tempfile.TemporaryDirectory() as folder:
    path = f"{folder}/rows"
    (np.c_[np.cos(t), np.sin(t)] + random.normal(0, 0.05, (ROWS, 2))).tofile(path)
    commands = {
        "Node": ["node", "--input-type=module", "-e", NODE, path],
        "array": [sys.executable, "-c", PYTHON, path, "array"],
        "data frame": [sys.executable, "-c", PYTHON, path, "frame"],
    }
    library = Path(__file__).parents[2] / "packages/principal-curves"
    runs = [[float(subprocess.check_output(c, cwd=library)) for c in commands.values()] for _ in range(RUNS)]
medians = [statistics.median(times) for times in zip(*runs, strict=True)]
for name, seconds in zip(commands, medians, strict=True):
    print(f"{name}: {seconds:.2f} s, {seconds / medians[0]:.2f} times Node's")
