import type { Challenge, PlayerSnapshot, Ticket } from '@tengen/client';
import { isLookingElsewhere } from './follow.js';
import type { Player } from './player.js';

/** A player's open challenges and their search for an opponent. */
export class Offers {
  readonly challenges = new Map<string, Challenge>();
  ticket: Ticket | null = null;

  readonly #player: Player;
  /** A call's answer and the stream tell of the same things, in any order. These are over for good. */
  readonly #settled = new Set<string>();
  /** The offers that this tab made or took. It goes to their games, and other tabs stay where they are. */
  readonly #begunHere = new Set<string>();

  constructor(player: Player) {
    this.#player = player;
  }

  isOwn(challenge: Challenge): boolean {
    return challenge.challenger.id === this.#player.id;
  }

  /** @param isFirst Whether the page has just opened. What was there before is no news. */
  catchUp({ challenges, ticket }: PlayerSnapshot, isFirst: boolean): void {
    for (const id of this.challenges.keys()) {
      if (challenges.some((challenge) => challenge.id === id)) continue;
      this.challenges.delete(id);
      // It closed while the stream was down. If it is too old to read, it is too old to matter.
      this.#player.tengen.getChallenge({ id }).then(({ challenge }) => challenge && this.noteChallenge(challenge), () => {});
    }
    for (const challenge of challenges) {
      if (isFirst) this.challenges.set(challenge.id, challenge);
      else this.noteChallenge(challenge);
    }
    if (ticket && (ticket.state === 'TICKET_STATE_WAITING' || ticket.id === this.ticket?.id)) this.noteTicket(ticket);
  }

  /** @param here Whether this tab has just made it. */
  noteTicket(ticket: Ticket, here = false): void {
    const isNews = !this.#settled.has(ticket.id);
    if (ticket.state === 'TICKET_STATE_WAITING') {
      if (isNews) this.ticket = ticket;
    } else if (isNews) {
      this.#settled.add(ticket.id);
      if (this.ticket?.id === ticket.id) this.ticket = null;
      if (ticket.state === 'TICKET_STATE_EXPIRED') this.#player.news.tell({ kind: 'searchLapsed' });
      if (ticket.displacedBy) this.#player.news.tell({ kind: 'searchStopped' });
    }
    this.#conclude({ ...ticket, rematchOf: '' }, here, isNews);
  }

  /** @param here Whether this tab has just made or answered it. */
  noteChallenge(challenge: Challenge, here = false): void {
    const { id, state } = challenge;
    const isNews = !this.#settled.has(id);
    if (state === 'CHALLENGE_STATE_PENDING') {
      if (isNews && !this.challenges.has(id) && !this.isOwn(challenge)) this.#player.news.tell({ kind: 'challenged', challenge });
      if (isNews) this.challenges.set(id, challenge);
    } else if (isNews) {
      this.#settled.add(id);
      this.challenges.delete(id);
      if (state === 'CHALLENGE_STATE_DECLINED' && this.isOwn(challenge)) this.#player.news.tell({ kind: 'declined', challenge });
    }
    this.#conclude(challenge, here, isNews);
  }

  #conclude({ id, matchId, rematchOf }: Pick<Challenge, 'id' | 'matchId' | 'rematchOf'>, here: boolean, isNews: boolean): void {
    if (here) this.#begunHere.add(id);
    if (matchId && isNews) this.#player.news.tell({ kind: 'began', matchId });
    if (matchId && (isNews || here) && (this.#begunHere.has(id) || !isLookingElsewhere())) this.#player.news.tell({ kind: 'ready', matchId, rematchOf });
    this.#player.changed.tell();
  }
}
