// Takes a sketch apart into fibres that cross without meeting.
import { flatPoints, sum } from "@principal-curves/core/internal";
import { Graph } from "../graph.js";
import { strandPaths } from "../strand-paths.js";
import { chordsOf } from "./along.js";
import { Field } from "./field.js";
import { distance, Vertex } from "./segment.js";
import { Sketch } from "./sketch.js";

/** The radius of a fibre, in σ. */
const RADIUS_SIGMAS = 2;
/** A sketch may leave a gap of this many radii where fibres cross, since the rows there are explained by others. */
const MAX_GAP = 15;
/** A segment is cut into pieces one radius long, but into at most this many. */
const MAX_PIECES = 200;

/** A sketch in which each fibre of another is a chain by itself, which shares no vertex with those that it crosses. */
export function separateStrands(given: Sketch): Sketch {
  const { field, medianVariance, segments } = given;
  const radius = RADIUS_SIGMAS * given.quantileOf(({ scale }) => scale, 0.5);
  const corners = new Map([...new Set(segments.flatMap(({ ends }) => ends))].map((vertex, k) => [vertex, k]));
  const places = [...corners.keys()].map(({ at }) => at);
  const paths = segments.map((segment) => {
    const count = Math.min(MAX_PIECES, Math.ceil(segment.length / radius));
    const inner = Array.from({ length: count - 1 }, (_, k) => places.push(segment.pointAt((k + 1) / count)) - 1);
    const [from, to] = segment.ends.map((end) => corners.get(end) as number);
    return [from, ...inner, to];
  });
  const graph = new Graph(flatPoints(Float64Array.from(places.flat()), field.points.dim));
  for (const path of paths) for (let k = 1; k < path.length; k++) graph.join(path[k - 1], path[k]);

  const sketch = new Sketch(new Field(field.rows, field.shares));
  const rate = sum(segments.map(({ mass }) => mass)) / sum(segments.map(({ length }) => length));
  for (const strand of strandPaths(
    graph,
    places.map(() => radius),
    MAX_GAP * radius,
  )) {
    const path = strand.map((v) => new Vertex(places[v].slice()));
    if (strand[0] === strand[strand.length - 1]) path[path.length - 1] = path[0];
    for (const [from, to] of chordsOf(path, () => radius / 8))
      sketch.add(path[from], path[to], rate * distance(path[from].at, path[to].at), medianVariance);
  }
  if (sketch.segments.length === 0) return given;
  sketch.relax(1);
  sketch.relax(3);
  return sketch;
}
