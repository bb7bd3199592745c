/** How many times as fast as real time a hurried server's worlds run. */
export const HASTE = 3;

/** `NODE_OPTIONS` for such a server. It speeds up the clock that worlds are run by, and nothing else. */
export const HURRIED = `--import=data:text/javascript,${encodeURIComponent(
  `const now = performance.now.bind(performance); performance.now = () => ${HASTE} * now();`,
)}`;
