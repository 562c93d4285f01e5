// Reading the match, for what its stream is slow to tell or does not tell.
import type { Table } from './table.js';

// A move's event comes with its answer, unless the stream is broken or reconnecting.
const patienceMillis = 500;

/** If this fails, the stream or the next read brings the change. */
function read(table: Table): Promise<void> {
  const { id, inviteCode, signal, tengen } = table;
  return table.act(tengen.getMatch({ id, inviteCode }, { signal })).catch(() => {});
}

/** Waits until the table has a version that the server has stored. If the stream is slow to bring it, the match is read instead. */
export function catchUp(table: Table, version: number): Promise<void> {
  return Promise.race([table.reaches(version), readWhileBehind(table, version)]);
}

async function readWhileBehind(table: Table, version: number): Promise<void> {
  const isBehind = (): boolean => table.match.version < version && !table.signal.aborted;
  while (isBehind()) {
    await new Promise((resolve) => setTimeout(resolve, patienceMillis));
    if (isBehind()) await read(table);
  }
}

/** Reads the players' names again after one has changed: at once, and when every replica must know of it. */
export function followNames(table: Table): void {
  table.watch((event) => {
    if (event?.renamed) for (const delay of [0, 5000]) setTimeout(() => read(table), delay);
  });
}
