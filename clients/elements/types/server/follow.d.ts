import type { Client, StreamOptions } from '@tengen/client';
interface Following<Event> {
    open: (options: StreamOptions) => AsyncIterable<Event>;
    receive: (event: Event) => void;
    signal: AbortSignal;
    isNeededWhileHidden?: () => boolean;
}
/**
 * Feeds a stream's events to `receive` until `signal` fires. Where a proxy lets
 * no WebSocket through, a browser has six HTTP/1.1 connections for all its tabs.
 * A hidden tab then lets its stream go, and opens a new one when it is shown.
 */
export declare function follow<Event>(tengen: Client, { open, receive, signal, isNeededWhileHidden }: Following<Event>): Promise<void>;
/** Calls at an interval until `signal` fires. */
export declare function every(millis: number, call: () => unknown, signal: AbortSignal): void;
/** Reads again, while the page is in view, what no stream tells of. */
export declare function poll(read: () => Promise<unknown>, signal: AbortSignal): void;
export declare const isLookingElsewhere: () => boolean;
export {};
