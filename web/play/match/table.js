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
   * The positions after each move that the viewer has tried, from `past` or from the end.
   * @type {Match[]}
   */
  variation = [];
  /**
   * What the CPU suggests. It lasts until the position changes.
   * @type {Pick<View, 'hint' | 'ownership'> & { text?: string }}
   */
  advice = {};
  /**
   * The viewer's move, until the match shows it. It is late if the server takes longer to answer than it should.
   * @type {{ point: string, late: boolean } | null}
   */
  pending = null;
  /**
   * The stones whose marking someone else has just changed.
   * @type {string[]}
   */
  remarked = [];
  /**
   * Why the viewer's last move was refused.
   * @type {unknown}
   */
  refusal = null;
  /** Says that a move which was held up was refused in the end. */
  unplayed = '';
  /** @type {Set<(event?: Event) => void>} */
  #listeners = new Set();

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

  /** The position on the board. */
  get shown() {
    return this.variation.at(-1) ?? this.past ?? this.match;
  }

  /** What the server lets the viewer do now. Null for a spectator. */
  get actions() {
    return this.match.you?.actions ?? null;
  }

  get isMyTurn() {
    return this.match.phase === 'PHASE_PLAYING' && this.match.toMove === this.match.you?.color && !this.match.pause?.paused;
  }

  /** Null for a spectator. */
  get opponent() {
    const { you, black, white } = this.match;
    return you && (you.color === 'COLOR_BLACK' ? white : black);
  }

  /** @param {(event?: Event) => void} draw Called now, and after every change. */
  watch(draw) {
    this.#listeners.add(draw);
    draw();
  }

  /** @param {() => void} draw Called now, after every change, and as time passes. */
  tick(draw) {
    this.watch(draw);
    const timer = setInterval(draw, 200);
    this.signal.addEventListener('abort', () => clearInterval(timer));
  }

  /**
   * Waits until the match has this version, or a later one.
   * @param {number} version
   * @returns {Promise<void>}
   */
  reaches(version) {
    return new Promise((resolve) => {
      const check = () => {
        if (this.match.version < version) return;
        this.#listeners.delete(check);
        resolve();
      };
      this.watch(check);
    });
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
   * Shows a call's answer. If the stream has already brought something newer, only the seat's settings are taken.
   * @param {Promise<MatchResponse>} call
   */
  async act(call) {
    const { match } = await call;
    const you = match.you && this.match.you && { ...match.you, actions: this.match.you.actions };
    this.#set(match.version >= this.match.version ? match : { ...this.match, you });
    this.redraw();
  }

  /**
   * Shows an earlier position, or with null the game as it stands.
   * @param {Match | null} position
   */
  stepTo(position) {
    this.past = position;
    this.variation = [];
    this.advice = {};
    this.refusal = null;
    this.redraw();
  }

  /** @param {Match} match */
  #set(match) {
    const before = this.match;
    this.match = match;
    const moved = match.moveCount !== before.moveCount || match.phase !== before.phase;
    if (moved) {
      this.advice = {};
      this.refusal = null;
      this.pending = null;
    }
    // A player is never left looking at an old position when the game needs them.
    const changed = moved || match.scoring?.markingVersion !== before.scoring?.markingVersion;
    if ((changed && match.you) || (this.past && this.past.moveCount >= match.moveCount)) this.past = null;
  }
}
