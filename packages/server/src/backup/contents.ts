import type { Page } from "./backup-format.ts";

/** What a backup was found or made to hold. */
export interface Contents {
  /** The store that it came from or went to. */
  store: string;
  takenAt: string;
  /** Rows by table, for those that have any. */
  rows: Record<string, number>;
}

export async function* counted(pages: AsyncIterable<Page>, { rows }: Contents): AsyncGenerator<Page> {
  for await (const page of pages) {
    rows[page.table] = (rows[page.table] ?? 0) + page.rows.length;
    yield page;
  }
}
