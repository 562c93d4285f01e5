// A call that has waited so long makes the client ask for a sign of life.
const lateAnswer = 500;
const shortestPatience = 1500;
const longestPatience = 5000;
// A timer can fire ahead of messages that came while the thread was busy.
const lastLook = 100;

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
export function heartbeat({ interval, roundTrip, hasCalls, ping, dead }) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** When the timer will fire. */
  let due = Infinity;
  /** When the unanswered ping was sent, or 0. */
  let asked = 0;

  /** @type {(delay: number, action: () => void) => void} */
  function noLaterThan(delay, action) {
    if (Date.now() + delay >= due) return;
    stop();
    due = Date.now() + delay;
    timer = setTimeout(() => (stop(), action()), delay);
  }

  function stop() {
    clearTimeout(timer);
    due = Infinity;
  }

  function ask() {
    asked = Date.now();
    ping();
    review();
  }

  /** Sets the timer, or brings it forward if a call has begun to wait. */
  function review() {
    const silence = hasCalls() ? Math.min(lateAnswer, interval) : interval;
    const patience = Math.min(Math.max(shortestPatience, 1.5 * silence, 3 * roundTrip), longestPatience);
    if (asked) noLaterThan(patience, () => noLaterThan(lastLook, dead));
    else noLaterThan(silence, ask);
  }

  function heard() {
    if (asked) roundTrip = Date.now() - asked;
    asked = 0;
    stop();
    review();
  }

  review();
  return { heard, review, stop };
}
