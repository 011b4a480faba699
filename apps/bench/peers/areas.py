"""Prints the seconds that pygeoops or scikit-image takes over the lakes or the mask in a JSON file."""

import json
import sys
import time

import numpy
import pygeoops
import scipy.ndimage
import shapely.geometry
import skimage.morphology

kind, size, path = sys.argv[1:]
with open(path) as file:
    given = json.load(file)

if kind == "lakes":
    shapes = [shapely.geometry.shape(feature["geometry"]) for feature in given]
    start = time.perf_counter()
    lines = [pygeoops.centerline(shape) for shape in shapes]
else:
    mask = numpy.zeros((int(size), int(size)), bool)
    mask[given[1::2], given[0::2]] = True
    start = time.perf_counter()
    widths = scipy.ndimage.distance_transform_edt(mask)[skimage.morphology.skeletonize(mask)]
print(time.perf_counter() - start)
