export { TengenBoard } from './board/element.js';
export { TengenLobby } from './lobby/element.js';
export { TengenMatch } from './match/element.js';
export { TengenStudy } from './study/element.js';
export type { Mark, Shape, Side } from './board/view.js';
export type { Details, PageLogin, TengenEvent } from './events.js';
export type { Links, Subject } from './links.js';
