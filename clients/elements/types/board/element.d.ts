import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { type Mark, type Side } from './view.js';
export type {} from '../events.js';
/** A Go board. It knows no rules and no server: it shows what it is given, and tells which point was picked. */
export declare class TengenBoard extends LitElement {
    #private;
    static properties: PropertyDeclarations;
    /** The number of lines each way, from 2 to 25. By default, as many as `rows` has, or else 19. */
    size?: number;
    /** The stones as the API gives them: rows from the top, with `X` for black and `O` for white. */
    rows?: string[];
    /** Black stones by their points, such as `D4`. */
    black?: string[];
    /** White stones by their points. */
    white?: string[];
    /** The stones to show as dead. */
    dead?: string[];
    /** Territory as the API gives it: rows with `B` and `W`. */
    ownership?: string[];
    lastMove?: string;
    koPoint?: string;
    marks?: Mark[];
    /** A short text for each of some points. */
    labels?: Record<string, string | number>;
    /** A value from -1 to 1 for each of some points. The two signs have different colours. */
    heat?: Record<string, number>;
    /** A stone that is on its way to a server. */
    pending?: {
        point: string;
        side: Side;
    } | null;
    /** Two opposite corners of the part to show, such as `A1:G6`. */
    crop?: string;
    /** The colour that a pick would play. Its stone follows the pointer, and a finger then aims with one tap and plays with a second. */
    playing?: Side | '';
    /** Makes the board only a picture. */
    readonly?: boolean;
    /** Leaves out the coordinates. */
    bare?: boolean;
    /** Moves the keyboard to the board. */
    focus(options?: FocusOptions): void;
    protected willUpdate(changed: PropertyValues): void;
    protected render(): unknown;
    protected updated(): void;
}
declare global {
    interface HTMLElementTagNameMap {
        'tengen-board': TengenBoard;
    }
}
