import type { Ui } from '../ui/ui.js';
export declare function ownMatches(ui: Ui): unknown;
/** The open matches and the games being played, through one filter. */
export declare class Lists {
    #private;
    constructor(ui: Ui, signal: AbortSignal);
    follow(): Promise<void>;
    render(): unknown;
}
