export type Compression = "zlib" | "gzip" | "zstd";

export interface ImageSize {
  width: number;
  height: number;
}

export interface DecodedImage extends ImageSize {
  /** Four bytes a pixel: red, green, blue, alpha. */
  data: Uint8Array;
}

/** All that reading a map needs from outside. A failure's message is a cause that can follow a file's name. */
export interface MapSource {
  read(path: string): Promise<Uint8Array>;
  /** The names of the files in a folder. */
  list(folder: string): Promise<string[]>;
  /** Throws rather than produce more than `maxBytes`. */
  inflate(bytes: Uint8Array, compression: Compression, maxBytes: number): Uint8Array;
  /** Reads the header alone. */
  measureImage(bytes: Uint8Array): ImageSize;
  decodeImage(bytes: Uint8Array): Promise<DecodedImage>;
}
