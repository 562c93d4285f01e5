import type { Fields, Route } from './options.js';
/**
 * Chooses how each try of a request travels. The first stream opens a socket, and
 * while there is one it carries every stream, and every call that can be repeated
 * if the socket is lost. The rest goes over HTTP, as everything does where the
 * server can be reached but a socket cannot be opened.
 * @param {object} options
 * @param {string} options.baseUrl
 * @param {typeof fetch} options.fetch
 * @param {typeof WebSocket | false} options.webSocket
 * @param {number} options.heartbeat
 * @param {(connected: boolean) => void} [options.onConnection]
 */
export declare function transport({ baseUrl, fetch: fetcher, webSocket, heartbeat, onConnection }: {
    baseUrl: string;
    fetch: typeof fetch;
    webSocket: typeof WebSocket | false;
    heartbeat: number;
    onConnection?: (connected: boolean) => void;
}): {
    send: (route: Route, request: Fields, signal: AbortSignal, token?: string, language?: string) => Promise<unknown>;
    name: () => 'socket' | 'http';
};
