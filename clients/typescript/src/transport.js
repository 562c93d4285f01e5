/** @import { Fields, Route } from './options.js' */
import { isRepeatable } from './call.js';
import { encode } from './encode.js';
import { TengenError, unreachable } from './error.js';
import { overHttp } from './http.js';
import { routes } from './routes.js';
import { opened, overSocket } from './socket.js';
import { watchdog } from './watchdog.js';

const openTimeout = 4000;
// However many streams are trying to come back, the server is looked for only so often.
const probeEvery = 400;
// For so long after a socket was forbidden, new streams do not try for one.
const fallBackFor = 60_000;
// A longer request is refused anyway, and HTTP says so without harm to the others.
const longestRequest = 64 * 1024;

/**
 * Chooses how each try of a request travels. The first stream opens a socket, and
 * while there is one it carries every stream, and every call that can be repeated
 * if the socket is lost. The rest goes over HTTP, as everything does where the
 * server can be reached but a socket cannot be opened.
 * @param {object} options
 * @param {string} options.baseUrl
 * @param {typeof fetch} options.fetch
 * @param {typeof WebSocket | false} options.webSocket
 * @param {number} options.heartbeat
 * @param {(connected: boolean) => void} [options.onConnection]
 */
export function transport({ baseUrl, fetch: fetcher, webSocket, heartbeat, onConnection }) {
  const base = baseUrl.replace(/\/+$/, '');
  const http = overHttp(base, fetcher);
  /**
   * The socket that is open or being opened. It gives null if there can be none.
   * @type {Promise<ReturnType<typeof overSocket> | null> | null}
   */
  let socket = null;
  /** Whether calls should wait for a socket. After a loss, HTTP's idle connections may be dead too. */
  let wanted = false;
  let forbiddenUntil = 0;
  /** When a probe last failed, if the server has not been found since. */
  let missed = 0;
  /** @type {boolean | undefined} */
  let connected;

  const mayUseSocket = () => Boolean(webSocket) && Date.now() >= forbiddenUntil;

  /** @param {boolean} now */
  function report(now) {
    if (connected === now) return;
    connected = now;
    // Apart, so that a listener that throws cannot break a request.
    queueMicrotask(() => onConnection?.(now));
  }

  async function open() {
    const began = Date.now();
    const Socket = /** @type {typeof WebSocket} */ (webSocket);
    const ws = await opened(new Socket(new URL(`${base}/v1/socket`).href.replace(/^http/, 'ws')), openTimeout);
    /** @param {boolean} lost */
    const onEnd = (lost) => {
      socket = null;
      if (lost) report(false);
      else wanted = false;
    };
    // Opening takes at least two round trips.
    return overSocket(ws, { interval: heartbeat, roundTrip: (Date.now() - began) / 2, onHeard: () => report(true), onEnd });
  }

  /** Throws unless Tengen itself answers over HTTP. A refusal will do. */
  async function probe() {
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, missed + probeEvery - Date.now())));
    const guard = watchdog(openTimeout);
    try {
      const response = await fetcher(new URL(base + routes.getTime.path), { signal: guard.signal, cache: 'no-store' });
      if (response.status >= 500 && !(await response.json()).error.reason) throw new Error('A proxy answered.');
      missed = 0;
    } catch (cause) {
      missed = Date.now();
      throw unreachable(cause);
    } finally {
      guard.close();
    }
  }

  /** A browser does not say why a socket failed, so it counts as forbidden only between two probes that succeed. */
  async function connect() {
    const tryOpen = () => open().catch(() => null);
    let carry = missed ? null : await tryOpen();
    if (!carry) {
      await probe();
      carry = await tryOpen();
    }
    if (!carry) {
      await probe();
      forbiddenUntil = Date.now() + fallBackFor;
      socket = null;
      wanted = false;
    }
    return carry;
  }

  /** @type {(route: Route, size: number, signal: AbortSignal) => Promise<typeof http>} */
  async function choose(route, size, signal) {
    const isBulky = route.upload || route.download || route.pieces;
    const suits = route.stream || (wanted && isRepeatable(route) && !route.anonymous);
    if (!suits || isBulky || size > longestRequest || !mayUseSocket()) return http;
    wanted = true;
    socket ??= connect().catch((error) => ((socket = null), Promise.reject(error)));
    return (await unlessAborted(socket, signal)) ?? http;
  }

  /** @type {(route: Route, request: Fields, signal: AbortSignal, token?: string, language?: string) => Promise<unknown>} */
  async function send(route, request, signal, token, language) {
    const encoded = { ...encode(route, request), language };
    try {
      const carry = await choose(route, encoded.target.length + (route.json ? String(encoded.body).length : 0), signal);
      const answer = await carry(route, encoded, signal, token);
      report(true);
      return answer;
    } catch (error) {
      if (error instanceof TengenError && !signal.aborted) report(![0, 502, 504].includes(error.code));
      throw error;
    }
  }

  return { send, name: () => /** @type {'socket' | 'http'} */ (mayUseSocket() ? 'socket' : 'http') };
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(unreachable(signal.reason));
    signal.addEventListener('abort', abort, { once: true });
    if (signal.aborted) abort();
    promise.then(resolve, reject);
  });
}
