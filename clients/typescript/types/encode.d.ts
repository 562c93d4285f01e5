/** @import { Encoded, Fields, Route } from './options.js' */
import type { Encoded, Fields, Route } from './options.js';
/**
 * Puts each field of a request in the path, the query or the body.
 * @param {Route} route
 * @param {Fields} request
 * @returns {Encoded}
 */
export declare function encode(route: Route, request: Fields): Encoded;
