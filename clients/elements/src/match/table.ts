import { applyEvent, type Actions, type Client, type Event, type Match, type MatchResponse, type Player } from '@tengen/client';
import { opponentIn } from '../server/needs.js';
import { Topic } from '../server/topic.js';
import type { ElementUi } from '../ui/element-ui.js';
import type { Words } from '../words/words.js';
import { ShownClock } from './clock.js';
import type { Draft } from './plan.js';

/** What the CPU suggests. */
export interface Advice {
  hint?: string;
  ownership?: string[];
  text?: string;
}

/** One match as this screen knows it. Each part of the screen draws itself from here. */
export class Table {
  readonly id: string;
  /** These two stay the same for as long as the table lasts. */
  readonly tengen: Client;
  readonly t: Words;
  readonly clock: ShownClock;

  /** An earlier position that the viewer has stepped back to. */
  past: Match | null = null;
  /** A line of conditional moves that the board shows in place of the game. */
  draft: Draft | null = null;
  /** It lasts until the position changes. */
  advice: Advice = {};
  /** The viewer's move, until the match shows it. It is late if the server takes longer to answer than it should. */
  pending: { point: string; late: boolean } | null = null;
  /** The stones whose marking someone else has just changed. */
  remarked: string[] = [];
  /** Why the viewer's last move was refused. */
  refusal: unknown = null;
  /** Says that a move which was held up was refused in the end. */
  unplayed = '';
  /** Says that the opponent refused an undo or a pause, until the game moves on or either asks again. */
  declined = '';
  /** Goes up with every change, and not with time. */
  revision = 0;

  readonly #changed = new Topic<Event | undefined>();

  /** @param signal Fires when the viewer leaves the match. */
  constructor(
    readonly ui: ElementUi,
    public match: Match,
    readonly inviteCode: string,
    readonly signal: AbortSignal,
  ) {
    this.id = match.id;
    this.tengen = ui.tengen;
    this.t = ui.t;
    this.clock = new ShownClock(this);
  }

  /** The position on the board. */
  get shown(): Match {
    return this.past ?? this.match;
  }

  /** What the server lets the viewer do now. Null for a spectator. */
  get actions(): Actions | null {
    return this.match.you?.actions ?? null;
  }

  get isMyTurn(): boolean {
    return this.match.phase === 'PHASE_PLAYING' && this.match.toMove === this.match.you?.color && !this.match.pause?.paused;
  }

  /** Null for a spectator. */
  get opponent(): Player | null {
    return opponentIn(this.match);
  }

  /** For a dialog: whether the viewer is still here, and the match in one of these phases. */
  isIn(...phases: Match['phase'][]): boolean {
    return !this.signal.aborted && phases.includes(this.match.phase);
  }

  /** Calls now, and after every change. */
  watch(listener: (event?: Event) => void, signal?: AbortSignal): void {
    this.#changed.listen(listener, signal);
    listener();
  }

  /** Waits until the match has this version, or a later one. */
  reaches(version: number): Promise<void> {
    const waiting = new AbortController();
    return new Promise<void>((resolve) => this.watch(() => this.match.version >= version && resolve(), waiting.signal)).then(() => waiting.abort());
  }

  redraw(event?: Event): void {
    if (this.signal.aborted) return;
    this.revision++;
    this.#changed.tell(event);
    this.ui.redraw();
  }

  receive(event: Event): void {
    this.#set(applyEvent(this.match, event));
    this.redraw(event);
  }

  /** Shows a call's answer. If the stream has already brought something newer, only the seat's settings are taken. */
  async act(call: Promise<MatchResponse>): Promise<void> {
    const { match } = await call;
    const you = match.you && this.match.you && { ...this.match.you, logLevel: match.you.logLevel, muted: match.you.muted };
    this.#set(match.version >= this.match.version ? match : { ...this.match, you });
    this.redraw();
  }

  /** Shows an earlier position, or with null the game as it stands, or a draft from there. */
  stepTo(position: Match | null, draft: Draft | null = null): void {
    this.past = position;
    this.draft = draft;
    this.advice = {};
    this.refusal = null;
    this.redraw();
  }

  #set(match: Match): void {
    const before = this.match;
    this.match = match;
    const moved = match.moveCount !== before.moveCount || match.phase !== before.phase;
    if (moved) {
      this.advice = {};
      this.refusal = null;
      this.pending = null;
      if (this.draft) this.draft.isStale = true;
    }
    if (match.phase !== 'PHASE_PLAYING') this.draft = null;
    if (moved || (match.undoRequest && !before.undoRequest) || (match.pause && !before.pause)) this.declined = '';
    // A player is never left looking at an old position when the game needs them.
    const changed = moved || match.scoring?.markingVersion !== before.scoring?.markingVersion;
    if ((changed && match.you) || (this.past && this.past.moveCount >= match.moveCount)) this.past = null;
  }
}
