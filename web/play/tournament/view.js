/** @import { Entry, Pairing, Tournament } from '@tengen/client' */
import { links } from '../router.js';
import { tengen } from '../server.js';
import { playerName } from '../widgets.js';

/** @typedef {ReturnType<typeof viewOf>} View */

/**
 * A tournament, and what every part of its page asks of it.
 * @param {Tournament} tournament
 */
export function viewOf(tournament) {
  const me = tengen.login?.account.id ?? '';
  const entries = new Map(tournament.players.map((entry) => [entry.accountId, entry]));
  /** @param {Pairing} pairing */
  const isOwn = ({ blackId, whiteId }) => blackId === me || whiteId === me;
  return {
    tournament,
    me,
    entries,
    isOwn,
    /** @param {string} id */
    nameOf(id) {
      const entry = entries.get(id);
      return playerName({ id: entry?.withdrawal === 'WITHDRAWAL_DELETED' ? '' : id, name: entry?.name ?? '', rank: entry?.rank });
    },
    /** @param {Pairing} pairing The link to its match, if the viewer may follow it. */
    linkTo: (pairing) => (pairing.matchId && (!tournament.options?.private || pairing.inviteCode || isOwn(pairing)) ? links.match(pairing.matchId, pairing.inviteCode) : ''),
  };
}

/** @param {Entry | undefined} entry */
export const isPlayingOn = (entry) => entry?.withdrawal === 'WITHDRAWAL_UNSPECIFIED';

/** @param {Pairing} pairing */
export const isUnderWay = ({ outcome, matchId }) => outcome === 'OUTCOME_UNSPECIFIED' && matchId !== '';
