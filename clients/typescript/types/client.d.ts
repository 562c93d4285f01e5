import type { Client, ClientOptions } from './options.js';
/**
 * Makes a client with a method for each route of the REST API.
 * @param {ClientOptions} options
 * @returns {Client}
 */
export declare function createClient({ baseUrl, fetch, webSocket, heartbeat, onConnection, ...own }: ClientOptions): Client;
