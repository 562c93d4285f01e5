import { type Details } from '../events.js';
import { type Links, type Subject } from '../links.js';
import type { Keeper } from '../server/logins.js';
import type { Player } from '../server/player.js';
import { type Server } from '../server/server.js';
import type { Words } from '../words/words.js';
import type { ServerElement } from './element.js';
import { Ui } from './ui.js';
/** The surroundings of an element's parts. Before it does anything that the page might rather do, it sends an event. */
export declare class ElementUi extends Ui {
    #private;
    /** The login that the page gave to this element. */
    ownLogin?: Keeper;
    constructor(element: ServerElement);
    get t(): Words;
    get server(): Server;
    get player(): Player;
    get links(): Links;
    redraw(): void;
    /** Says whether no listener cancelled the event. */
    emit<Name extends keyof Details>(name: Name, detail: Details[Name]): boolean;
    toast(text: string, error?: unknown): void;
    logIn(): Promise<boolean>;
    requireAccount(why: string): Promise<boolean>;
    open(matchId: string, inviteCode?: string): void;
    openStudy(subject: Subject): void;
    /** Takes the player to the lobby, if the site has one. */
    leave(): void;
}
