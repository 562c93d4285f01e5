import { type Actions, type Client, type Event, type Match, type MatchResponse, type Player } from '@tengen/client';
import type { ElementUi } from '../ui/element-ui.js';
import type { Words } from '../words/words.js';
import { ShownClock } from './clock.js';
import type { Draft } from './plan.js';
/** What the CPU suggests. */
export interface Advice {
    hint?: string;
    ownership?: string[];
    text?: string;
}
/** One match as this screen knows it. Each part of the screen draws itself from here. */
export declare class Table {
    #private;
    readonly ui: ElementUi;
    match: Match;
    readonly inviteCode: string;
    readonly signal: AbortSignal;
    readonly id: string;
    /** These two stay the same for as long as the table lasts. */
    readonly tengen: Client;
    readonly t: Words;
    readonly clock: ShownClock;
    /** An earlier position that the viewer has stepped back to. */
    past: Match | null;
    /** A line of conditional moves that the board shows in place of the game. */
    draft: Draft | null;
    /** It lasts until the position changes. */
    advice: Advice;
    /** The viewer's move, until the match shows it. It is late if the server takes longer to answer than it should. */
    pending: {
        point: string;
        late: boolean;
    } | null;
    /** The stones whose marking someone else has just changed. */
    remarked: string[];
    /** Why the viewer's last move was refused. */
    refusal: unknown;
    /** Says that a move which was held up was refused in the end. */
    unplayed: string;
    /** Says that the opponent refused an undo or a pause, until the game moves on or either asks again. */
    declined: string;
    /** Goes up with every change, and not with time. */
    revision: number;
    /** @param signal Fires when the viewer leaves the match. */
    constructor(ui: ElementUi, match: Match, inviteCode: string, signal: AbortSignal);
    /** The position on the board. */
    get shown(): Match;
    /** What the server lets the viewer do now. Null for a spectator. */
    get actions(): Actions | null;
    get isMyTurn(): boolean;
    /** Null for a spectator. */
    get opponent(): Player | null;
    /** For a dialog: whether the viewer is still here, and the match in one of these phases. */
    isIn(...phases: Match['phase'][]): boolean;
    /** Calls now, and after every change. */
    watch(listener: (event?: Event) => void, signal?: AbortSignal): void;
    /** Waits until the match has this version, or a later one. */
    reaches(version: number): Promise<void>;
    redraw(event?: Event): void;
    receive(event: Event): void;
    /** Shows a call's answer. If the stream has already brought something newer, only the seat's settings are taken. */
    act(call: Promise<MatchResponse>): Promise<void>;
    /** Shows an earlier position, or with null the game as it stands, or a draft from there. */
    stepTo(position: Match | null, draft?: Draft | null): void;
}
