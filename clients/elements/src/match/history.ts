import { applyEvent, type Event, type Match } from '@tengen/client';
import type { Table } from './table.js';

/** The match after each of its moves. The events are read once, when first needed, and the screen's own stream adds the later ones. */
export class History {
  /** By the number of moves. After an undo there may be more than the match has. */
  readonly positions: Match[] = [];

  readonly #table: Table;
  #replayed?: Match;
  #reading: Promise<void> | null = null;

  constructor(table: Table) {
    this.#table = table;
    table.watch((event) => event && this.#replayed && this.#add(event));
  }

  /** How far the events have been read. */
  get version(): number {
    return this.#replayed?.version ?? 0;
  }

  get isBehind(): boolean {
    return this.version < this.#table.match.version;
  }

  async catchUp(): Promise<void> {
    if (this.isBehind) await (this.#reading ??= this.#read().finally(() => (this.#reading = null)));
  }

  #add(event: Event): void {
    if (event.snapshot || event.seq !== this.version + 1) return;
    this.#replayed = applyEvent(this.#replayed, event);
    // The moves played after an undo overwrite those taken back.
    if (event.started || event.move) this.positions[this.#replayed.moveCount] = this.#replayed;
  }

  async #read(): Promise<void> {
    const { id, inviteCode, signal, tengen } = this.#table;
    for await (const event of tengen.watchMatch({ id, inviteCode, after: this.version }, { signal })) {
      this.#add(event);
      if (!this.isBehind) break;
    }
    signal.throwIfAborted();
  }
}
