/** @import { Fields, Route, Send, StreamOptions } from './options.js' */
import { backOff } from './backoff.js';
import { TengenError, unreachable } from './error.js';
import { routes } from './routes.js';
import { watchdog } from './watchdog.js';

// How long the server may take to accept a stream, or to say whether a match is over.
const answerTimeout = 35_000;

/**
 * Yields a stream's events, each once, over as many connections as it takes.
 * It throws only when the server refuses the stream for good.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {StreamOptions} options
 * @param {() => string | undefined} account Gives the id of whoever is logged in.
 * @returns {AsyncGenerator<unknown, void>}
 */
export async function* stream(send, route, request, { signal, onConnection }, account) {
  const cursor = { ...request };
  const endsWithMatch = route === routes.watchMatch && !request.keepOpen;
  let failures = 0;
  while (!signal?.aborted) {
    const guard = watchdog(answerTimeout, signal);
    let retryAfter = 0;
    /** Whose stream it is, once it has been accepted. */
    let owner;
    try {
      // Asking for the latest again, after a lost connection, would leave a gap.
      if (route === routes.watchFeed && cursor.after === 'latest') {
        advance(routes.watchFeed, cursor, await send(routes.readFeed, cursor, guard.signal));
      }
      const events = /** @type {AsyncIterable<any>} */ (await send(route, cursor, guard.signal));
      guard.rest();
      owner = account();
      onConnection?.(true);
      let finished = false;
      for await (const event of events) {
        if (signal?.aborted) return;
        failures = 0;
        advance(route, cursor, event);
        finished ||= Boolean(event.finished || event.snapshot?.result);
        yield event;
      }
      guard.feed();
      // A proxy, too, can end a stream cleanly, so only the match says whether it is over.
      if (endsWithMatch && (finished || (await isSpent(send, cursor, guard.signal)))) return;
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof TengenError) || !mayPass(error, owner !== undefined && owner === account())) throw error;
      retryAfter = error.retryAfter;
    } finally {
      guard.close();
    }
    onConnection?.(false);
    await backOff(++failures, retryAfter, signal);
  }
}

/**
 * Yields the pieces of a long answer, and throws if they stop short of the last.
 * Asking again would start another answer, so that is left to the caller.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {StreamOptions} options
 * @returns {AsyncGenerator<unknown, void>}
 */
export async function* pieces(send, route, request, { signal }) {
  const guard = watchdog(answerTimeout, signal);
  try {
    const all = /** @type {AsyncIterable<{ last: boolean }>} */ (await send(route, request, guard.signal));
    guard.rest();
    for await (const piece of all) {
      yield piece;
      if (piece.last) return;
    }
    throw unreachable(new Error('The answer was cut short.'));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    guard.close();
  }
}

/**
 * @param {TengenError} error
 * @param {boolean} stillLoggedIn Whether the stream had begun, for the account that is logged in now.
 */
function mayPass(error, stillLoggedIn) {
  // A login that ends in mid-stream may have a successor, as after a change of password.
  if (stillLoggedIn && error.reason === 'UNAUTHENTICATED') return true;
  return ['UNAVAILABLE', 'INTERNAL', 'RATE_LIMITED', 'TOKEN_EXPIRED'].includes(error.reason);
}

/**
 * Makes the request ask for what comes after an event.
 * @param {Route} route
 * @param {Fields} cursor
 * @param {any} event
 */
function advance(route, cursor, event) {
  if (route === routes.watchFeed) cursor.after = event.cursor;
  if (route !== routes.watchMatch && route !== routes.watchBoard) return;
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
  const { match } = /** @type {import('./api.js').MatchResponse} */ (await send(routes.getMatch, { id, inviteCode }, signal));
  return match.result !== null && match.version <= Number(after);
}
