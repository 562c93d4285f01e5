/** @import { Error as ErrorBody } from './api.js' */

/** A call that the server refused, or that got no answer. Match on `reason`. */
export class TengenError extends Error {
  /**
   * @param {ErrorBody} body
   * @param {{ retryAfter?: number, cause?: unknown }} [extra]
   */
  constructor(body, { retryAfter = 0, cause } = {}) {
    super(body.message, cause === undefined ? {} : { cause });
    this.name = 'TengenError';
    /** The HTTP status, or 0 if there was no answer. */
    this.code = body.code;
    /** The stable cause. With no answer from the server it is `UNAVAILABLE`. */
    this.reason = body.reason;
    /** Names the sentence in `message`. It is empty if the error is not the server's own. */
    this.messageId = body.messageId ?? '';
    /** What that sentence is made from, the same in every language. */
    this.messageValues = body.messageValues ?? {};
    /** The fields of the request that are at fault. */
    this.details = body.details;
    /** How many milliseconds the server asked the caller to wait. */
    this.retryAfter = retryAfter;
  }
}

/**
 * The error for a connection that failed or broke.
 * @param {unknown} cause
 */
export function unreachable(cause) {
  const message = 'The server cannot be reached.';
  return new TengenError({ code: 0, status: 'UNAVAILABLE', reason: 'UNAVAILABLE', message, messageId: '', messageValues: {}, details: [] }, { cause });
}

/**
 * The error in a 4xx or 5xx answer, which may come from a proxy and not from Tengen.
 * @param {Response} response
 */
export async function refusal(response) {
  const retryAfter = 1000 * (Number(response.headers.get('Retry-After')) || 0);
  const body = await response.json().catch(() => null);
  if (body?.error?.reason) return new TengenError(body.error, { retryAfter });
  const code = response.status;
  const reason = code === 429 ? 'RATE_LIMITED' : code >= 502 && code <= 504 ? 'UNAVAILABLE' : 'INTERNAL';
  const message = `The server answered with status ${code}.`;
  return new TengenError({ code, status: 'UNKNOWN', reason, message, messageId: '', messageValues: {}, details: [] }, { retryAfter });
}
