import '../match/element.js';
import { ServerElement } from '../ui/element.js';
/** The game page: what Go is, a new game online or against the CPU, open matches and the rules. */
export declare class TengenLobby extends ServerElement {
    #private;
}
declare global {
    interface HTMLElementTagNameMap {
        'tengen-lobby': TengenLobby;
    }
}
