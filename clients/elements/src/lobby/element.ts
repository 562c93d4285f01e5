import { html, type CSSResultGroup } from 'lit';
import { define } from '../define.js';
import type { TengenEvent } from '../events.js';
import { isFragmentFree, matchAddress, matchInAddress } from '../links.js';
import '../match/element.js';
import { every } from '../server/follow.js';
import { innerParts, ServerElement } from '../ui/element.js';
import { offer, search } from '../ui/offers.js';
import { button } from '../ui/widgets.js';
import { introduction, rules } from './game-page.js';
import { Lists, ownMatches } from './lists.js';
import styles from './lobby.css';
import { NewGame } from './new-game.js';
import options from './options.css';

/** The game page: what Go is, a new game online or against the CPU, open matches and the rules. */
export class TengenLobby extends ServerElement {
  /** @internal */
  static override styles: CSSResultGroup = [ServerElement.styles, styles, options];

  #parts?: { newGame: NewGame; lists: Lists };
  /** The match that is shown in place of the lobby, on a site that has no page for matches. */
  #match = matchInAddress();

  /** @internal */
  protected subject(): string {
    return this.#match ? 'match' : 'lobby';
  }

  /** @internal */
  override showInPlace(matchId: string, inviteCode: string): void {
    this.#match = { matchId, inviteCode };
    // So a reload stays in the game, and Back leads to the lobby.
    if (isFragmentFree() && matchInAddress()?.matchId !== matchId) history.pushState(history.state, '', matchAddress({}, matchId, inviteCode));
    this.requestUpdate();
    this.scrollIntoView({ block: 'nearest' });
  }

  #showLobby(event?: Event): void {
    event?.preventDefault();
    this.#match = null;
    if (matchInAddress()) history.pushState(history.state, '', location.pathname + location.search);
    this.requestUpdate();
  }

  #followAddress(): void {
    if (isFragmentFree()) this.#match = matchInAddress();
    this.requestUpdate();
  }

  /** The match in its place asks for another, such as its rematch. The page is asked once, by the lobby. */
  #openNext(event: TengenEvent<'tengen-open'>): void {
    event.preventDefault();
    event.stopPropagation();
    this.ui.open(event.detail.matchId, event.detail.inviteCode);
  }

  /** @internal */
  protected async start(signal: AbortSignal): Promise<void> {
    const { ui } = this;
    const { player } = ui;
    this.#parts = undefined;
    addEventListener('popstate', () => this.#followAddress(), { signal });
    player.news.listen((news) => news.kind === 'ready' && !player.isPlaying && !player.isShown(news.matchId) && this.#openUnlessRematch(news), signal);
    if (this.#match) return;
    const lists = new Lists(ui, signal);
    // The player's own games count down.
    every(1000, () => player.matches.size > 0 && ui.redraw(), signal);
    const loaded = this.loadWords().then(() => {
      if (!signal.aborted) this.#parts = { newGame: new NewGame(ui), lists };
      ui.redraw();
    });
    await Promise.all([loaded, lists.follow()]);
  }

  /** The element that shows a match goes on to its rematch by itself. */
  #openUnlessRematch({ matchId, rematchOf }: { matchId: string; rematchOf: string }): void {
    if (!this.ui.player.isShown(rematchOf)) this.ui.open(matchId);
  }

  /** @internal */
  protected content(): unknown {
    if (this.#match) return this.#matchInPlace(this.#match);
    if (!this.#parts) return null;
    const { ui } = this;
    const { newGame, lists } = this.#parts;
    const { ticket, challenges } = ui.player.offers;
    return html`<div class="home">
      ${introduction(ui)}
      <div class="stack start-here">
        ${ticket && html`<div class="prompt" id="search" part="search">${search(ui, ticket)}</div>`}
        ${[...challenges.values()].map((challenge) => html`<div class="prompt" part="offer" data-id=${challenge.id}>${offer(ui, challenge)}</div>`)}
        ${newGame.render()}
      </div>
      <div class="stack lists">${ownMatches(ui)}${lists.render()}</div>
      ${rules(ui)}
    </div>`;
  }

  #matchInPlace({ matchId, inviteCode }: { matchId: string; inviteCode: string }): unknown {
    return html`<p class="back">${button(this.ui.t('lobby.back'), () => this.#showLobby(), { look: 'quiet' })}</p>
      <tengen-match
        part="match"
        exportparts=${innerParts}
        .matchId=${matchId}
        .inviteCode=${inviteCode}
        .server=${this.server}
        .session=${this.session}
        .links=${{ ...this.links, lobby: '#' }}
        @tengen-open=${this.#openNext}
        @tengen-leave=${this.#showLobby}
        @tengen-session=${(event: Event) => event.stopPropagation()}
      ></tengen-match>`;
  }
}

define('tengen-lobby', TengenLobby);

declare global {
  interface HTMLElementTagNameMap {
    'tengen-lobby': TengenLobby;
  }
}
