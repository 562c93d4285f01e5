import { locate, pointAt } from '@tengen/client';
import { fill, h, svg } from '../../dom.js';
import { drawGrid } from './grid.js';

/**
 * All that a board shows.
 * @typedef {object} View
 * @property {string[]} rows
 * @property {string} [lastMove]
 * @property {string} [koPoint]
 * @property {string} [hint] A point that the CPU suggests.
 * @property {string[]} [deadStones]
 * @property {string[]} [unsealedPoints]
 * @property {string[]} [ownership]
 * @property {string[]} [ringed] Points to draw the eye to, such as stones whose marking has just changed.
 * @property {string[]} [numbered] The points of a variation, in order.
 * @property {{ point: string, side: string } | null} [pending] A stone that the server has yet to take.
 */

/** @type {Record<string, 'black' | 'white' | undefined>} */
export const sideOf = { X: 'black', O: 'white', B: 'black', W: 'white' };

/**
 * The picture of a board. It takes no input: see input.js.
 * @param {number} size
 */
export function createBoard(size) {
  const stoneLayer = svg('g');
  const markLayer = svg('g');
  const ghostLayer = svg('g');
  const picture = drawGrid(size);
  picture.append(stoneLayer, markLayer, ghostLayer);
  /** @type {Map<string, SVGElement>} */
  const stones = new Map();

  /** @param {string} point */
  function place(point) {
    const at = locate(point, size);
    return at && { transform: `translate(${at.x * 100} ${at.y * 100})`, 'data-at': point };
  }

  /**
   * Only stones that changed are touched, so that only they fade in.
   * @param {string} point
   * @param {string | undefined} side
   * @param {boolean} dead
   */
  function setStone(point, side, dead) {
    if (stones.get(point)?.dataset.side !== side) {
      stones.get(point)?.remove();
      stones.delete(point);
      if (side) {
        const stone = svg('use', { class: 'stone', href: `#stone-${side}`, 'data-side': side, ...place(point) });
        stones.set(point, stoneLayer.appendChild(stone));
      }
    }
    stones.get(point)?.classList.toggle('dead', dead);
  }

  /** @param {View} view */
  function draw({ rows, lastMove = '', koPoint = '', hint = '', deadStones = [], unsealedPoints = [], ownership, ringed = [], numbered = [], pending }) {
    /** @type {SVGElement[]} */
    const marks = [];
    /** @type {(point: string, name: string, shape: 'circle' | 'rect', radius: number) => void} */
    const mark = (point, name, shape, radius) => {
      const at = place(point);
      const extent = shape === 'circle' ? { r: radius } : { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx: 3 };
      if (at) marks.push(svg(shape, { class: name, ...extent, ...at }));
    };
    rows.forEach((row, y) =>
      [...row].forEach((cell, x) => {
        const point = pointAt(x, y, size);
        const side = sideOf[cell];
        const owner = sideOf[ownership?.[y]?.[x] ?? '.'];
        setStone(point, side, deadStones.includes(point));
        if (owner && owner !== side) mark(point, `territory ${owner}`, 'rect', 15);
        else if (side && numbered.includes(point)) marks.push(svg('text', { class: `number on-${side}`, ...place(point) }, numbered.lastIndexOf(point) + 1));
        else if (side && point === lastMove) mark(point, `last on-${side}`, 'circle', 23);
      }),
    );
    mark(koPoint, 'ko', 'rect', 24);
    mark(hint, 'hint', 'circle', 36);
    for (const point of unsealedPoints) mark(point, 'unsealed', 'circle', 20);
    for (const point of ringed) mark(point, 'ringed', 'circle', 50);
    const pendingAt = pending && place(pending.point);
    fill(markLayer, marks, pendingAt && svg('use', { class: 'pending', href: `#stone-${pending.side}`, ...pendingAt }));
  }

  /**
   * Shows the stone that a click would play, or none.
   * @param {string} point
   * @param {string | null} side
   * @param {boolean} chosen Whether it waits for a confirming tap.
   */
  function ghost(point, side, chosen) {
    const at = side && place(point);
    fill(
      ghostLayer,
      at && svg('use', { class: 'ghost', href: `#stone-${side}`, ...at }),
      at && chosen && svg('circle', { class: 'chosen', r: 60, ...at }),
    );
  }

  return { element: h('div', { class: 'board' }, picture), size, draw, ghost };
}
