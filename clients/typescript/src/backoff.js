/**
 * Waits before another try: about 0.2 s, doubling to about 4 s, and at least
 * as long as the server asked. It returns at once if the signal fires.
 * @param {number} failures How many tries in a row have failed, from 1.
 * @param {number} retryAfter
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function backOff(failures, retryAfter, signal) {
  // The jitter spreads out the clients of a server that has just come back.
  const delay = Math.max(retryAfter, Math.min(100 * 2 ** failures, 4000) * (0.75 + Math.random() / 2));
  return new Promise((resolve) => {
    const timer = setTimeout(done, delay);
    signal?.addEventListener('abort', done);
    if (signal?.aborted) done();
    function done() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    }
  });
}
