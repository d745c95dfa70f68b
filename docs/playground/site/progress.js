// The library calls this from inside a count, in the worker.

const LEAST_MILLISECONDS_APART = 100;
let latest = 0;

/**
 * @param {number} fraction
 * @returns {void}
 */
export function reportProgress(fraction) {
  if (performance.now() - latest >= LEAST_MILLISECONDS_APART) {
    latest = performance.now();
    postMessage({ progress: fraction });
  }
}
