// What the names of columns say about them.

const INDEX_NAME = /^(id|idx|index|row|row[ _.]?(id|names?|num|number|no)|obs|no\.?|nr\.?|#|.*[ _.]id|\.\.\.1)$/i;
/** What pandas calls an index that has no name. */
const UNNAMED_INDEX = /^(Unnamed: 0|__index_level_\d+__$)/;
const LONGITUDE = /^(.*[ _.])?(lon|long|lng|longitude)([ _.(].*)?$/i;
const LATITUDE = /^(.*[ _.])?(lat|latitude)([ _.(].*)?$/i;

/** A list of names short enough for one line. */
export function listNames(names: readonly string[], most = 12): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** Whether a column is a row index: it is unnamed, or it is named like `id` and its values count up. */
export function isIndexName(name: string, countsUp: boolean): boolean {
  return name === "" || UNNAMED_INDEX.test(name) || (countsUp && INDEX_NAME.test(name));
}

/** The names of the longitude and the latitude among `names`, if each is there just once. */
export function findLonLat(names: readonly string[]): [string, string] | undefined {
  const [lon, lat] = [LONGITUDE, LATITUDE].map((pattern) => names.filter((name) => pattern.test(name)));
  return lon.length === 1 && lat.length === 1 ? [lon[0], lat[0]] : undefined;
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
