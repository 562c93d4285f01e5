/** @import { Event, Match, MatchResponse } from '@tengen/client' */
/** @import { View } from '../board/board.js' */
import { applyEvent } from '@tengen/client';

/** One match as this page knows it. Each part of the page draws itself from here. */
export class Table {
  /**
   * An earlier position that the viewer has stepped back to.
   * @type {Match | null}
   */
  past = null;
  /**
   * What the CPU suggests. It lasts until the position changes.
   * @type {Pick<View, 'hint' | 'ownership'> & { text?: string }}
   */
  advice = {};
  /** Why the viewer's last move was refused. */
  refusal = '';
  /** @type {((event?: Event) => void)[]} */
  #listeners = [];

  /**
   * @param {Match} match
   * @param {string} inviteCode
   * @param {AbortSignal} signal Fires when the viewer leaves the page.
   */
  constructor(match, inviteCode, signal) {
    this.match = match;
    this.id = match.id;
    this.inviteCode = inviteCode;
    this.signal = signal;
  }

  get isMyTurn() {
    return this.match.phase === 'PHASE_PLAYING' && this.match.toMove === this.match.you?.color;
  }

  /** Null for a spectator. */
  get opponent() {
    const { you, black, white } = this.match;
    return you && (you.color === 'COLOR_BLACK' ? white : black);
  }

  /** @param {(event?: Event) => void} draw Called now, and after every change. */
  watch(draw) {
    this.#listeners.push(draw);
    draw();
  }

  /** @param {() => void} draw Called now, after every change, and as time passes. */
  tick(draw) {
    this.watch(draw);
    const timer = setInterval(draw, 200);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** @param {Event} [event] */
  redraw(event) {
    if (!this.signal.aborted) for (const draw of this.#listeners) draw(event);
  }

  /** @param {Event} event */
  receive(event) {
    this.#set(applyEvent(this.match, event));
    this.redraw(event);
  }

  /**
   * Shows a call's answer, unless the stream has already brought something newer.
   * @param {Promise<MatchResponse>} call
   */
  async act(call) {
    const { match } = await call;
    this.#set(match.version >= this.match.version ? match : { ...this.match, you: match.you });
    this.redraw();
  }

  /** @param {Match} match */
  #set(match) {
    if (match.moveCount !== this.match.moveCount || match.phase !== this.match.phase) {
      this.advice = {};
      this.refusal = '';
    }
    this.match = match;
  }
}
