import type { Match } from '@tengen/client';
import type { PropertyDeclarations } from 'lit';
import '../study/element.js';
import { ServerElement } from '../ui/element.js';
/** One whole game: the board, the clocks, counting, the log and chat. With no login it watches. */
export declare class TengenMatch extends ServerElement {
    #private;
    static properties: PropertyDeclarations;
    matchId?: string;
    /** Lets the viewer see and join a private match. */
    inviteCode?: string;
    /** The match as it stands, once it has been read. */
    get match(): Match | undefined;
}
declare global {
    interface HTMLElementTagNameMap {
        'tengen-match': TengenMatch;
    }
}
