import { fork } from "node:child_process";
import { once } from "node:events";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { type Grid, prepareNavigation } from "@surefoot/nav";

interface Preparation {
  ms: number;
  keptBytes: number;
  /** The snapshot, temporary arrays and garbage together. */
  peakBytes: number;
}

/** In a process of its own, so that no code is compiled yet. */
export async function measurePreparation(grid: Grid): Promise<Preparation> {
  const child = fork(import.meta.filename, { serialization: "advanced", execArgv: ["--expose-gc"] });
  child.send(grid);
  const [[preparation]] = await Promise.all([once(child, "message"), once(child, "exit")]);
  return preparation;
}

function bytesInUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

if (import.meta.main) {
  const [grid] = await once(process, "message");
  gc?.();
  const profiler = new GCProfiler();
  profiler.start();
  const bytesBefore = bytesInUse();
  const start = performance.now();
  const keptBytes = prepareNavigation(grid).byteLength;
  const ms = performance.now() - start;
  // Memory falls only in a collection, so its peak is just before one or at the end. V8 leaves shared buffers out.
  const bytesAfter = bytesInUse();
  const collections = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics);
  const peak = Math.max(bytesAfter, ...collections.map((heap) => heap.usedHeapSize + heap.externalMemory));
  process.send?.({ ms, keptBytes, peakBytes: peak - bytesBefore + keptBytes }, () => process.disconnect());
}
