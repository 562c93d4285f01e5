// What concerns the logged-in player on every page, kept from their own stream.
/** @import { Challenge, Match, PlayerEvent, PlayerSnapshot, Ticket } from '@tengen/client' */
import { follow } from './follow.js';
import { announce, toast } from './notices.js';
import { go, links } from './router.js';
import { tengen } from './server.js';

export const inbox = {
  /** @type {Map<string, Match>} */
  matches: new Map(),
  /** @type {Map<string, Challenge>} */
  challenges: new Map(),
  /** @type {Ticket | null} */
  ticket: null,
  /** Fires `change`. */
  events: new EventTarget(),
};

// A call's answer and the stream tell of the same things, in either order.
const settled = new Set();

const changed = () => inbox.events.dispatchEvent(new Event('change'));

/** @param {Challenge} challenge */
export const isOwn = (challenge) => challenge.challenger.id === tengen.login?.account.id;

/** @param {AbortSignal} signal */
export async function followInbox(signal) {
  inbox.matches.clear();
  inbox.challenges.clear();
  inbox.ticket = null;
  changed();
  const isWaiting = () => inbox.ticket !== null || [...inbox.challenges.values()].some(isOwn);
  if (tengen.login) await follow((options) => tengen.watchPlayer({}, options), receive, signal, isWaiting);
}

/** @param {PlayerEvent} event */
function receive({ snapshot, opened, started, turn, finished, challenge, ticket }) {
  const match = opened ?? started ?? turn;
  if (snapshot) catchUp(snapshot);
  if (started && inbox.matches.has(started.id) && !isShown(started.id)) toast('An opponent has joined your open match.');
  if (match) inbox.matches.set(match.id, match);
  if (finished) inbox.matches.delete(finished.match.id);
  if (challenge) noteChallenge(challenge);
  if (ticket) noteTicket(ticket);
  changed();
}

/** @param {PlayerSnapshot} snapshot */
function catchUp({ matches, challenges, ticket }) {
  inbox.matches = new Map(matches.toReversed().map((match) => [match.id, match]));
  for (const id of inbox.challenges.keys()) {
    if (challenges.some((challenge) => challenge.id === id)) continue;
    inbox.challenges.delete(id);
    // It closed while the stream was down. If it is too old to read, it is too old to matter.
    tengen.getChallenge({ id }).then(({ challenge }) => challenge && noteChallenge(challenge), () => {});
  }
  challenges.forEach(noteChallenge);
  if (ticket && (ticket.state === 'TICKET_STATE_WAITING' || ticket.id === inbox.ticket?.id)) noteTicket(ticket);
}

/** @param {Ticket} ticket */
export function noteTicket(ticket) {
  if (settled.has(ticket.id)) return;
  if (ticket.state === 'TICKET_STATE_WAITING') {
    inbox.ticket = ticket;
  } else {
    settled.add(ticket.id);
    if (inbox.ticket?.id === ticket.id) inbox.ticket = null;
    if (ticket.state === 'TICKET_STATE_EXPIRED') toast('The search for an opponent has lapsed.');
    if (ticket.matchId) enter(ticket.matchId);
  }
  changed();
}

/** @param {Challenge} challenge */
export function noteChallenge(challenge) {
  if (settled.has(challenge.id)) return;
  if (challenge.state === 'CHALLENGE_STATE_PENDING') {
    inbox.challenges.set(challenge.id, challenge);
  } else {
    settled.add(challenge.id);
    inbox.challenges.delete(challenge.id);
    if (challenge.state === 'CHALLENGE_STATE_DECLINED' && isOwn(challenge)) toast(`${challenge.opponent.name} declined.`);
    if (challenge.matchId) enter(challenge.matchId);
  }
  changed();
}

/** @param {string} id */
const isShown = (id) => location.hash.startsWith(links.match(id));

/**
 * Opens a game that has just begun, unless the player is in the middle of another.
 * @param {string} id
 */
function enter(id) {
  if ([...inbox.matches.keys()].some((other) => other !== id && isShown(other))) {
    toast('Another game of yours has begun. It is listed in the lobby.');
  } else {
    announce('Your game has begun.');
    go(links.match(id));
  }
}
