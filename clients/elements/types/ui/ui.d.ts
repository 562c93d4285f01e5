import type { Client } from '@tengen/client';
import type { Links } from '../links.js';
import type { Catalogue } from '../server/catalogue.js';
import type { Player } from '../server/player.js';
import type { Server } from '../server/server.js';
import type { Words } from '../words/words.js';
import { Dialogs } from './dialogs.js';
import { Notices } from './notices.js';
/** All that a part of a screen needs from its surroundings. Each element has one, and so has the web client. */
export declare abstract class Ui {
    abstract readonly t: Words;
    abstract readonly server: Server;
    abstract readonly player: Player;
    abstract readonly links: Links;
    readonly notices: Notices;
    readonly dialogs: Dialogs;
    /** Draws the whole screen again, soon. What has not changed is left alone. */
    abstract redraw(): void;
    /** Asks for a login if there is none, and resolves with whether there now is one. */
    abstract logIn(): Promise<boolean>;
    /** Like `logIn`, but a guest will not do. */
    abstract requireAccount(why: string): Promise<boolean>;
    /** Takes the player to a match. */
    abstract open(matchId: string, inviteCode?: string): void;
    get tengen(): Client;
    get catalogue(): Catalogue;
    /** Shows a message for a few seconds. */
    toast(text: string, error?: unknown): void;
    /** Runs an action, and shows why if it fails. Leaving a screen is not a failure. */
    attempt(action: () => unknown): Promise<void>;
    /** Makes this the Ui of every button and form that is drawn in a document or a shadow root. */
    serve(root: Document | ShadowRoot): void;
}
export declare function uiOf(element: Element): Ui;
