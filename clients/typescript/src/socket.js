/** @import { Encoded, Route } from './options.js' */
import { TengenError, unreachable } from './error.js';
import { heartbeat } from './heartbeat.js';

// A socket with nothing to carry is closed, so that a Node program can end.
const linger = 1000;
// A socket cannot hold one stream back. One whose reader is so far behind is
// dropped, and resumed once the reader has caught up.
const longestQueue = 2000;

/**
 * @typedef {object} Reply A message from the server.
 * @property {number} id
 * @property {number} [status] Set on the last message for the id.
 * @property {any} [body]
 * @property {number} [retryAfter]
 * @property {unknown} [event]
 */

/**
 * @typedef {object} Exchange A call or a stream that is under way.
 * @property {boolean} isCall
 * @property {(reply: Reply | Error) => void} take
 */

/**
 * Resolves once a WebSocket is open.
 * @param {WebSocket} ws
 * @param {number} timeout
 * @returns {Promise<WebSocket>}
 */
export function opened(ws, timeout) {
  return new Promise((resolve, reject) => {
    /** @param {unknown} cause */
    const fail = (cause) => {
      clearTimeout(timer);
      abandon(ws);
      reject(unreachable(cause));
    };
    const timer = setTimeout(() => fail(new Error('The socket took too long to open.')), timeout);
    ws.onerror = ws.onclose = fail;
    ws.onopen = () => {
      clearTimeout(timer);
      resolve(ws);
    };
  });
}

/** @param {WebSocket} ws */
function abandon(ws) {
  // The `ws` package throws an error that has no listener.
  ws.onopen = ws.onclose = ws.onmessage = ws.onerror = () => {};
  ws.close();
}

/**
 * Returns the function that sends a request once over an open WebSocket. It gives
 * a call's answer, or a stream's events once the server has accepted it.
 * @param {WebSocket} ws
 * @param {{ interval: number, roundTrip: number, onHeard: () => void, onEnd: (lost: boolean) => void }} options
 */
export function overSocket(ws, { interval, roundTrip, onHeard, onEnd }) {
  /** @type {Map<number, Exchange>} */
  const exchanges = new Map();
  let lastId = 0;
  let calls = 0;
  let sentToken = '';
  let ended = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idle = setTimeout(end, linger);

  /** @param {object} message */
  const post = (message) => ws.send(JSON.stringify(message));
  const pulse = heartbeat({
    interval,
    roundTrip,
    hasCalls: () => calls > 0,
    ping: () => post({ id: ++lastId, ping: true }),
    dead: () => end(new Error('The socket has gone silent.')),
  });
  ws.onerror = ws.onclose = end;
  ws.onmessage = ({ data }) => {
    /** @type {Reply} */
    const reply = JSON.parse(data);
    const exchange = exchanges.get(reply.id);
    if (reply.status) forget(reply.id);
    pulse.heard();
    exchange?.take(reply);
    onHeard();
  };

  /** @param {unknown} [cause] Nothing, if the socket is only no longer needed. */
  function end(cause) {
    ended = true;
    clearTimeout(idle);
    pulse.stop();
    abandon(ws);
    for (const exchange of exchanges.values()) exchange.take(unreachable(cause));
    exchanges.clear();
    onEnd(cause !== undefined);
  }

  /** @param {number} id */
  function forget(id) {
    if (exchanges.get(id)?.isCall) calls--;
    if (exchanges.delete(id) && exchanges.size === 0) idle = setTimeout(end, linger);
  }

  /**
   * Sends a request, and yields the replies up to the one with a status.
   * @param {object} message
   * @param {boolean} isCall
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Reply, never>}
   */
  async function* replies(message, isCall, signal) {
    const id = ++lastId;
    /** @type {(Reply | Error)[]} */
    const queue = [];
    let wake = () => {};
    /** @type {Exchange['take']} */
    const take = (reply) => {
      if (queue.push(reply) === longestQueue) cancel();
      wake();
    };
    function cancel() {
      if (!exchanges.has(id)) return;
      forget(id);
      post({ id, cancel: true });
      take(unreachable(signal.reason));
    }
    clearTimeout(idle);
    exchanges.set(id, { isCall, take });
    if (isCall) calls++;
    signal.addEventListener('abort', cancel, { once: true });
    post({ id, ...message });
    pulse.review();
    for (;;) {
      const reply = queue.shift();
      if (!reply) await new Promise((resolve) => (wake = () => resolve(undefined)));
      else if (reply instanceof Error) throw reply;
      else if (reply.body?.error) throw new TengenError(reply.body.error, { retryAfter: 1000 * (reply.retryAfter ?? 0) });
      else yield reply;
    }
  }

  /** @type {(route: Route, request: Encoded, signal: AbortSignal, token?: string) => Promise<unknown>} */
  return async (route, { target, body, language }, signal, token = '') => {
    if (ended || signal.aborted) throw unreachable(signal.reason);
    // If the token is refused, so is the request behind it.
    if (token !== sentToken) post({ id: ++lastId, token: (sentToken = token) });
    const request = { method: route.method, path: target, body: body && JSON.parse(String(body)), ack: route.stream, language };
    const rest = replies(request, !route.stream, signal);
    const { value: first } = await rest.next();
    return route.stream ? events(first, rest) : first.body;
  };
}

/**
 * @param {Reply} first
 * @param {AsyncGenerator<Reply, never>} rest
 */
async function* events(first, rest) {
  for (let reply = first; !reply.status; reply = (await rest.next()).value) {
    if (reply.event) yield reply.event;
  }
}
