/** @import { LobbyEvent, Match } from './api.js' */

/**
 * Gives the open matches, newest first, after the next event of the lobby's stream. It changes neither.
 * @param {Match[] | null | undefined} matches Nothing, before the first event.
 * @param {LobbyEvent} event
 * @returns {Match[]}
 */
export function applyLobbyEvent(matches, { snapshot, opened, closed }) {
  if (snapshot) return snapshot.matches;
  const others = (matches ?? []).filter(({ id }) => id !== (opened ?? closed)?.id);
  return opened ? [opened, ...others] : others;
}
