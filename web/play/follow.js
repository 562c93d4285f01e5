/** @import { StreamOptions } from '@tengen/client' */
import { tengen } from './server.js';

/**
 * Feeds a stream's events to `onEvent` until `signal` fires. Where a proxy lets
 * no WebSocket through, a browser has six HTTP/1.1 connections for all its tabs.
 * A hidden tab then lets its stream go, and opens a new one when it is shown.
 * @template T
 * @param {(options: StreamOptions) => AsyncIterable<T>} open
 * @param {(event: T) => void} onEvent
 * @param {AbortSignal} signal
 * @param {() => boolean} [neededWhileHidden]
 */
export async function follow(open, onEvent, signal, neededWhileHidden = () => false) {
  while (!signal.aborted) {
    const hold = new AbortController();
    const releaseIfIdle = () => document.hidden && tengen.transport === 'http' && !neededWhileHidden() && hold.abort();
    document.addEventListener('visibilitychange', releaseIfIdle, { signal: hold.signal });
    signal.addEventListener('abort', () => hold.abort(), { signal: hold.signal });
    try {
      for await (const event of open({ signal: hold.signal })) {
        onEvent(event);
        releaseIfIdle();
      }
    } finally {
      hold.abort();
    }
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true, signal }));
    }
  }
}

const pollMillis = 5000;

/**
 * Reads again, while the page is in view, what no stream tells of.
 * @param {() => Promise<unknown>} read
 * @param {AbortSignal} signal
 */
export function poll(read, signal) {
  let reading = false;
  async function tick() {
    if (reading || document.hidden) return;
    reading = true;
    // What is shown stays, and the next tick tries again.
    await read().catch(() => {});
    reading = false;
  }
  const timer = setInterval(tick, pollMillis);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', tick, { signal });
}
