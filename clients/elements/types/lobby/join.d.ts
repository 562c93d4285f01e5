import type { Match } from '@tengen/client';
import type { Ui } from '../ui/ui.js';
/** Takes the free seat of a match, once the player has a login that may, and has seen any surprising terms. */
export declare function join(ui: Ui, match: Match, { inviteCode, isOpen }: {
    inviteCode?: string;
    isOpen: () => boolean;
}): Promise<void>;
