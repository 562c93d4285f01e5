import { type EventName } from '@lit/react';
import { TengenBoard, TengenLobby, TengenMatch, TengenStudy, type Details, type TengenEvent } from './index.js';
type Event<Name extends keyof Details> = EventName<TengenEvent<Name>>;
export declare const Board: import("@lit/react").ReactWebComponent<TengenBoard, {
    onPick: Event<'tengen-pick'>;
    onAim: Event<'tengen-aim'>;
}>;
export declare const Match: import("@lit/react").ReactWebComponent<TengenMatch, {
    onMatchChange: Event<'tengen-change'>;
    onFinish: Event<'tengen-finish'>;
    onOpen: Event<'tengen-open'>;
    onStudy: Event<'tengen-study'>;
    onReview: Event<'tengen-review'>;
    onLeave: Event<'tengen-leave'>;
    onLogin: Event<'tengen-login'>;
    onSession: Event<'tengen-session'>;
    onNotice: Event<'tengen-notice'>;
    onFailure: Event<'tengen-failure'>;
}>;
export declare const Lobby: import("@lit/react").ReactWebComponent<TengenLobby, {
    onMatchChange: Event<'tengen-change'>;
    onFinish: Event<'tengen-finish'>;
    onOpen: Event<'tengen-open'>;
    onStudy: Event<'tengen-study'>;
    onReview: Event<'tengen-review'>;
    onLeave: Event<'tengen-leave'>;
    onLogin: Event<'tengen-login'>;
    onSession: Event<'tengen-session'>;
    onNotice: Event<'tengen-notice'>;
    onFailure: Event<'tengen-failure'>;
}>;
export declare const Study: import("@lit/react").ReactWebComponent<TengenStudy, {
    onMatchChange: Event<'tengen-change'>;
    onFinish: Event<'tengen-finish'>;
    onOpen: Event<'tengen-open'>;
    onStudy: Event<'tengen-study'>;
    onReview: Event<'tengen-review'>;
    onLeave: Event<'tengen-leave'>;
    onLogin: Event<'tengen-login'>;
    onSession: Event<'tengen-session'>;
    onNotice: Event<'tengen-notice'>;
    onFailure: Event<'tengen-failure'>;
}>;
export {};
