/** Names that differ only in case, width or invisible characters look the same to a reader. */
function likenessOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** The names in use in one room or list. */
export class Names {
  readonly #taken = new Set<string>();

  /** The name itself, or the name with the first number that sets it apart. */
  take(name: string): string {
    let shown = name;
    for (let number = 2; this.#taken.has(likenessOf(shown)); number++) shown = `${name} (${number})`;
    this.#taken.add(likenessOf(shown));
    return shown;
  }

  free(shown: string): void {
    this.#taken.delete(likenessOf(shown));
  }
}
