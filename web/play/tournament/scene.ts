import type { Entry, Pairing, Tournament, TournamentResponse } from '@tengen/client';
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
  entries = new Map<string, Entry>();

  constructor(
    /** Each change replaces it, so a large part of the page can be guarded by it. */
    public tournament: Tournament,
    readonly signal: AbortSignal,
  ) {
    this.id = tournament.id;
    this.show({ tournament });
  }

  /** A call's answer and the stream may cross. A new name comes with no new version. */
  readonly show = ({ tournament }: Pick<TournamentResponse, 'tournament'>): void => {
    if (!tournament || tournament.version < this.tournament.version || this.signal.aborted) return;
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

  nameOf(accountId: string): unknown {
    const entry = this.entries.get(accountId);
    return playerName(ui, { id: entry?.withdrawal === 'WITHDRAWAL_DELETED' ? '' : accountId, name: entry?.name ?? '', rank: entry?.rank });
  }

  /** The link to a game's match, if the viewer may follow it. */
  linkTo(game: Pairing): string {
    const isOpenToViewer = !this.tournament.options?.private || game.inviteCode || this.isOwn(game);
    return game.matchId && isOpenToViewer ? links.match(game.matchId, game.inviteCode) : '';
  }
}

export const isUnderWay = ({ outcome, matchId }: Pairing): boolean => outcome === 'OUTCOME_UNSPECIFIED' && matchId !== '';
