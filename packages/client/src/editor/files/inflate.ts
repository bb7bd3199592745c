import type { Compression } from "@surefoot/maps";
import { Decompress } from "fflate";
import { Decompress as DecompressZstd } from "fzstd";

/** Fed a little at a time, so that data which unpacks without end is stopped early. */
const MOUTHFUL_BYTES = 4096;

export function inflate(bytes: Uint8Array, compression: Compression, maxBytes: number): Uint8Array {
  const unpacked = new Uint8Array(maxBytes);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    if (length + piece.length <= maxBytes) unpacked.set(piece, length);
    length += piece.length;
  };
  const stream = compression === "zstd" ? new DecompressZstd(take) : new Decompress(take);
  try {
    for (let at = 0; at < bytes.length && length <= maxBytes; at += MOUTHFUL_BYTES) {
      stream.push(bytes.subarray(at, at + MOUTHFUL_BYTES), at + MOUTHFUL_BYTES >= bytes.length);
    }
  } catch (error) {
    throw new Error(`its ${compression} data is damaged (${(error as Error).message})`);
  }
  if (length > maxBytes) throw new Error(`it unpacks to more than the ${maxBytes} bytes of its size`);
  return unpacked.subarray(0, length);
}
