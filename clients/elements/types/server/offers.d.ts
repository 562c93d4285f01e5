import type { Challenge, PlayerSnapshot, Ticket } from '@tengen/client';
import type { Player } from './player.js';
/** A player's open challenges and their search for an opponent. */
export declare class Offers {
    #private;
    readonly challenges: Map<string, Challenge>;
    ticket: Ticket | null;
    constructor(player: Player);
    isOwn(challenge: Challenge): boolean;
    /** @param isFirst Whether the page has just opened. What was there before is no news. */
    catchUp({ challenges, ticket }: PlayerSnapshot, isFirst: boolean): void;
    /** @param here Whether this tab has just made it. */
    noteTicket(ticket: Ticket, here?: boolean): void;
    /** @param here Whether this tab has just made or answered it. */
    noteChallenge(challenge: Challenge, here?: boolean): void;
}
