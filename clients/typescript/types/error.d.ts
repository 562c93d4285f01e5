/** @import { Error as ErrorBody } from './api.js' */
import type { Error as ErrorBody } from './api.js';
/** A call that the server refused, or that got no answer. Match on `reason`. */
export declare class TengenError extends Error {
    /** The HTTP status, or 0 if there was no answer. */
    code: number;
    /** The stable cause. With no answer from the server it is `UNAVAILABLE`. */
    reason: import("./api.js").Reason;
    /** Names the sentence in `message`. It is empty if the error is not the server's own. */
    messageId: string;
    /** What that sentence is made from, the same in every language. */
    messageValues: Record<string, string>;
    /** The fields of the request that are at fault. */
    details: import("./api.js").FieldViolation[];
    /** How many milliseconds the server asked the caller to wait. */
    retryAfter: number;
    /**
     * @param {ErrorBody} body
     * @param {{ retryAfter?: number, cause?: unknown }} [extra]
     */
    constructor(body: ErrorBody, { retryAfter, cause }?: {
        retryAfter?: number;
        cause?: unknown;
    });
}
/**
 * The error for a connection that failed or broke.
 * @param {unknown} cause
 */
export declare function unreachable(cause: unknown): TengenError;
/**
 * The error in a 4xx or 5xx answer, which may come from a proxy and not from Tengen.
 * @param {Response} response
 */
export declare function refusal(response: Response): Promise<TengenError>;
