import type { GameReview } from '@tengen/client';
import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../define.js';
import options from '../lobby/options.css';
import { studyInAddress, type Subject } from '../links.js';
import layout from '../match/layout.css';
import { follow } from '../server/follow.js';
import { ServerElement } from '../ui/element.js';
import { gameOf, replay, type Game } from './games.js';
import { progressBar, Reviewing } from './review.js';
import { screen } from './screen.js';
import styles from './study.css';
import { Study } from './study.js';

/** One board to review, explore and teach on: a shared board, a review, or a finished match. */
export class TengenStudy extends ServerElement {
  /** @internal */
  static override styles: CSSResultGroup = [ServerElement.styles, layout, options, styles];

  static override properties: PropertyDeclarations = {
    boardId: { attribute: 'board-id' },
    reviewId: { attribute: 'review-id' },
    matchId: { attribute: 'match-id' },
    inviteCode: { attribute: 'invite-code' },
  };

  /** Give one of the three ids. */
  declare boardId?: string;
  declare reviewId?: string;
  declare matchId?: string;
  /** Lets the viewer see a board that they have not joined, or a private match. */
  declare inviteCode?: string;

  #draw?: () => unknown;

  /** What the page names, or else an invite link that led here. */
  get #wanted(): Subject {
    const { boardId, reviewId, matchId, inviteCode } = this;
    const linked = studyInAddress();
    if (linked && ((!boardId && !reviewId && !matchId) || (boardId && boardId === linked.boardId && !inviteCode))) return linked;
    return { ...(boardId ? { boardId } : reviewId ? { reviewId } : { matchId }), inviteCode };
  }

  /** @internal */
  protected subject(): string {
    return JSON.stringify(this.#wanted);
  }

  /** @internal */
  override showStudyInPlace({ boardId, reviewId, matchId, inviteCode }: Subject): void {
    Object.assign(this, { boardId, reviewId, matchId, inviteCode });
  }

  /** @internal */
  protected async start(signal: AbortSignal): Promise<void> {
    const { tengen, t } = this.ui;
    const subject = this.#wanted;
    const { boardId, reviewId, matchId, inviteCode = '' } = subject;
    this.#draw = undefined;
    await this.loadWords();
    if (boardId) return this.#followBoard(boardId, subject, signal);
    if (reviewId) {
      const onProgress = (share: number): void => this.#show(() => progressBar(t, share), signal);
      const review = await tengen.awaitReview({ id: reviewId, inviteCode, ownership: true }, { signal, onProgress });
      // A match's own events also say which side the viewer played.
      this.#open(subject, review.matchId ? await this.#readMatch(review.matchId, inviteCode, signal) : gameOf(review), signal, review);
    } else if (matchId) {
      this.#open(subject, await this.#readMatch(matchId, inviteCode, signal), signal);
    }
  }

  async #readMatch(id: string, inviteCode: string, signal: AbortSignal): Promise<Game> {
    const { tengen, t } = this.ui;
    const { match } = await tengen.getMatch({ id, inviteCode }, { signal });
    if (!match.result) throw new Error(t('study.unfinished'));
    return replay(tengen, match, inviteCode, signal);
  }

  #followBoard(id: string, subject: Subject, signal: AbortSignal): Promise<void> {
    const { ui } = this;
    const { tengen } = ui;
    let study: Study | undefined;
    return follow(tengen, {
      open: (streamOptions) => tengen.watchBoard({ id, inviteCode: subject.inviteCode }, streamOptions),
      receive: (event) => {
        if (study) return study.receive(event);
        if (!event.snapshot) return;
        study = new Study(ui, subject, event.snapshot, event.snapshot, signal);
        this.#show(screen(study, new Reviewing(study), this), signal);
      },
      signal,
    });
  }

  #open(subject: Subject, game: Game, signal: AbortSignal, review?: GameReview): void {
    const study = new Study(this.ui, subject, game, null, signal);
    this.#show(screen(study, new Reviewing(study, review), this), signal);
  }

  #show(draw: () => unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#draw = draw;
    this.requestUpdate();
  }

  /** @internal */
  protected content(): unknown {
    return this.#draw && keyed(this.#draw, this.#draw());
  }
}

define('tengen-study', TengenStudy);

declare global {
  interface HTMLElementTagNameMap {
    'tengen-study': TengenStudy;
  }
}
