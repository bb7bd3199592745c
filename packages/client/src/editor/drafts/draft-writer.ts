import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Project, titleOf } from "../project.ts";
import { BAND_TILES, keysUnder, openStore, type StoredDraft, withTileData } from "./draft-store.ts";

/** `crypto.randomUUID` does not exist over plain HTTP. */
function randomId(): string {
  return bytesToHex(randomBytes(8));
}

/** Writes what has changed in a project since it was last stored, all of it or none. */
export class DraftWriter {
  id: string;
  private readonly project: Project;
  private stamp: string | undefined;
  private numbers: Map<Uint32Array, number>;
  private storedImages: Set<string>;
  private touchedBands = new Map<Uint32Array, Set<number>>();

  constructor(project: Project, stored?: StoredDraft) {
    this.project = project;
    this.id = stored?.card.id ?? randomId();
    this.stamp = stored?.card.stamp;
    this.numbers = stored?.numbers ?? new Map();
    this.storedImages = new Set(stored?.project.images.keys());
  }

  touch(data: Uint32Array, indices: Uint32Array): void {
    const bands = this.touchedBands.get(data) ?? new Set();
    for (const index of indices) bands.add(Math.floor(index / BAND_TILES));
    this.touchedBands.set(data, bands);
  }

  /** If another tab has written this draft meanwhile, that one keeps the id, and this one is stored under a new id. */
  async write(isEdited: boolean): Promise<void> {
    const transaction = (await openStore()).transaction(["cards", "parts"], "readwrite");
    const [cards, parts] = [transaction.objectStore("cards"), transaction.objectStore("parts")];
    const writeAll = async (): Promise<void> => {
      const found = await cards.get(this.id);
      if (found?.stamp !== this.stamp || !found) {
        if (found) this.id = randomId();
        this.forgetStored();
      }
      const { id, numbers: former, touchedBands, project } = this;
      const { images, document, ...rest } = project;
      const numbers = new Map<Uint32Array, number>();
      let next = Math.max(0, ...former.values()) + 1;
      const layers = withTileData(document.layers, (data) => {
        numbers.set(data, former.get(data) ?? next++);
        return Uint32Array.of(numbers.get(data) as number);
      });
      const stamp = randomId();
      const { width, height } = document;
      const card = { id, title: titleOf(project), width, height, keptAtMs: Date.now(), stamp, isEdited };
      this.touchedBands = new Map();
      await Promise.all([parts.put({ ...rest, document: { ...document, layers } }, [id, "outline"]), cards.put(card)]);

      if (former.size === 0) await parts.delete(keysUnder(id, "band"));
      for (const [data, number] of former) if (!numbers.has(data)) await parts.delete(keysUnder(id, "band", number));
      // One at a time, so that the page answers between them.
      for (const [data, number] of numbers) {
        const every = Array.from({ length: Math.ceil(data.length / BAND_TILES) }, (_, band) => band);
        for (const band of former.has(data) ? (touchedBands.get(data) ?? []) : every) {
          await parts.put(data.slice(band * BAND_TILES, (band + 1) * BAND_TILES), [id, "band", number, band]);
        }
      }
      for (const [path, bytes] of images) {
        if (!this.storedImages.has(path)) await parts.put(bytes, [id, "image", path]);
        this.storedImages.add(path);
      }
      this.numbers = numbers;
      await transaction.done;
      this.stamp = stamp;
    };
    await Promise.all([writeAll(), transaction.done]).catch((error) => {
      this.forgetStored();
      throw error;
    });
  }

  private forgetStored(): void {
    this.numbers = new Map();
    this.storedImages = new Set();
  }
}
