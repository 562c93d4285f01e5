// What concerns the logged-in player on every page, kept from their own stream.
/** @import { Account, Challenge, Inbox, Match, PlayerEvent, PlayerSnapshot, Sanction, Ticket } from '@tengen/client' */
import { TengenError } from '@tengen/client';
import { callPlayer, isLookingElsewhere } from './attention.js';
import { follow } from './follow.js';
import { announce, toast } from './notices.js';
import { go, isMatchShown, links } from './router.js';
import { forgetLogin, tengen } from './server.js';
import { side } from './words.js';

const nobody = () => ({
  /** @type {Account | null} */
  account: null,
  /** @type {Sanction | null} */
  silence: null,
  /** @type {Map<string, Match>} */
  matches: new Map(),
  /** @type {Map<string, Challenge>} */
  challenges: new Map(),
  /** @type {Ticket | null} */
  ticket: null,
  /** @type {Inbox} */
  inbox: { items: [], unread: 0 },
});

/** `suspension` is the server's word on why the last login was ended, if it was. */
export const player = { ...nobody(), suspension: '' };

const events = new EventTarget();
const changed = () => events.dispatchEvent(new Event('change'));

/** @type {(draw: () => void, signal?: AbortSignal) => void} Draws now, and after every change. */
export function onPlayerChange(draw, signal) {
  events.addEventListener('change', draw, { signal });
  draw();
}

/** @type {(listener: () => void, signal: AbortSignal) => void} Calls when a game may have reached the player's history. */
export function onResult(listener, signal) {
  events.addEventListener('result', listener, { signal });
}

// A call's answer and the streams tell of the same things, in any order. These are over for good.
const settled = new Set();
// The offers that this tab made or took. It goes to their games, and other tabs stay where they are.
const begunHere = new Set();

/** @param {Challenge} challenge */
export const isOwn = (challenge) => challenge.challenger.id === tengen.login?.account.id;

export const isStaff = () => ['ROLE_MODERATOR', 'ROLE_ADMIN'].includes(player.account?.role ?? '');

/** @param {Match} match */
export const isLive = ({ phase, speed }) => phase !== 'PHASE_FINISHED' && ['SPEED_BLITZ', 'SPEED_LIVE'].includes(speed);

/**
 * What a match needs from the player, if anything.
 * @param {Match} match
 */
export function need({ phase, toMove, you, scoring, pause }) {
  if (pause?.paused) return '';
  if (phase === 'PHASE_PLAYING' && toMove === you?.color) return 'Your move';
  return phase === 'PHASE_SCORING' && you && !scoring?.[`${side(you.color)}Confirmed`] ? 'Counting' : '';
}

/** @param {AbortSignal} signal */
export async function followPlayer(signal) {
  Object.assign(player, nobody(), tengen.login && { suspension: '' });
  changed();
  if (!tengen.login) return;
  const isWaiting = () => player.ticket !== null || [...player.challenges.values()].some(isOwn) || [...player.matches.values()].some((match) => match.phase === 'PHASE_OPEN');
  try {
    await follow((options) => tengen.watchPlayer({}, options), receive, signal, isWaiting);
  } catch (error) {
    if (!(error instanceof TengenError) || error.reason !== 'SUSPENDED') throw error;
    player.suspension = error.message;
    forgetLogin();
  }
}

/** @param {PlayerEvent} event */
function receive({ snapshot, opened, started, turn, moved, counting, undoRequested, finished, challenge, ticket, inbox }) {
  const match = opened ?? started ?? turn ?? moved ?? counting ?? undoRequested ?? finished?.match;
  if (snapshot) catchUp(snapshot);
  if (match) noteMatch(match);
  if (started?.arrangement) noteArranged(started);
  if (challenge) noteChallenge(challenge);
  if (ticket) noteTicket(ticket);
  if (inbox) player.inbox = inbox;
  if (snapshot || finished) events.dispatchEvent(new Event('result'));
  // A moderator's acts come as items of the inbox.
  if (snapshot || inbox) readStanding();
  changed();
}

/** Reads what the stream does not tell: the player's role, silence and vacation. */
export async function readStanding() {
  // If this fails, the stream fails too, and says why.
  const answer = await tengen.getOwnAccount({}).catch(() => null);
  if (!answer || answer.account.id !== tengen.login?.account.id) return;
  player.account = answer.account;
  player.silence = answer.silence;
  changed();
}

/** @param {PlayerSnapshot} snapshot */
function catchUp({ account, matches, challenges, ticket, inbox }) {
  const isFirst = player.account === null;
  player.account = account;
  player.inbox = inbox ?? player.inbox;
  for (const id of player.matches.keys()) if (!isMatchShown(id) && !matches.some((match) => match.id === id)) player.matches.delete(id);
  matches.toReversed().forEach(noteMatch);
  for (const id of player.challenges.keys()) {
    if (challenges.some((challenge) => challenge.id === id)) continue;
    player.challenges.delete(id);
    // It closed while the stream was down. If it is too old to read, it is too old to matter.
    tengen.getChallenge({ id }).then(({ challenge }) => challenge && noteChallenge(challenge), () => {});
  }
  for (const challenge of challenges) {
    // What was there before the page opened is no news.
    if (isFirst) player.challenges.set(challenge.id, challenge);
    else noteChallenge(challenge);
  }
  if (ticket && (ticket.state === 'TICKET_STATE_WAITING' || ticket.id === player.ticket?.id)) noteTicket(ticket);
}

/** @param {Match} match One of the player's own. */
export function noteMatch(match) {
  const { id } = match;
  const before = player.matches.get(id);
  if (settled.has(id) || (before && before.version >= match.version)) return;
  if (match.result) {
    settled.add(id);
    player.matches.delete(id);
  } else {
    player.matches.set(id, match);
    if (before?.phase === 'PHASE_OPEN' && match.phase !== 'PHASE_OPEN') callPlayer('Your game has begun', links.match(id));
    else if (before && need(match) && need(match) !== need(before) && (isLookingElsewhere() || !isMatchShown(id))) callPlayer(need(match), links.match(id));
  }
  changed();
}

/**
 * @param {Ticket} ticket
 * @param {boolean} [here] Whether this tab has just made it.
 */
export function noteTicket(ticket, here = false) {
  const isNews = !settled.has(ticket.id);
  if (ticket.state === 'TICKET_STATE_WAITING') {
    if (isNews) player.ticket = ticket;
  } else if (isNews) {
    settled.add(ticket.id);
    if (player.ticket?.id === ticket.id) player.ticket = null;
    if (ticket.state === 'TICKET_STATE_EXPIRED') toast('The search for an opponent has lapsed.');
  }
  enter(ticket, here, isNews);
  changed();
}

/**
 * @param {Challenge} challenge
 * @param {boolean} [here] Whether this tab has just made or answered it.
 */
export function noteChallenge(challenge, here = false) {
  const { id, state, challenger, opponent } = challenge;
  const isNews = !settled.has(id);
  if (state === 'CHALLENGE_STATE_PENDING') {
    if (isNews && !player.challenges.has(id) && !isOwn(challenge)) callPlayer(`${challenger.name} challenges you`, links.inbox);
    if (isNews) player.challenges.set(id, challenge);
  } else if (isNews) {
    settled.add(id);
    player.challenges.delete(id);
    if (state === 'CHALLENGE_STATE_DECLINED' && isOwn(challenge)) toast(`${opponent.name} declined.`);
  }
  enter(challenge, here, isNews);
  changed();
}

/** @param {Match} match One that a service, such as a tournament, has just begun. */
function noteArranged(match) {
  if (isLive(match) || location.hash.startsWith(links.tournament())) enter({ id: match.id, matchId: match.id }, false, true);
  else callPlayer('A game has been arranged for you', links.match(match.id));
}

/**
 * Opens the game that an offer has led to, unless the player is in the middle of another.
 * @param {{ id: string, matchId: string }} offer
 * @param {boolean} here
 * @param {boolean} isNews
 */
function enter({ id, matchId }, here, isNews) {
  if (here) begunHere.add(id);
  if (!matchId || !(isNews || here)) return;
  if (isNews) {
    announce('Your game has begun.');
    callPlayer('Your game has begun', links.match(matchId));
  }
  if (isPlaying()) {
    if (!isMatchShown(matchId)) toast('Another game of yours has begun. It is listed under Games.');
  } else if (begunHere.has(id) || !isLookingElsewhere()) {
    go(links.match(matchId));
  }
}

/** Whether the page shows a game that the player is in the middle of. */
export const isPlaying = () => [...player.matches.values()].some(({ id, phase }) => phase !== 'PHASE_OPEN' && isMatchShown(id));
