import type { Challenge, Match, Prisoners, Rules, TimeControl } from '@tengen/client';
import type { Ui } from '../ui/ui.js';
import { type Words } from './words.js';
/** What a match, a challenge, a ticket and a tournament's games all have. */
interface Terms {
    boardSize: number;
    rules: Rules;
    timeControl: Partial<TimeControl>;
    rated: boolean;
    autoHandicap?: boolean;
    private?: boolean;
    minRank?: string;
    maxRank?: string;
    phase?: Match['phase'];
}
export declare function describeTerms({ t, catalogue }: Ui, game: Terms): string;
/** Who may join, if there is a limit. */
export declare function describeRanks(t: Words, { minRank, maxRank }: Pick<Terms, 'minRank' | 'maxRank'>): string;
export declare const describeFullTerms: (ui: Ui, match: Match) => string;
/** A handicap of 1 is no stone, only a small komi. */
export declare function describeHandicap(t: Words, handicap: number, isFree?: boolean): string;
export declare function describePrisoners(t: Words, prisoners?: Prisoners | null): string;
/** The terms that differ from those of an ordinary even game under the same rules. */
export declare function surprises({ t, catalogue }: Ui, game: Match | Challenge): string[];
/** Marks what a player should see before they agree to a game. */
export declare function unusualTerms(ui: Ui, game: Match | Challenge): unknown;
export {};
