/**
 * Notices a connection that has died without a word, as when a phone changes
 * network. After a silence it pings, and then waits for any message at all. It
 * waits longer on a link that has been slow.
 * @param {object} link
 * @param {number} link.interval The silence before a ping, while no call waits.
 * @param {number} link.roundTrip A first guess, in milliseconds.
 * @param {() => boolean} link.hasCalls
 * @param {() => void} link.ping
 * @param {() => void} link.dead
 */
export declare function heartbeat({ interval, roundTrip, hasCalls, ping, dead }: {
    interval: number;
    roundTrip: number;
    hasCalls: () => boolean;
    ping: () => void;
    dead: () => void;
}): {
    heard: () => void;
    review: () => void;
    stop: () => void;
};
