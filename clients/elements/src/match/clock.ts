import type { Table } from './table.js';

// After an outage the server gives time back, and the event that says so comes a moment after the stream does.
const settleMillis = 1500;

/**
 * The time that a match's clocks are drawn for. While the match is out of reach nobody
 * knows whether time is being charged, so they stand still rather than run to 0:00.
 */
export class ShownClock {
  readonly #table: Table;
  #isStreamDown = false;
  #frozenAt: number | null = null;
  #thawsAt = 0;

  constructor(table: Table) {
    this.#table = table;
    table.watch((event) => event?.clock && (this.#thawsAt = 0));
  }

  noteStream(connected: boolean): void {
    this.#isStreamDown = !connected;
  }

  get isFrozen(): boolean {
    const { ui, pending, tengen } = this.#table;
    if (this.#isStreamDown || ui.server.lostTime !== null || pending?.late) {
      this.#frozenAt ??= ui.server.lostTime ?? tengen.now();
      this.#thawsAt = performance.now() + settleMillis;
    } else if (performance.now() >= this.#thawsAt) {
      this.#frozenAt = null;
    }
    return this.#frozenAt !== null;
  }

  /** In the server's milliseconds. */
  now(): number {
    return (this.isFrozen && this.#frozenAt) || this.#table.tengen.now();
  }
}
