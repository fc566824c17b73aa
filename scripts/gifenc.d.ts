// The part of gifenc that `picture.mjs` uses. The package has no types of its own.

declare module "gifenc" {
  type Palette = number[][];
  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Palette }): void;
    finish(): void;
    bytes(): Uint8Array;
  }
  const gifenc: {
    GIFEncoder(): Encoder;
    quantize(rgba: Uint8Array, colours: number): Palette;
    nearestColorIndex(palette: Palette, colour: number[]): number;
  };
  export default gifenc;
}
