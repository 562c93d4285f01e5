/** @import { Event, Match } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { applyEvent } from '@tengen/client';
import { tengen } from '../server.js';

/**
 * Returns a function that gives the match after any number of moves. The events
 * are read once, when first needed, and the page's own stream adds the later ones.
 * @param {Table} table
 */
export function history(table) {
  const { id, inviteCode, signal } = table;
  /** @type {Match[]} */
  const positions = [];
  /** @type {Match | undefined} */
  let replayed;
  /** @type {Promise<void> | null} */
  let reading = null;

  /** @param {Event} event */
  function add(event) {
    if (event.snapshot || event.seq !== (replayed?.version ?? 0) + 1) return;
    replayed = applyEvent(replayed, event);
    // The moves played after an undo overwrite those taken back.
    if (event.started || event.move) positions[replayed.moveCount] = replayed;
  }

  const isBehind = () => (replayed?.version ?? 0) < table.match.version;

  async function catchUp() {
    for await (const event of tengen.watchMatch({ id, inviteCode, after: replayed?.version ?? 0 }, { signal })) {
      add(event);
      if (!isBehind()) break;
    }
    signal.throwIfAborted();
  }

  table.watch((event) => event && replayed && add(event));
  /** @param {number} moves */
  return async (moves) => {
    if (isBehind()) await (reading ??= catchUp().finally(() => (reading = null)));
    return positions[moves];
  };
}
