/** @import { StreamOptions } from '@tengen/client' */
import { byId, fill, h } from '../dom.js';

/** The streams that are trying to reconnect. */
const lost = new Set();

/** @type {(stream: object, connected: boolean) => void} */
function setConnected(stream, connected) {
  if (connected) lost.delete(stream);
  else lost.add(stream);
  fill(byId('connection'), lost.size > 0 && h('p', { class: 'notice' }, h('span', { class: 'spinner' }), 'Connection lost. Reconnecting…'));
}

/**
 * Feeds a stream's events to `onEvent` until `signal` fires. A browser has six
 * HTTP/1.1 connections to a host for all its tabs, so a hidden tab lets its
 * stream go, and opens a new one, which starts with a snapshot, when it is shown.
 * @template T
 * @param {(options: StreamOptions) => AsyncIterable<T>} open
 * @param {(event: T) => void} onEvent
 * @param {AbortSignal} signal
 * @param {() => boolean} [neededWhileHidden]
 */
export async function follow(open, onEvent, signal, neededWhileHidden = () => false) {
  while (!signal.aborted) {
    const hold = new AbortController();
    const releaseIfIdle = () => document.hidden && !neededWhileHidden() && hold.abort();
    document.addEventListener('visibilitychange', releaseIfIdle, { signal: hold.signal });
    signal.addEventListener('abort', () => hold.abort(), { signal: hold.signal });
    try {
      for await (const event of open({ signal: hold.signal, onConnection: (up) => setConnected(hold, up) })) {
        onEvent(event);
        releaseIfIdle();
      }
    } finally {
      hold.abort();
      setConnected(hold, true);
    }
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true, signal }));
    }
  }
}
