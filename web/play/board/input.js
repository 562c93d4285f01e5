/** @import { createBoard, View } from './board.js' */
import { locate, pointAt } from '@tengen/client';
import { h } from '../../dom.js';
import { sideOf } from './board.js';
import { margin } from './grid.js';

/**
 * Lays a grid of real elements over a board, so that mouse, finger, keyboard
 * and screen reader all reach the same points.
 * @param {ReturnType<typeof createBoard>} board
 * @param {(point: string) => void} onPick
 * @param {() => void} onChoice Called when the point that waits for a confirming tap changes.
 */
export function addInput(board, onPick, onChoice) {
  const { size } = board;
  const lines = Array.from({ length: size }, (_, i) => i);
  const cells = lines.map((y) => lines.map((x) => h('div', { role: 'gridcell', tabindex: -1, 'data-point': pointAt(x, y, size) })));
  let tabStop = cells[size >> 1][size >> 1];
  tabStop.tabIndex = 0;
  /** @type {string[]} */
  let rows = [];
  /** @type {string | null} */
  let side = null;
  let hovered = '';
  let chosen = '';
  let touched = false;

  /** @param {Event} event */
  const pointOf = (event) => (event.target instanceof HTMLElement && event.target.dataset.point) || '';
  /** @param {string} point */
  function isEmpty(point) {
    const at = locate(point, size);
    return at !== null && rows[at.y]?.[at.x] === '.';
  }
  function showGhost() {
    const point = chosen || hovered;
    board.ghost(isEmpty(point) ? point : '', side, chosen !== '');
  }
  /** @param {string} point */
  function hover(point) {
    hovered = point;
    showGhost();
  }
  /** @param {string} point */
  function choose(point) {
    chosen = point;
    showGhost();
    onChoice();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const point = pointOf(event);
    if (!point) return;
    // A finger hides the point that it lands on, so the first tap only aims.
    const aims = touched && side !== null && point !== chosen && isEmpty(point);
    choose(aims ? point : '');
    if (!aims) onPick(point);
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const at = locate(pointOf(event), size);
    if (!at || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, number[] | undefined>} */
    const steps = {
      ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
      Home: [-size, 0], End: [size, 0], PageUp: [0, -size], PageDown: [0, size],
    };
    const step = steps[event.key];
    /** @param {number} line */
    const onBoard = (line) => Math.max(0, Math.min(size - 1, line));
    if (step) cells[onBoard(at.y + step[1])][onBoard(at.x + step[0])].focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onPick(pointOf(event));
    event.preventDefault();
  }

  /** @param {FocusEvent & { target: HTMLDivElement }} event */
  function focusin(event) {
    tabStop.tabIndex = -1;
    tabStop = event.target;
    tabStop.tabIndex = 0;
    if (tabStop.matches(':focus-visible')) hover(pointOf(event));
  }

  const grid = h(
    'div',
    {
      class: 'points',
      role: 'grid',
      'aria-label': `${size} by ${size} board. Arrow keys move, Enter plays or marks.`,
      onpointerdown: (event) => (touched = event.pointerType === 'touch'),
      onpointerover: (event) => hover(event.pointerType === 'touch' ? '' : pointOf(event)),
      onpointerleave: () => hover(''),
      onfocusout: () => hover(''),
      onfocusin: focusin,
      onclick: click,
      onkeydown: keydown,
    },
    cells.map((row) => h('div', { role: 'row' }, row)),
  );
  grid.style.inset = `${(100 * (margin(size) - 50)) / ((size - 1) * 100 + 2 * margin(size))}%`;
  board.element.append(grid);

  return {
    /** The point that waits for a confirming tap, if any. */
    chosen: () => chosen,
    /** Moves the keyboard to the board. */
    focus: () => tabStop.focus({ preventScroll: true }),
    /**
     * @param {View} view
     * @param {string | null} playing The colour of the stone that the viewer may put now.
     * @param {boolean} marking Whether the viewer may mark stones.
     */
    update(view, playing, marking) {
      rows = view.rows;
      side = playing;
      if (!side || !isEmpty(chosen)) chosen = '';
      grid.classList.toggle('active', side !== null || marking);
      cells.forEach((row, y) => row.forEach((cell, x) => (cell.ariaLabel = describe(view, x, y))));
      showGhost();
    },
  };
}

/**
 * @param {View} view
 * @param {number} x
 * @param {number} y
 */
function describe(view, x, y) {
  const point = pointAt(x, y, view.rows.length);
  const side = sideOf[view.rows[y][x]];
  const owner = sideOf[view.ownership?.[y]?.[x] ?? '.'];
  return [
    point,
    side ?? 'empty',
    view.deadStones?.includes(point) && 'dead',
    owner && owner !== side && `${owner} territory`,
    point === view.lastMove && 'last move',
    point === view.koPoint && 'ko',
    point === view.hint && 'suggested',
    point === view.pending?.point && 'being sent',
    view.ringed?.includes(point) && 'pointed out',
    view.unsealedPoints?.includes(point) && 'open border',
  ]
    .filter(Boolean)
    .join(', ');
}
