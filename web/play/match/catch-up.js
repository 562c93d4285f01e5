/** @import { Table } from './table.js' */
import { tengen } from '../server.js';

// A move's event comes with its answer, unless the stream is broken or reconnecting.
const patienceMillis = 500;

/**
 * Waits until the table has a version that the server has stored. If the stream is slow to
 * bring it, the match is read instead.
 * @param {Table} table
 * @param {number} version
 */
export function catchUp(table, version) {
  return Promise.race([table.reaches(version), readWhileBehind(table, version)]);
}

/**
 * @param {Table} table
 * @param {number} version
 */
async function readWhileBehind(table, version) {
  const { id, inviteCode, signal } = table;
  const isBehind = () => table.match.version < version && !signal.aborted;
  while (isBehind()) {
    await new Promise((resolve) => setTimeout(resolve, patienceMillis));
    // If this fails, the stream or the next try brings the move.
    if (isBehind()) await table.act(tengen.getMatch({ id, inviteCode }, { signal })).catch(() => {});
  }
}

/**
 * Reads the players' names again after one has changed: at once, and when every replica must know of it.
 * @param {Table} table
 */
export function followNames(table) {
  const { id, inviteCode, signal } = table;
  const read = () => table.act(tengen.getMatch({ id, inviteCode }, { signal })).catch(() => {});
  table.watch((event) => {
    if (event?.renamed) for (const delay of [0, 5000]) setTimeout(read, delay);
  });
}
