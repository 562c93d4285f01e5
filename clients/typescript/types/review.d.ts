import type { Calls, GetGameReviewRequest } from './api.js';
import type { ReviewOptions } from './options.js';
/**
 * Reads a review until it is done.
 * @param {Calls} calls
 * @param {GetGameReviewRequest} request
 * @param {ReviewOptions} [options]
 */
export declare function awaitReview(calls: Calls, request: GetGameReviewRequest, { signal, onProgress }?: ReviewOptions): Promise<import("./api.js").GameReview>;
