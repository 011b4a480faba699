// Heuristics on column names.
import { InputError, show } from "../errors.js";

const INDEX_NAME = /^(id|idx|index|row|row[ _.]?(id|names?|num|number|no)|obs|no\.?|nr\.?|#|.*[ _.]id|\.\.\.1)$/i;
/** What pandas calls an index that has no name. */
const UNNAMED_INDEX = /^(Unnamed: 0|__index_level_\d+__$)/;
const [LONGITUDE, LATITUDE] = [/^(lon|long|lng|longitude)$/, /^(lat|latitude)$/];
/** Right ascension and declination, as catalogues name them: `ra`, `RA_deg`, `RAJ2000`, `DE_ICRS`. */
const SKY = ["ra|right[ _]?ascension", "dec?|decl|declination"].map(
  (axis) => new RegExp(`^_?(${axis})([ _.]?\\(?(j2000|icrs|deg|degrees)\\)?)*$`, "i"),
);
/** Words that may accompany `lon` or `lat` in the name of a coordinate. Others, as in `lat_acc`, make it ambiguous. */
const COORDINATE_QUALIFIER =
  /^(dd|deg|degrees?|dec|decimal|wgs|gps|geo|loc|location|pos|position|site|station|n|e|north|east)$/;

/** A list of names short enough for one line. */
export function listNames(names: readonly string[], maxCount = 12): string {
  return names.slice(0, maxCount).join(", ") + (names.length > maxCount ? ` and ${names.length - maxCount} more` : "");
}

/** The index of the fitted column that an option names. Throws if there is none. */
export function columnIndex(option: string, name: string, columns?: readonly string[]): number {
  if (columns?.includes(name)) return columns.indexOf(name);
  const known = columns ? `they are ${listNames(columns, 30)}` : "they have no names, so give a list";
  throw new InputError(`${option}: ${show(name)} is not among the fitted columns; ${known}`);
}

/** Whether a column has no name, or one that pandas gives to an index that has none. */
export const isUnnamed = (name: string): boolean => name === "" || UNNAMED_INDEX.test(name);

/** Whether a column is named like `id`. */
export const isIdName = (name: string): boolean => INDEX_NAME.test(name);

/** A name's words in lower case, without numbers and punctuation. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** The name that matches `axis` with the fewest other words, or undefined if there is a tie. */
function nameOfAxis(names: readonly string[], axis: RegExp): string | undefined {
  const [first, second] = names
    .filter((name) => /lon|lng|lat/i.test(name))
    .map((name) => ({ name, words: wordsOf(name) }))
    .filter(({ words }) => words.some((word) => axis.test(word)))
    .sort((a, b) => a.words.length - b.words.length);
  return first && first.words.length !== second?.words.length ? first.name : undefined;
}

/** The names of the right ascension and the declination among `names`, if both are there. */
export function findRaDec(names: readonly string[]): [string, string] | undefined {
  const [ra, dec] = SKY.map((axis) => names.find((name) => axis.test(name)));
  return ra !== undefined && dec !== undefined ? [ra, dec] : undefined;
}

/** The names of the longitude and the latitude, on the Earth or else the sky, among `names`, if it is clear which they are. */
export function findLonLat(names: readonly string[]): [string, string] | undefined {
  const [lon, lat] = [LONGITUDE, LATITUDE].map((axis) => nameOfAxis(names, axis));
  return lon !== undefined && lat !== undefined && lon !== lat ? [lon, lat] : findRaDec(names);
}

/** Whether a name found by {@link findLonLat} can only be a geographic coordinate. */
export function isUnambiguousLonLat(name: string): boolean {
  const words = wordsOf(name).filter((word) => !COORDINATE_QUALIFIER.test(word));
  return (
    SKY.some((axis) => axis.test(name)) || words.length === 1 || /^(longitude|latitude)$/.test(words[words.length - 1])
  );
}

/** Whether a column is named like a height above the sea. */
export function isElevationName(name: string): boolean {
  return /^(ele|elev|elevation|alt|altitude|height)([ _.(].*)?$/i.test(name);
}

/** `wanted`, with a number after each name that is already taken in any letter case. */
export function freshNames(taken: readonly string[], wanted: readonly string[]): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return wanted.map((name) => {
    let fresh = name;
    for (let k = 2; used.has(fresh.toLowerCase()); k++) fresh = `${name}_${k}`;
    used.add(fresh.toLowerCase());
    return fresh;
  });
}
