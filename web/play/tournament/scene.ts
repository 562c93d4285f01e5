import type { Bye, Entry, EntryDetails, Pairing, Tournament, TournamentResponse } from '@tengen/client';
import { Topic } from '#elements/server/topic.js';
import { playerName } from '#elements/ui/widgets.js';
import { setTitle } from '../attention.js';
import { links } from '../links.js';
import { player, ui } from '../ui.js';

/** A tournament as it now stands, and what every part of its page asks of it. */
export class Scene {
  readonly id: string;
  readonly me = player.id ?? '';
  readonly changed = new Topic();
  /** Each change replaces it, so a large part of the page can be guarded by it. */
  tournament: Tournament;
  entries = new Map<string, Entry>();
  ownDetails: EntryDetails | null = null;

  constructor(
    first: TournamentResponse,
    readonly signal: AbortSignal,
  ) {
    this.id = first.tournament.id;
    this.tournament = first.tournament;
    this.show(first);
  }

  /** A call's answer and the stream may cross. A new name comes with no new version. */
  readonly show = ({ tournament, ownDetails = this.ownDetails }: Pick<TournamentResponse, 'tournament'> & Partial<TournamentResponse>): void => {
    this.ownDetails = ownDetails;
    if (tournament.version < this.tournament.version || this.signal.aborted) return;
    this.tournament = tournament;
    this.entries = new Map(tournament.players.map((entry) => [entry.accountId, entry]));
    setTitle(tournament.name);
    this.changed.tell();
    ui.redraw();
  };

  isOwn({ blackId, whiteId }: Pairing): boolean {
    return blackId === this.me || whiteId === this.me;
  }

  /** Whether a player has entered, and is paired in the rounds to come. */
  isPlayingOn(accountId: string): boolean {
    return this.entries.get(accountId)?.withdrawal === 'WITHDRAWAL_UNSPECIFIED';
  }

  /** @param name That of someone who may not be a player. */
  nameOf(accountId: string, name = ''): unknown {
    const entry = this.entries.get(accountId);
    const hasProfile = entry?.withdrawal !== 'WITHDRAWAL_DELETED' && !entry?.noAccount;
    return playerName(ui, { id: hasProfile ? accountId : '', name: entry?.name ?? name, rank: entry?.rank });
  }

  /** A round that is paired. In a knockout, those who have no game are out and not absent. */
  round(number: number): { games: Pairing[]; byes: Bye[]; absent: string[] } {
    const { system, pairings, nextPairings, players } = this.tournament;
    const games = [...pairings, ...nextPairings].filter(({ round }) => round === number);
    const byes = this.tournament.byes.filter(({ round }) => round === number);
    const present = new Set([...games.flatMap(({ blackId, whiteId }) => [blackId, whiteId]), ...byes.map(({ accountId }) => accountId)]);
    const absent = players.map(({ accountId }) => accountId).filter((id) => system !== 'SYSTEM_KNOCKOUT' && present.size > 0 && !present.has(id) && this.isPlayingOn(id));
    return { games, byes, absent };
  }

  /** The link to a game's match, if the viewer may follow it. */
  linkTo(game: Pairing): string {
    const isOpenToViewer = !this.tournament.options.private || game.inviteCode || this.isOwn(game);
    return game.matchId && isOpenToViewer ? links.match(game.matchId, game.inviteCode) : '';
  }
}

export const isUnderWay = ({ outcome, matchId }: Pairing): boolean => outcome === 'OUTCOME_UNSPECIFIED' && matchId !== '';
