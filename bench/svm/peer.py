"""Fits LinearSVC to each problem of a JSON file. Prints the milliseconds of fitting, and the weights."""

import json
import sys
import time
import warnings

import numpy
from sklearn.svm import LinearSVC

warnings.simplefilter("ignore")
seconds = 0
weights = []
with open(sys.argv[1]) as file:
    problems = json.load(file)
for problem in problems:
    rows = numpy.array(problem["rows"])
    started = time.perf_counter()
    model = LinearSVC(C=1, random_state=1).fit(rows, problem["labels"])
    seconds += time.perf_counter() - started
    found = numpy.c_[model.coef_, model.intercept_]
    # For two classes it gives only the second's weights.
    weights.append((found if len(found) > 1 else numpy.r_[-found, found]).tolist())
print(json.dumps({"milliseconds": 1000 * seconds, "weights": weights}))
