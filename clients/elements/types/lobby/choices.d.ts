import type { Mode, Position, Prisoners, Rules } from '@tengen/client';
import type { Server } from '../server/server.js';
/** The value of each option that was touched, by the option's id. */
export type Values = Record<string, string | undefined>;
/** A position to start from, with the terms of the game that it comes from. Those that a file does not give are left to the form. */
export interface StartingPoint {
    position: Position;
    prisoners?: Prisoners | null;
    rules?: Rules;
    komi?: number | null;
    /** It places no stones, and keeps White's compensation. */
    handicap?: number;
}
/** What the options of a new game read and change. */
export interface Choices {
    values: Values;
    from?: StartingPoint;
}
export type Start = 'cpu' | 'open' | 'search' | 'invite';
interface Kept {
    mode?: Mode;
    values: Partial<Record<Mode, Values>>;
    /** The last game that the player started. */
    usual?: {
        start: Start;
        values: Values;
    };
}
export declare const recallChoices: (server: Server) => Kept;
export declare const keepChoices: (server: Server, change: Partial<Kept>) => void;
/** The position for the next game. It outlives any one lobby, but not the page. */
export declare const next: {
    from?: StartingPoint;
};
export declare function startNextGameFrom(from: StartingPoint): void;
export {};
