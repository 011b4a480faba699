"""Prints the seconds of the first default fit of the rows in a file of doubles, and the least of several fits.

Usage: python python-package.py FILE RUNS
"""

import sys
import timeit

import numpy as np
import principal_curves

rows = np.fromfile(sys.argv[1]).reshape(-1, 2)
times = timeit.repeat(lambda: principal_curves.fit(rows), repeat=int(sys.argv[2]), number=1)
print(times[0], min(times))
