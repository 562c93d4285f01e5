import type { PropertyDeclarations } from 'lit';
import { ServerElement } from '../ui/element.js';
/** One board to review, explore and teach on: a shared board, a review, or a finished match. */
export declare class TengenStudy extends ServerElement {
    #private;
    static properties: PropertyDeclarations;
    /** Give one of the three ids. */
    boardId?: string;
    reviewId?: string;
    matchId?: string;
    /** Lets the viewer see a board that they have not joined, or a private match. */
    inviteCode?: string;
}
declare global {
    interface HTMLElementTagNameMap {
        'tengen-study': TengenStudy;
    }
}
