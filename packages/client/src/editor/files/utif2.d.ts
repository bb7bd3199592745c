/** The package's own types would bring Node's into the browser's code. */
declare module "utif2" {
  interface Page {
    width: number;
    height: number;
    data: Uint8Array;
    [tag: `t${number}`]: unknown;
  }
  const tiff: {
    decode(file: ArrayBuffer): Page[];
    decodeImage(file: ArrayBuffer, page: Page): void;
    toRGBA8(page: Page): Uint8Array;
  };
  export default tiff;
}
