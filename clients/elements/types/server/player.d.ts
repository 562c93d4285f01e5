import { TengenError, type Account, type Challenge, type Client, type Inbox, type Match, type Sanction } from '@tengen/client';
import type { Keeper } from './logins.js';
import { type Need } from './needs.js';
import { Offers } from './offers.js';
import { Topic } from './topic.js';
/** What a player may want to be told, or taken to. */
export type News = {
    kind: 'began';
    matchId: string;
}
/** An offer has led to a game, and this is the tab to play it in. */
 | {
    kind: 'ready';
    matchId: string;
    rematchOf: string;
} | {
    kind: 'arranged';
    match: Match;
} | {
    kind: 'needed';
    matchId: string;
    need: Need;
} | {
    kind: 'challenged' | 'declined';
    challenge: Challenge;
} | {
    kind: 'searchLapsed' | 'searchStopped';
}
/** A game may have reached the player's history. */
 | {
    kind: 'result';
} | {
    kind: 'failed';
    error: unknown;
};
/** What concerns whoever is logged in, kept from their own stream for as long as some screen holds it. */
export declare class Player {
    #private;
    readonly tengen: Client;
    readonly keeper: Keeper;
    readonly changed: Topic<void>;
    readonly news: Topic<News>;
    account: Account | null;
    silence: Sanction | null;
    /** Their unfinished matches. */
    matches: Map<string, Match>;
    offers: Offers;
    inbox: Inbox;
    /** Why the last login was ended, if a moderator did that. */
    suspension: TengenError | null;
    constructor(tengen: Client, keeper: Keeper);
    get id(): string | undefined;
    get isStaff(): boolean;
    /** Whether an element shows a game that the player is in the middle of. */
    get isPlaying(): boolean;
    /** The blitz and live games under way that no element shows. */
    get liveElsewhere(): Match[];
    isShown(matchId: string): boolean;
    /** Notes that an element shows a match, until the signal fires. */
    show(matchId: string, signal: AbortSignal): void;
    /** Keeps this up to date, at least until the signal fires. */
    hold(signal?: AbortSignal): void;
    /** Reads what the stream does not tell: the player's role, silence and vacation. */
    readStanding(): Promise<void>;
    /**
     * @param match One of the player's own.
     * @param isWhole Whether the server sent it whole. It may then differ from another of its version, as in its unread chat.
     */
    noteMatch(match: Match, isWhole?: boolean): void;
}
