/** @type {Record<keyof import('./api.js').Calls, import('./options.js').Route>} */
export declare const routes: Record<keyof import('./api.js').Calls, import('./options.js').Route>;
