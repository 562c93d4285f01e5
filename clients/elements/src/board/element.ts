import { locate, pointAt } from '@tengen/client';
import { html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import books from 'messages:board';
import { define } from '../define.js';
import { emit } from '../events.js';
import { InheritedLanguage } from '../language/inherited.js';
import styles from './board.css';
import { frameOf, grid } from './grid.js';
import { describe, stepFrom } from './points.js';
import { ghost, heatMap, marks, stones, stoneShapes } from './stones.js';
import { areaOf, cellsOf, type Area, type Cell, type Mark, type Side, type View } from './view.js';

export type {} from '../events.js';

const list = { converter: (text: string | null): string[] => text?.toUpperCase().match(/[^\s,]+/g) ?? [] };

/** A Go board. It knows no rules and no server: it shows what it is given, and tells which point was picked. */
export class TengenBoard extends LitElement {
  /** @internal */
  static override styles = styles;

  static override properties: PropertyDeclarations = {
    size: { type: Number },
    rows: list,
    black: list,
    white: list,
    dead: list,
    ownership: list,
    lastMove: { attribute: 'last-move' },
    koPoint: { attribute: 'ko-point' },
    marks: { type: Array },
    labels: { type: Object },
    heat: { type: Object },
    pending: { attribute: false },
    crop: {},
    playing: {},
    readonly: { type: Boolean },
    bare: { type: Boolean, reflect: true },
  };

  /** The number of lines each way, from 2 to 25. By default, as many as `rows` has, or else 19. */
  declare size?: number;
  /** The stones as the API gives them: rows from the top, with `X` for black and `O` for white. */
  declare rows?: string[];
  /** Black stones by their points, such as `D4`. */
  declare black?: string[];
  /** White stones by their points. */
  declare white?: string[];
  /** The stones to show as dead. */
  declare dead?: string[];
  /** Territory as the API gives it: rows with `B` and `W`. */
  declare ownership?: string[];
  declare lastMove?: string;
  declare koPoint?: string;
  declare marks?: Mark[];
  /** A short text for each of some points. */
  declare labels?: Record<string, string | number>;
  /** A value from -1 to 1 for each of some points. The two signs have different colours. */
  declare heat?: Record<string, number>;
  /** A stone that is on its way to a server. */
  declare pending?: { point: string; side: Side } | null;
  /** Two opposite corners of the part to show, such as `A1:G6`. */
  declare crop?: string;
  /** The colour that a pick would play. Its stone follows the pointer, and a finger then aims with one tap and plays with a second. */
  declare playing?: Side | '';
  /** Makes the board only a picture. */
  declare readonly?: boolean;
  /** Leaves out the coordinates. */
  declare bare?: boolean;

  readonly #language = new InheritedLanguage(this, books);
  #view = this.#readView();
  #area: Area = areaOf(this.#view);
  #cells: Cell[][] = cellsOf(this.#view, this.#area);
  #tabStop = '';
  #hovered = '';
  #aim = '';
  #touched = false;

  /** Moves the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  #readView(): View {
    const rows = this.rows ?? [];
    return {
      size: Math.max(2, Math.min(25, Math.trunc(this.size || rows.length || 19))),
      rows,
      black: this.black ?? [],
      white: this.white ?? [],
      dead: this.dead ?? [],
      ownership: this.ownership ?? [],
      lastMove: this.lastMove ?? '',
      koPoint: this.koPoint ?? '',
      marks: this.marks ?? [],
      labels: this.labels ?? {},
      heat: this.heat ?? {},
      pending: this.pending ?? null,
      crop: this.crop ?? '',
    };
  }

  #cell(point: string): Cell | undefined {
    const at = locate(point, this.#view.size);
    return at ? this.#cells[at.y - this.#area.top]?.[at.x - this.#area.left] : undefined;
  }

  /** The point, if the viewer could put a stone on it now. */
  #playable(point: string): Cell | undefined {
    const cell = this.#cell(point);
    return this.playing && !cell?.stone ? cell : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A pointer that only moves over the board changes no property.
    if (changed.size > 0) {
      this.#view = this.#readView();
      this.#area = areaOf(this.#view);
      this.#cells = cellsOf(this.#view, this.#area);
    }
    if (!this.#playable(this.#aim)) this.#aimAt('');
    const middle = this.#cells[this.#cells.length >> 1];
    if (!this.#cell(this.#tabStop)) this.#tabStop = middle[middle.length >> 1].point;
  }

  protected override render(): unknown {
    const { t } = this.#language;
    const { size, crop } = this.#view;
    const { x, y, width, height } = frameOf(this.#area);
    const cells = this.#cells;
    const target = this.#playable(this.#aim || this.#hovered);
    return html`<div class="board" part="board" lang=${t.language}>
      <svg viewBox="${x} ${y} ${width} ${height}" role="img" aria-hidden=${!this.readonly} aria-label=${t('board.picture', { size })}>
        ${stoneShapes}
        <g>${guard([cells], () => heatMap(cells.flat()))}</g>
        ${guard([size, crop], () => grid(size, this.#area))}
        <g>${guard([cells], () => stones(cells.flat()))}</g>
        <g>${guard([cells], () => marks(cells.flat()))}</g>
        ${target && this.playing ? ghost(target, this.playing, this.#aim !== '') : nothing}
      </svg>
      ${this.readonly ? nothing : guard([cells, this.#tabStop, t], () => this.#points())}
      <slot></slot>
    </div>`;
  }

  #points(): unknown {
    const { t } = this.#language;
    const point = (cell: Cell): unknown =>
      html`<div role="gridcell" tabindex=${cell.point === this.#tabStop ? 0 : -1} data-point=${cell.point} aria-label=${describe(t, cell)}></div>`;
    return html`<div
      class="points"
      role="grid"
      aria-label=${t('board.grid', { size: this.#view.size })}
      @pointerdown=${(event: PointerEvent) => (this.#touched = event.pointerType === 'touch')}
      @pointerover=${(event: PointerEvent) => this.#hover(event.pointerType === 'touch' ? '' : pointOf(event))}
      @pointerleave=${() => this.#hover('')}
      @focusout=${() => this.#hover('')}
      @focusin=${this.#focusin}
      @click=${this.#click}
      @keydown=${this.#keydown}
    >${this.#cells.map((row) => html`<div role="row">${row.map(point)}</div>`)}</div>`;
  }

  protected override updated(): void {
    const { width, height, margin } = frameOf(this.#area);
    const inset = [height, width].map((length) => `${(100 * (margin - 50)) / length}%`).join(' ');
    // A content security policy may forbid a style attribute, but not this.
    this.renderRoot.querySelector<HTMLElement>('.points')?.style.setProperty('inset', inset);
    this.renderRoot.querySelector<HTMLElement>('.board')?.style.setProperty('--_shape', String(width / height));
  }

  #hover(point: string): void {
    this.#hovered = point;
    this.requestUpdate();
  }

  #aimAt(point: string): void {
    if (point === this.#aim) return;
    this.#aim = point;
    this.requestUpdate();
    emit(this, 'tengen-aim', { point });
  }

  #focusin(event: FocusEvent): void {
    this.#tabStop = pointOf(event);
    this.#hover((event.target as Element).matches(':focus-visible') ? this.#tabStop : this.#hovered);
  }

  #click(event: MouseEvent): void {
    const point = pointOf(event);
    if (!point) return;
    // A finger hides the point that it lands on, so the first tap only aims.
    const aims = this.#touched && point !== this.#aim && this.#playable(point);
    this.#aimAt(aims ? point : '');
    if (!aims) emit(this, 'tengen-pick', { point });
  }

  #keydown(event: KeyboardEvent): void {
    const cell = this.#cell(pointOf(event));
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = stepFrom(cell, event.key, this.#area);
    if (to) this.renderRoot.querySelector<HTMLElement>(`[data-point=${pointAt(to.x, to.y, this.#view.size)}]`)?.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) emit(this, 'tengen-pick', { point: cell.point });
    event.preventDefault();
  }
}

const pointOf = (event: Event): string => (event.target as HTMLElement).dataset.point ?? '';

define('tengen-board', TengenBoard);

declare global {
  interface HTMLElementTagNameMap {
    'tengen-board': TengenBoard;
  }
}
