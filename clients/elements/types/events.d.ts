import type { Color, Event, GameReview, Match, Session } from '@tengen/client';
import type { Subject } from './links.js';
/** What the elements need of the answer to a login call. */
export type PageLogin = Pick<Session, 'account' | 'accessToken' | 'refreshToken'>;
/** What each event of the elements has as its `detail`. */
export interface Details {
    /** A point of a board was picked, by a click, Enter or a confirming tap. */
    'tengen-pick': {
        point: string;
    };
    /** A first tap has aimed at a point. It is empty once the aim is dropped. */
    'tengen-aim': {
        point: string;
    };
    /** The match was read, or has changed. `status` is its headline, such as "Your move". */
    'tengen-change': {
        match: Match;
        event?: Event;
        status: string;
    };
    /** The match has just ended. */
    'tengen-finish': {
        match: Match;
    };
    /** The player is going to a match. Cancel it to show the match yourself. */
    'tengen-open': {
        matchId: string;
        inviteCode: string;
    };
    /** The player is going to a study. Cancel it to show the study yourself. */
    'tengen-study': Subject;
    /** A study has its review. `ownColor` is the side that the viewer played, if that is known. */
    'tengen-review': {
        review: GameReview;
        ownColor?: Color;
    };
    /** The player is going to the lobby. Cancel it to show the lobby yourself. */
    'tengen-leave': Record<string, never>;
    /**
     * The player needs a login, and an account if `needsAccount`. By default they become a guest.
     * Cancel it to prevent that, or pass `waitFor` your own login, and their action goes on after it.
     */
    'tengen-login': {
        needsAccount: boolean;
        waitFor(login: Promise<unknown>): void;
    };
    /** The element has new tokens, or with null its login has ended. */
    'tengen-session': {
        session: PageLogin | null;
    };
    /** A short message is about to be shown. Cancel it to show it yourself. */
    'tengen-notice': {
        text: string;
        error?: unknown;
    };
    /** The element cannot be shown, as when its match does not exist. It says why itself. */
    'tengen-failure': {
        text: string;
        error: unknown;
    };
}
export type TengenEvent<Name extends keyof Details> = CustomEvent<Details[Name]>;
type TengenEvents = {
    [Name in keyof Details]: TengenEvent<Name>;
};
declare global {
    interface GlobalEventHandlersEventMap extends TengenEvents {
    }
}
/** Sends an event up through the page, and says whether no listener cancelled it. */
export declare function emit<Name extends keyof Details>(from: Element, name: Name, detail: Details[Name]): boolean;
export {};
