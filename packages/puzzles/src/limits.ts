export interface Limits {
  /** The longest solution worth finding. */
  maxDepth: number;
  /** Asked every few milliseconds of searching. */
  shouldStop: () => boolean;
}
