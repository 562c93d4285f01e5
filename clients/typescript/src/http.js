/** @import { Encoded, Route } from './options.js' */
import { refusal, TengenError, unreachable } from './error.js';
import { watchdog } from './watchdog.js';

// The server sends a stream a keep-alive at least every 15 s.
const longestSilence = 35_000;

/** @param {unknown} cause */
const lost = (cause) => Promise.reject(unreachable(cause));

/**
 * Returns the function that sends a request once over HTTP. It gives a call's
 * answer, or a stream's events once the server has accepted it.
 * @param {string} base
 * @param {typeof fetch} fetcher
 */
export function overHttp(base, fetcher) {
  /** @type {(route: Route, request: Encoded, signal: AbortSignal, token?: string) => Promise<unknown>} */
  return async (route, { target, body, type, language }, signal, token) => {
    const url = new URL(base + target);
    const headers = new Headers({ Accept: route.stream ? 'application/x-ndjson' : '*/*' });
    if (type) headers.set('Content-Type', type);
    if (language) headers.set('Accept-Language', language);
    if (token) headers.set('Authorization', `Bearer ${token}`);
    const guard = route.stream ? watchdog(longestSilence, signal) : null;
    // Through its cache, Chromium holds a request back while another for the same address is open.
    const init = { method: route.method, headers, body, signal: guard?.signal ?? signal };
    const response = await fetcher(url, { ...init, cache: 'no-store' }).catch(lost);
    if (!response.ok) throw await refusal(response);
    if (guard) return lines(response, guard);
    return (route.download ? response.blob() : response.json()).catch(lost);
  };
}

/**
 * Reads NDJSON. A last line with no newline was cut short, and is dropped.
 * @param {Response} response
 * @param {ReturnType<typeof watchdog>} guard
 */
async function* lines(response, guard) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = '';
  while (reader) {
    guard.feed();
    const { done, value } = await reader.read().catch(lost);
    // The time that the caller takes over an event is not the server's silence.
    guard.rest();
    if (done) return;
    const whole = (pending + decoder.decode(value, { stream: true })).split('\n');
    pending = whole.pop() ?? '';
    for (const line of whole.filter((text) => text.trim())) {
      const message = JSON.parse(line);
      if (message.error) throw new TengenError(message.error);
      yield message;
    }
  }
}
