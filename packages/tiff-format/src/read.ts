// Reads the pixels of a TIFF image, and any GeoTIFF georeferencing.
import { InputError, LIMITS, type RandomAccess, type Raster } from "@principal-curves/core";
import { crsNamed, messageOf, showCount } from "@principal-curves/core/internal";
import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import { bitsOf, readSamples } from "./samples.js";

/** The bits of `NewSubfileType` that mark a page as a smaller copy of another, or as its transparency. */
const SECONDARY = 0b101;
/** Most secondary pages allowed. A file with more is treated as a stack, however they are marked. */
const MAX_PAGES = 50;
const [WHITE_IS_ZERO, YCBCR] = [0, 6];
const JPEG = 7;
/** GeoTIFF codes for a geographic model type, a user-defined reference system, and the PixelIsPoint raster type. */
const [GEOGRAPHIC, USER_DEFINED, PIXEL_IS_POINT] = [2, 32767, 2];

async function onlyPage(bytes: ArrayBuffer): Promise<GeoTIFFImage> {
  const file = await fromArrayBuffer(bytes);
  const first = await file.getImage();
  for (let [k, page] = [1, first]; page.fileDirectory.nextIFDByteOffset !== 0; k++) {
    page = await file.getImage(k);
    if (k > MAX_PAGES || !(Number(page.fileDirectory.getValue("NewSubfileType")) & SECONDARY))
      throw new InputError("it is a stack of several images; save one of them, or their projection");
  }
  return first;
}

function checkSize(image: GeoTIFFImage): void {
  if (Math.max(image.getWidth() * image.getHeight(), image.getTileWidth() * image.getTileHeight()) > LIMITS.grid)
    throw new InputError(`an image is limited to ${showCount(LIMITS.grid)} pixels`);
  if (image.getSamplesPerPixel() > 4)
    throw new InputError(`it has ${image.getSamplesPerPixel()} bands; save the one that is the mask`);
}

/** The georeferencing of a GeoTIFF: the first pixel's centre, the pixel size and the reference system. */
function mapOf(image: GeoTIFFImage): Raster["map"] {
  const { fileDirectory: tags } = image;
  const [scale, tie, matrix] = (["ModelPixelScale", "ModelTiepoint", "ModelTransformation"] as const).map((tag) =>
    tags.getValue(tag),
  );
  if (!matrix && !(scale && tie)) return undefined;
  if (matrix?.[1] || matrix?.[4]) throw new InputError("its map is rotated; warp it so that north is up");
  const steps = matrix ? [matrix[0], matrix[5]] : [Number(scale?.[0]), -Number(scale?.[1])];
  const corner = matrix
    ? [matrix[3], matrix[7]]
    : steps.map((step, j) => Number(tie?.[3 + j]) - step * Number(tie?.[j]));
  const keys = image.getGeoKeys() ?? {};
  const geographic = keys.GTModelTypeGeoKey === GEOGRAPHIC;
  const code = geographic ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const inset = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  return {
    origin: corner.map((at, j) => at + inset * steps[j]),
    steps,
    crs: code && code !== USER_DEFINED ? crsNamed(`EPSG:${code}`, geographic) : { geographic },
  };
}

async function rasterOf(image: GeoTIFFImage, file: ArrayBuffer): Promise<Raster> {
  const [width, height, samples] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  const colours = image.fileDirectory.getValue("PhotometricInterpretation");
  const all = await readSamples(image, file);
  // For YCbCr, as in JPEG, the mask is the luminance channel.
  const [data, channels] = colours === YCBCR ? [all.filter((_, k) => k % samples === 0), 1] : [all, samples];
  if (colours === WHITE_IS_ZERO && channels === 1 && image.getSampleFormat() === 1 && bitsOf(image) <= 32) {
    const white = 2 ** bitsOf(image) - 1;
    for (let k = 0; k < data.length; k++) data[k] = white - data[k];
  }
  const noData = image.getGDALNoData() ?? undefined;
  return {
    width,
    height,
    channels,
    data,
    noData: noData && data instanceof Float32Array ? Math.fround(noData) : noData,
    lossy: image.fileDirectory.getValue("Compression") === JPEG,
    map: mapOf(image),
  };
}

/** Reads a single-image TIFF file. The values of a palette image are its palette indices. */
export async function readTiff(bytes: RandomAccess): Promise<Raster> {
  try {
    const file = bytes.read(0, bytes.size).buffer as ArrayBuffer;
    const image = await onlyPage(file);
    checkSize(image);
    return await rasterOf(image, file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // The message of a TypeError or RangeError from geotiff.js would mean nothing to users.
    const detail =
      error instanceof TypeError || error instanceof RangeError ? "it is damaged or cut off" : messageOf(error);
    throw new InputError(`not a whole TIFF image: ${detail}`);
  }
}
