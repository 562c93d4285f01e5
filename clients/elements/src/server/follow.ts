import type { Client, StreamOptions } from '@tengen/client';

interface Following<Event> {
  open: (options: StreamOptions) => AsyncIterable<Event>;
  receive: (event: Event) => void;
  signal: AbortSignal;
  isNeededWhileHidden?: () => boolean;
}

/**
 * Feeds a stream's events to `receive` until `signal` fires. Where a proxy lets
 * no WebSocket through, a browser has six HTTP/1.1 connections for all its tabs.
 * A hidden tab then lets its stream go, and opens a new one when it is shown.
 */
export async function follow<Event>(tengen: Client, { open, receive, signal, isNeededWhileHidden }: Following<Event>): Promise<void> {
  while (!signal.aborted) {
    const hold = new AbortController();
    const releaseIfIdle = (): unknown => document.hidden && tengen.transport === 'http' && !isNeededWhileHidden?.() && hold.abort();
    document.addEventListener('visibilitychange', releaseIfIdle, { signal: hold.signal });
    signal.addEventListener('abort', () => hold.abort(), { signal: hold.signal });
    try {
      for await (const event of open({ signal: hold.signal })) {
        receive(event);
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

/** Calls at an interval until `signal` fires. */
export function every(millis: number, call: () => unknown, signal: AbortSignal): void {
  if (signal.aborted) return;
  const timer = setInterval(call, millis);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Reads again, while the page is in view, what no stream tells of. */
export function poll(read: () => Promise<unknown>, signal: AbortSignal): void {
  let reading = false;
  async function tick(): Promise<void> {
    if (reading || document.hidden) return;
    reading = true;
    // What is shown stays, and the next tick tries again.
    await read().catch(() => {});
    reading = false;
  }
  every(5000, tick, signal);
  document.addEventListener('visibilitychange', tick, { signal });
}

export const isLookingElsewhere = (): boolean => document.hidden || !document.hasFocus();
