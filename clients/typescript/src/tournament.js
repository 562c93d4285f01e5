/** @import { Tournament, TournamentEvent } from './api.js' */

/**
 * Gives a tournament after the next event of its stream, and changes neither.
 * @param {Tournament | null} before Null before the first event.
 * @param {TournamentEvent} event
 * @returns {Tournament | null}
 */
export function applyTournamentEvent(before, { snapshot, changes }) {
  if (!before || !changes?.tournament) return snapshot ?? before;
  const { tournament: changed, whole, order, places } = changes;

  /** @type {<Row>(name: string, old: Row[], rows: Row[], key: (row: Row) => string) => Row[]} */
  const merge = (name, old, rows, key) => (whole.includes(name) ? rows : [...new Map([...old, ...rows].map((row) => [key(row), row])).values()]);
  /** @type {(row: { accountId: string }) => string} */
  const account = (row) => row.accountId;
  /** @type {(row: { round: number, board: number }) => string} */
  const board = (row) => `${row.round}/${row.board}`;

  const players = merge('players', before.players, changed.players, account);
  const figures = new Map([...before.standings, ...changed.standings].map((row) => [row.accountId, row]));
  const isReordered = order.length > 0 || players.length === 0;
  const lines = isReordered ? order.map((player, i) => ({ accountId: players[player]?.accountId ?? '', place: places[i] ?? 0 })) : before.standings;
  return {
    ...changed,
    players,
    invited: merge('invited', before.invited, changed.invited, account),
    pairings: merge('pairings', before.pairings, changed.pairings, board),
    nextPairings: merge('nextPairings', before.nextPairings, changed.nextPairings, board),
    byes: merge('byes', before.byes, changed.byes, (row) => `${row.round}/${row.accountId}`),
    messages: merge('messages', before.messages, changed.messages, (row) => `${row.number}`),
    standings: lines.flatMap(({ accountId, place }) => {
      const row = figures.get(accountId);
      return row ? [{ ...row, place }] : [];
    }),
  };
}

/**
 * Turns a stream of changes into the whole tournament after each.
 * @param {AsyncIterable<TournamentEvent>} events
 * @returns {AsyncGenerator<Tournament, void>}
 */
export async function* afterEachChange(events) {
  /** @type {Tournament | null} */
  let tournament = null;
  for await (const event of events) {
    tournament = applyTournamentEvent(tournament, event);
    if (tournament) yield tournament;
  }
}
