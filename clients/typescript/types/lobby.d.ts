/** @import { LobbyEvent, Match } from './api.js' */
import type { LobbyEvent, Match } from './api.js';
/**
 * Gives the open matches, newest first, after the next event of the lobby's stream. It changes neither.
 * @param {Match[] | null | undefined} matches Nothing, before the first event.
 * @param {LobbyEvent} event
 * @returns {Match[]}
 */
export declare function applyLobbyEvent(matches: Match[] | null | undefined, { snapshot, opened, closed }: LobbyEvent): Match[];
