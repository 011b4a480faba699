// Infers from column names whether they are the axes of one space, or different quantities.
import { wordsOf } from "@principal-curves/core/internal";

/** Words for the axes of a plane, and for a third one. */
const HORIZONTAL = /^([xyuv]|lon|long|lng|longitude|lat|latitude|east|easting|north|northing|row|col|column|ra|dec)$/;
const VERTICAL = /^([zw]|ele|elev|elevation|alt|altitude|height|depth|up|slice)$/;
/** A word that may be run together with an axis, as in `xcoord` and `posx`. */
const JOINED = /^(pos|position|coord|coordinate|loc|utm)(?=[xyz]$)|(?<=^[xyz])(pos|position|coord|coordinate|loc|utm)$/;
/** The stems of the axes that a reduction of dimension gives. */
const COMPONENT = /(^| )(pcs?|pca|umap|t ?sne|dc|diffmap|phate|n?mds|ica?|comp|component|dim|axis|latent)$/;

function areAxes(names: string[][]): boolean {
  const axes = names.map((words) =>
    words.map((word) => word.replace(JOINED, "")).filter((word) => HORIZONTAL.test(word) || VERTICAL.test(word)),
  );
  const isPlane =
    axes.filter((parts) => parts.some((word) => HORIZONTAL.test(word))).length >= Math.min(2, names.length);
  return isPlane && axes.every((parts) => parts.length > 0) && new Set(axes.map(String)).size === names.length;
}

/**
 * Whether columns are named as coordinates, such as `x, y`, `lon, lat` and `PC1, PC2`, or as different measures. Other
 * names that differ only in a number, such as `V1, V2` and `week1, week2`, say no more than none at all.
 */
export function readNames(names: readonly string[] = []): "coordinates" | "measures" | undefined {
  const words = names.map(wordsOf);
  const stems = new Set(words.map((parts) => parts.join(" ")));
  if (stems.size <= 1) return COMPONENT.test([...stems].join()) ? "coordinates" : undefined;
  return areAxes(words) ? "coordinates" : "measures";
}
