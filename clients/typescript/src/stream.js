/** @import { Fields, Route, Send, StreamOptions } from './options.js' */
import { backOff } from './backoff.js';
import { TengenError, unreachable } from './error.js';
import { routes } from './routes.js';
import { watchdog } from './watchdog.js';

// The server sends a keep-alive at least every 15 s.
const longestSilence = 35_000;

/**
 * Yields a stream's events, each once, over as many connections as it takes.
 * It throws only when the server refuses the stream for good.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {StreamOptions} options
 * @returns {AsyncGenerator<unknown, void>}
 */
export async function* stream(send, route, request, { signal, onConnection }) {
  const cursor = { ...request };
  const endsWithMatch = route === routes.watchMatch && !request.keepOpen;
  let failures = 0;
  while (!signal?.aborted) {
    const guard = watchdog(longestSilence, signal);
    let retryAfter = 0;
    try {
      const response = await send(route, cursor, guard.signal);
      onConnection?.(true);
      let finished = false;
      for await (const event of messages(response, guard)) {
        if (signal?.aborted) return;
        failures = 0;
        if (route.resumable) advance(cursor, event);
        finished ||= Boolean(event.finished || event.snapshot?.result);
        yield event;
      }
      // A proxy, too, can end a stream cleanly, so only the match says whether it is over.
      if (endsWithMatch && (finished || (await isSpent(send, cursor, guard.signal)))) return;
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof TengenError) || !mayPass(error)) throw error;
      retryAfter = error.retryAfter;
    } finally {
      guard.close();
    }
    onConnection?.(false);
    await backOff(++failures, retryAfter, signal);
  }
}

/** @param {TengenError} error */
function mayPass(error) {
  // A token that expires in mid-stream is refreshed by the next connection.
  return ['UNAVAILABLE', 'INTERNAL', 'RATE_LIMITED', 'TOKEN_EXPIRED'].includes(error.reason);
}

/**
 * @param {Fields} cursor
 * @param {{ seq?: number, privateSeq?: number, snapshot?: unknown }} event
 */
function advance(cursor, event) {
  if (event.seq || event.snapshot) cursor.after = event.seq;
  if (event.privateSeq) cursor.privateAfter = event.privateSeq;
}

/**
 * Whether the match has finished and has no event beyond the cursor.
 * @param {Send} send
 * @param {Fields} cursor
 * @param {AbortSignal} signal
 */
async function isSpent(send, { id, inviteCode, after }, signal) {
  const response = await send(routes.getMatch, { id, inviteCode }, signal);
  const { match } = await response.json().catch((cause) => Promise.reject(unreachable(cause)));
  return match.result !== null && match.version <= Number(after);
}

/**
 * Reads NDJSON. A last line with no newline was cut short, and is dropped.
 * @param {Response} response
 * @param {ReturnType<typeof watchdog>} guard
 */
async function* messages(response, guard) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = '';
  while (reader) {
    guard.feed();
    const { done, value } = await reader.read().catch((cause) => Promise.reject(unreachable(cause)));
    if (done) return;
    // The time that the caller takes over an event is not the server's silence.
    guard.rest();
    const lines = (pending + decoder.decode(value, { stream: true })).split('\n');
    pending = lines.pop() ?? '';
    for (const line of lines.filter((text) => text.trim())) {
      const message = JSON.parse(line);
      if (message.error) throw new TengenError(message.error);
      yield message;
    }
  }
}
