/**
 * A signal that fires with its parent, or when `limit` milliseconds pass with
 * no call of `feed`. A connection can die without a word, as when a phone
 * changes network.
 * @param {number} limit
 * @param {AbortSignal} [parent]
 */
export function watchdog(limit, parent) {
  const controller = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const rest = () => clearTimeout(timer);
  const feed = () => {
    rest();
    timer = setTimeout(close, limit);
  };
  function close() {
    rest();
    parent?.removeEventListener('abort', close);
    controller.abort();
  }
  feed();
  parent?.addEventListener('abort', close);
  if (parent?.aborted) close();
  return { signal: controller.signal, feed, rest, close };
}
