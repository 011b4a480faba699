// The part of png-js that is used. It has no types of its own.
declare module "png-js" {
  export default class PNG {
    constructor(bytes: Uint8Array);
    width: number;
    height: number;
    bits: number;
    colorType: number;
    interlaceMethod: number;
    pixelBitlength: number;
    /** The pixels, still compressed. */
    imgData: Uint8Array;
    transparency: { grayscale?: number; rgb?: number[] };
    decodePixelsSync(): Uint8Array;
    unpackPaletteIndices(pixels: Uint8Array): Uint8Array;
    /** Writes the pixels as red, green, blue and opacity. */
    copyToImageData(into: Uint8Array, pixels: Uint8Array): void;
  }
}
