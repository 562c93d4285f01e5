import { LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { type PageLogin } from '../events.js';
import { type Links } from '../links.js';
/** The parts of an element that another shows in its own place. */
export declare const innerParts = "card, button, primary, dialog, notice, goban, board, coordinates, stone, mark, label, banner, seat, to-move, clock, hurry, total, controls, status, score, steps, tabs, tab, about, terms, comment, tree, failure, search, offer";
/** An element that plays on a server. It starts afresh whenever its server, its login, its language or its subject changes. */
export declare abstract class ServerElement extends LitElement {
    #private;
    static styles: CSSResultGroup;
    static properties: PropertyDeclarations;
    /** The server's address. By default the one that served the module, or for the npm package the page's own origin. */
    server?: string;
    /** The answer of a login call, or null for no login. Left unset, it is the last that the page gave to any element. */
    session?: PageLogin | null;
    /** The site's own pages. */
    links?: Links;
    protected createRenderRoot(): ShadowRoot;
    connectedCallback(): void;
    disconnectedCallback(): void;
    protected willUpdate(changed: PropertyValues): void;
    protected render(): unknown;
}
