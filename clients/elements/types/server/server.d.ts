import type { PageLogin } from '../events.js';
import { Catalogue } from './catalogue.js';
import { type Keeper } from './logins.js';
import { Player } from './player.js';
import { Topic } from './topic.js';
/** What all the elements of a page that play on one server share: its socket, and the logins. */
export declare class Server {
    #private;
    readonly url: string;
    /** Tells true when the server answers, and false when it stops. */
    readonly connection: Topic<boolean>;
    /** The page has given another login, or taken it away. */
    readonly pageLoginChanged: Topic<void>;
    /** The login of an element that was given none: the last that the page gave to any, or else the one that this browser has kept. */
    pageLogin: Keeper;
    /** The server's time when it went out of reach, or null while it answers. */
    lostTime: number | null;
    constructor(url: string);
    /** Where this browser keeps something that belongs to this server. */
    storageKey(name: string): string;
    /**
     * Takes a login from the page. Elements with the same account share one keeper, since a refresh token works once.
     * @param before The login that the element was given earlier. Taking that away logs the page out, but an element that never had one only watches.
     */
    adopt(session: PageLogin | null, before?: Keeper): Keeper;
    /** Whoever a keeper has logged in, as the server tells of them in one language. */
    player(keeper: Keeper, language: string): Player;
    catalogue(language: string): Catalogue;
    /** Calls once, when the server next answers after a loss. */
    whenBack(then: () => void): void;
}
export declare function setDefaultServer(address: string): void;
export declare function serverAt(address?: string): Server;
