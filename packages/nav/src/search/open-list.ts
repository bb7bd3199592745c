/** A binary heap of node numbers, least key first. A node is pushed again when its key improves. */
export class OpenList {
  size = 0;
  private keys = new Float64Array(256);
  private nodes = new Int32Array(256);

  push(node: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    this.siftUp(this.size++, node, key);
  }

  pop(): number {
    const { keys, nodes } = this;
    const least = nodes[0];
    const size = --this.size;
    // The last entry nearly always belongs at the bottom, so the hole sinks all the way without comparing with it.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += Number(keys[child + 1] < keys[child]);
      keys[hole] = keys[child];
      nodes[hole] = nodes[child];
      hole = child;
    }
    this.siftUp(hole, nodes[size], keys[size]);
    return least;
  }

  private siftUp(start: number, node: number, key: number): void {
    const { keys, nodes } = this;
    let hole = start;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      nodes[hole] = nodes[parent];
      hole = parent;
    }
    keys[hole] = key;
    nodes[hole] = node;
  }

  private grow(): void {
    const { keys, nodes } = this;
    this.keys = new Float64Array(keys.length * 2);
    this.nodes = new Int32Array(nodes.length * 2);
    this.keys.set(keys);
    this.nodes.set(nodes);
  }
}

/** Orders by g + h, a whole number, and among equals prefers the node that is nearer to the goal. */
export function searchKey(g: number, h: number): number {
  return g + h + h / 2 ** 32;
}
