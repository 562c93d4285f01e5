/** @import { Fields, Route, Send } from './options.js' */
import { backOff } from './backoff.js';
import { TengenError } from './error.js';
import { watchdog } from './watchdog.js';

// A longer wait is for the caller to decide on.
const longestRetryAfter = 5000;

/**
 * Makes a call, and sends it again when that can neither do harm nor be in vain.
 * @param {Send} send
 * @param {Route} route
 * @param {Fields} request
 * @param {{ retries: number, timeout: number, signal?: AbortSignal }} options
 * @returns {Promise<unknown>}
 */
export async function call(send, route, request, { retries, timeout, signal }) {
  const fields = route.requestId ? { ...request, requestId: request.requestId || newRequestId() } : request;
  for (let failures = 1; ; failures++) {
    const guard = watchdog(timeout, signal);
    try {
      return await send(route, fields, guard.signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof TengenError) || failures > retries || !mayRepeat(route, error)) throw error;
      await backOff(failures, error.retryAfter, signal);
    } finally {
      guard.close();
    }
  }
}

/**
 * @param {Route} route
 * @param {TengenError} error
 */
function mayRepeat(route, error) {
  // A call refused for its rate did nothing. One that got no answer may have done everything.
  if (error.reason === 'RATE_LIMITED') return error.retryAfter <= longestRetryAfter;
  return error.reason === 'UNAVAILABLE' && isRepeatable(route);
}

/**
 * Whether a call does no harm when it arrives twice.
 * @param {Route} route
 */
export function isRepeatable(route) {
  return route.method === 'GET' || Boolean(route.requestId || route.repeatable || route.upload);
}

// A page served over plain HTTP has no crypto.randomUUID.
export function newRequestId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
