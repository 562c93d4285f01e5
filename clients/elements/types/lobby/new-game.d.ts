import type { Ui } from '../ui/ui.js';
/** The form for a new game, and above it the player's usual one. */
export declare class NewGame {
    #private;
    constructor(ui: Ui);
    render(): unknown;
}
