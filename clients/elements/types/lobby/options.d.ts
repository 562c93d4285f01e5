import type { CreateMatchRequest, CreateTicketRequest, GameMode } from '@tengen/client';
import type { Ui } from '../ui/ui.js';
import type { Choices } from './choices.js';
interface Setup {
    mode: GameMode;
    /** It is kept up to date. */
    chosen: Choices;
    /** Whether both players have, or will have, ratings. */
    mayRate: () => boolean;
    /** Whether to ask which ranks may join. */
    limitsRanks?: boolean;
    /** The ids of options that are not to be asked for. */
    omitted?: string[];
    onChange?: () => void;
}
export declare class GameOptions {
    #private;
    readonly mode: GameMode;
    readonly chosen: Choices;
    constructor(ui: Ui, setup: Setup);
    /** Whether the two ratings are to set the colours, the handicap and komi. */
    get isAutomatic(): boolean;
    request(): Omit<CreateMatchRequest, 'mode' | 'requestId'>;
    ticketRequest(): CreateTicketRequest;
    /** The names of the choices that have been made, but that quick match does not take. */
    beyondQuickMatch(): string[];
    /** All that has been chosen, in one line. */
    describe(forQuickMatch: boolean): string;
    /** All the options, for a form with its button below them. */
    render(): unknown;
    renderMain(): unknown;
    renderMore(): unknown;
}
export {};
