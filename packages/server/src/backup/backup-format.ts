import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { TABLE_NAMES, type Tables } from "../storage/tables.ts";

/*
 * A backup is lines of JSON in gzip, whose length and checksum show any truncation or damage. The first line is the
 * header, and each further one a page of one table's rows.
 */
const FORMAT = "surefoot-backup";
/** Above the largest row that a server stores. */
const LONGEST_LINE_BYTES = 256 * 2 ** 20;
const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 10;

const headerSchema = z.object({ format: z.literal(FORMAT), migration: z.string(), takenAt: z.iso.datetime() });
const pageSchema = z.object({
  table: z.enum(TABLE_NAMES),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
});

export type Header = Omit<z.infer<typeof headerSchema>, "format">;

export interface Page {
  table: keyof Tables;
  rows: Record<string, unknown>[];
}

/** Takes the next bytes of a backup. */
export type Output = (bytes: Buffer) => Promise<void>;

/** A fault of the backup or of where it lies, as opposed to one of the store. */
export class BackupFault extends Error {}

const encoded = (value: unknown): unknown =>
  value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
const decoded = (value: unknown): unknown =>
  value instanceof Object && "base64" in value ? Buffer.from(String(value.base64), "base64") : value;

export async function writeBackup(header: Header, pages: AsyncIterable<Page>, output: Output): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: FORMAT, ...header })}\n`;
    for await (const { table, rows } of pages) {
      const values = rows.map((row) => Object.values(row).map(encoded));
      yield `${JSON.stringify({ table, columns: Object.keys(rows[0]), rows: values })}\n`;
    }
  }
  await pipeline(lines, createGzip({ level: 3, chunkSize: CHUNK_BYTES }), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) {
      await output(chunk).catch(({ message }: Error) => Promise.reject(new BackupFault(message)));
    }
  });
}

/** `readline` would also split at the separators U+2028 and U+2029, which JSON leaves inside its strings. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let bytes = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, bytes, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    bytes += chunk.length;
    if (bytes > LONGEST_LINE_BYTES) throw new RangeError("A line is too long");
  }
  if (bytes > 0) throw new RangeError("The last line is unfinished");
}

function faultIn({ code, syscall, message }: NodeJS.ErrnoException, otherwise: string): BackupFault {
  if (syscall) return new BackupFault(message);
  return new BackupFault(code === "Z_BUF_ERROR" ? "it is cut short" : otherwise);
}

/** The pages are known to be sound only once the last has been read. */
export async function readBackup(input: Readable): Promise<Header & { pages: AsyncIterable<Page> }> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  input.on("error", (error) => gunzip.destroy(error));
  const lines = linesOf(input.pipe(gunzip));

  async function* pages(): AsyncGenerator<Page> {
    let lineNumber = 2;
    try {
      for await (const line of lines) {
        const { table, columns, rows } = pageSchema.parse(JSON.parse(line));
        const named = (row: unknown[]): Page["rows"][number] =>
          Object.fromEntries(columns.map((column, index) => [column, decoded(row[index])]));
        yield { table, rows: rows.map(named) };
        lineNumber++;
      }
    } catch (error) {
      throw faultIn(error as Error, `it is damaged, at or before line ${lineNumber} of its contents`);
    }
  }

  try {
    const { migration, takenAt } = headerSchema.parse(JSON.parse((await lines.next()).value));
    return { migration, takenAt, pages: pages() };
  } catch (error) {
    throw faultIn(error as Error, "it is damaged, or was not written by `surefoot backup`");
  }
}
