import type { Event, Match } from '@tengen/client';
import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../define.js';
import { emit } from '../events.js';
import { matchInAddress } from '../links.js';
import { every, follow } from '../server/follow.js';
import { isLive } from '../server/needs.js';
import '../study/element.js';
import { ServerElement } from '../ui/element.js';
import { headline } from './controls.js';
import layout from './layout.css';
import { warnOfLowTime } from './low-time.js';
import styles from './match.css';
import { screen } from './screen.js';
import { Table } from './table.js';

/** One whole game: the board, the clocks, counting, the log and chat. With no login it watches. */
export class TengenMatch extends ServerElement {
  /** @internal */
  static override styles: CSSResultGroup = [ServerElement.styles, layout, styles];

  static override properties: PropertyDeclarations = { matchId: { attribute: 'match-id' }, inviteCode: { attribute: 'invite-code' } };

  declare matchId?: string;
  /** Lets the viewer see and join a private match. */
  declare inviteCode?: string;

  #shown?: { table: Table; draw: () => unknown };

  /** The match as it stands, once it has been read. */
  get match(): Match | undefined {
    return this.#shown?.table.match;
  }

  /** The match that the page names, with the code of an invite link that led here. */
  get #wanted(): { id: string; inviteCode: string } {
    const linked = matchInAddress();
    const id = this.matchId || linked?.matchId || '';
    return { id, inviteCode: this.inviteCode || (linked?.matchId === id ? linked.inviteCode : '') };
  }

  /** @internal */
  protected subject(): string {
    return JSON.stringify(this.#wanted);
  }

  /** @internal */
  override showInPlace(matchId: string, inviteCode: string): void {
    if (matchId !== this.#wanted.id) Object.assign(this, { matchId, inviteCode });
  }

  /** @internal */
  protected async start(signal: AbortSignal): Promise<void> {
    const { player, tengen } = this.ui;
    const { id, inviteCode } = this.#wanted;
    let table: Table | undefined;
    this.#shown = undefined;
    // A framework may set the id a moment after it adds the element.
    if (!id) return;
    player.show(id, signal);
    player.news.listen((news) => news.kind === 'ready' && news.rematchOf === id && !player.isPlaying && this.ui.open(news.matchId), signal);
    await this.loadWords();

    const receive = (event: Event): void => {
      if (table) table.receive(event);
      else if (event.snapshot) this.#show((table = new Table(this.ui, event.snapshot, inviteCode, signal)));
      // The stream shows what its viewer could see when it opened, so a new seat needs a new one.
      if (event.joined && event.joined.player.id === player.id) this.restart();
    };
    const onConnection = (connected: boolean): void => {
      table?.clock.noteStream(connected);
      // If this fails, the last measurement stands.
      if (connected) tengen.syncClock().catch(() => {});
    };
    await follow(tengen, {
      open: (options) => tengen.watchMatch({ id, inviteCode, includePrivate: true, keepOpen: true }, { ...options, onConnection }),
      receive,
      // A player who holds no stream counts as gone, and can lose a quick game for it.
      isNeededWhileHidden: () => Boolean(table?.match.you && isLive(table.match) && !table.opponent?.cpu),
      signal,
    });
  }

  #show(table: Table): void {
    const { player } = this.ui;
    let told: Match | undefined;
    this.#shown = { table, draw: screen(table) };
    table.watch((event) => {
      const { match } = table;
      if (match === told) return;
      const hasJustEnded = told && !told.result && match.result;
      told = match;
      if (match.you) player.noteMatch(match);
      emit(this, 'tengen-change', { match, event, status: headline(table) });
      if (hasJustEnded) emit(this, 'tengen-finish', { match });
    });
    const tick = (): void => {
      if (table.match.result) return;
      if (!table.clock.isFrozen) warnOfLowTime(table.match, table.clock.now());
      this.requestUpdate();
    };
    every(200, tick, table.signal);
    this.requestUpdate();
  }

  /** @internal */
  protected content(): unknown {
    return this.#shown && keyed(this.#shown, this.#shown.draw());
  }
}

define('tengen-match', TengenMatch);

declare global {
  interface HTMLElementTagNameMap {
    'tengen-match': TengenMatch;
  }
}
