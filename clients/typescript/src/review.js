/** @import { Calls, GetGameReviewRequest } from './api.js' */
/** @import { ReviewOptions } from './options.js' */
import { backOff } from './backoff.js';

const pauseMillis = 500;

/**
 * Reads a review until it is done.
 * @param {Calls} calls
 * @param {GetGameReviewRequest} request
 * @param {ReviewOptions} [options]
 */
export async function awaitReview(calls, request, { signal, onProgress } = {}) {
  for (;;) {
    const { review } = await calls.getGameReview(request, { signal });
    if (review.failure) throw new Error(`The review failed. ${review.failure}`);
    onProgress?.(review.progress);
    if (review.done) return review;
    await backOff(1, pauseMillis, signal);
    signal?.throwIfAborted();
  }
}
