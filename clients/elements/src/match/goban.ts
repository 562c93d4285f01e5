import { locate } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import '../board/element.js';
import { marked } from '../board/marks.js';
import type { TengenEvent } from '../events.js';
import { side } from '../server/needs.js';
import { sound } from '../ui/sounds.js';
import { when } from '../ui/widgets.js';
import { explain, isUnreachable } from '../words/errors.js';
import { sentences } from '../words/words.js';
import { catchUp } from './catch-up.js';
import { insist } from './insist.js';
import { extendDraft } from './plan.js';
import { describePass, recentResumption } from './playing.js';
import type { Table } from './table.js';

const lateMillis = 1500;

/** The match's board. Whether a move is legal is for the server alone to say. */
export class Goban {
  /** The point that waits for a confirming tap, if any. */
  aim = '';

  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    table.watch((event) => event?.move && sound(event.move.point === 'pass' ? 'pass' : 'stone'));
  }

  /** @param point A point, or `pass`. */
  async play(point: string): Promise<void> {
    const table = this.#table;
    if (table.draft) return this.#report(extendDraft(table, point));
    if (table.pending) return;
    const pending = { point, late: false };
    table.pending = pending;
    table.unplayed = '';
    const timer = setTimeout(() => {
      pending.late = true;
      table.redraw();
    }, lateMillis);
    // With its number, a move that is held up on the way cannot land in a later position.
    const move = { id: table.id, point, moveNumber: table.match.moveCount + 1 };
    const sent = insist(table.tengen.playMoveShort, move).then(({ version }) => {
      clearTimeout(timer);
      pending.late = false;
      table.redraw();
      return catchUp(table, version);
    });
    await this.#report(sent.catch((error) => (pending.late ? this.#tellUnplayed(point, error) : Promise.reject(error))));
    clearTimeout(timer);
    if (table.pending === pending) table.pending = null;
    table.redraw();
  }

  async #report(call: Promise<unknown>): Promise<void> {
    const table = this.#table;
    table.refusal = null;
    table.redraw();
    try {
      await call;
    } catch (error) {
      table.refusal = error;
      table.redraw();
      if (!isUnreachable(error)) return;
      table.ui.server.whenBack(() => {
        if (table.refusal === error) table.refusal = null;
        table.redraw();
      });
    }
  }

  /** A player may have looked away from a move that was held up, so this stays until their next. */
  #tellUnplayed(point: string, error: unknown): void {
    const table = this.#table;
    const { t } = table;
    table.unplayed = sentences(t, point === 'pass' ? t('move.passUnplayed') : t('move.unplayed', { point }), explain(t, error));
    if (table.signal.aborted) table.ui.toast(table.unplayed);
  }

  /**
   * Names one group and no other, so that the opponent's edit at the same moment stands too.
   * The answer is left to the stream, whose event says who made each change.
   */
  #mark(point: string): void {
    const { id, tengen, match } = this.#table;
    const at = locate(point, match.boardSize);
    if (!at || match.board.rows[at.y][at.x] === '.') return;
    this.#report(tengen.mark({ id, [match.scoring?.deadStones.includes(point) ? 'markAlive' : 'markDead']: [point] }));
  }

  #pick(point: string): void {
    const table = this.#table;
    const { phase, you } = table.match;
    if (table.past) table.stepTo(null);
    else if (table.isMyTurn || table.draft) this.play(point);
    else if (you && phase === 'PHASE_SCORING') this.#mark(point);
  }

  #aimAt(point: string): void {
    this.aim = point;
    this.#table.ui.redraw();
  }

  render(): unknown {
    return guard([this.#table.revision], () => this.#draw());
  }

  #draw(): unknown {
    const table = this.#table;
    const { match, shown, pending, advice, draft } = table;
    const drafted = draft?.positions.at(-1);
    const isNow = shown === match;
    const isCounting = shown.phase === 'PHASE_SCORING';
    const playing = drafted || (table.isMyTurn && isNow && !pending) ? side((drafted ?? match).toMove) : '';
    const marks = [
      ...marked('hint', [advice.hint]),
      ...marked('warning', isCounting ? shown.scoring?.unsealedPoints : []),
      ...marked('ring', isCounting ? table.remarked : isNow ? recentResumption(match)?.disputedStones : []),
    ];
    const banner = bannerText(table);
    return html`<tengen-board
      part="goban"
      exportparts="board, coordinates, stone, mark, label"
      class=${playing || (isCounting && match.you) ? '' : 'idle'}
      .rows=${(drafted ?? shown).board.rows}
      .lastMove=${draft?.points.at(-1) ?? shown.lastMove}
      .koPoint=${(drafted ?? shown).koPoint}
      .labels=${draft && Object.fromEntries(draft.points.map((point, i) => [point, i + 1]))}
      .dead=${shown.scoring?.deadStones}
      .ownership=${advice.ownership ?? shown.score?.ownership}
      .marks=${marks}
      .pending=${isNow && pending ? { point: pending.point, side: side(match.toMove) } : null}
      .playing=${playing}
      @tengen-pick=${({ detail }: TengenEvent<'tengen-pick'>) => this.#pick(detail.point)}
      @tengen-aim=${({ detail }: TengenEvent<'tengen-aim'>) => this.#aimAt(detail.point)}
    >${when(banner, () => html`<p id="banner" class=${pending?.late || draft?.isStale ? 'banner warning' : 'banner'} part="banner">${banner}</p>`)}</tengen-board>`;
  }
}

/** What must not be missed by someone who looks only at the board. */
function bannerText(table: Table): string {
  const { match, past, pending, draft, t } = table;
  if (pending?.late) return t('move.late');
  if (draft) return t(draft.isStale ? 'plan.stale' : draft.points.length % 2 === 0 ? 'plan.theirMove' : 'plan.yourAnswer');
  if (past) return t('moves.lookingBack', { move: past.moveCount, last: match.moveCount });
  return describePass(table);
}
