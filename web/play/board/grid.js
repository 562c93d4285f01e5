// The parts of a board's picture that never change. Lines are 100 units apart,
// and the top left point is at (0, 0).
import { pointAt } from '@tengen/client';
import { svg } from '../../dom.js';

/**
 * The distance from the outer line to the edge of the wood.
 * @param {number} size
 */
export const margin = (size) => 72 + size * 2.4;

/** @param {number} size */
export function drawGrid(size) {
  const end = (size - 1) * 100;
  const edge = margin(size);
  const lines = Array.from({ length: size }, (_, i) => i);
  const out = (edge + 46) / 2;
  return svg(
    'svg',
    { viewBox: `${-edge} ${-edge} ${end + 2 * edge} ${end + 2 * edge}`, 'aria-hidden': true },
    svg('path', { class: 'lines', d: lines.map((i) => `M0 ${i * 100}H${end}M${i * 100} 0V${end}`).join('') }),
    svg('rect', { class: 'lines border', width: end, height: end }),
    starPoints(size).map(([x, y]) => svg('circle', { class: 'star', cx: x * 100, cy: y * 100, r: 5 + size / 4 })),
    svg(
      'g',
      { class: 'coordinates', 'font-size': 9 + size * 1.35 },
      lines.flatMap((i) =>
        [-out, end + out].flatMap((side) => [
          svg('text', { x: i * 100, y: side }, pointAt(i, 0, size)[0]),
          svg('text', { x: side, y: i * 100 }, size - i),
        ]),
      ),
    ),
  );
}

/** @param {number} size */
function starPoints(size) {
  const near = size < 12 ? 2 : 3;
  const middle = (size - 1) / 2;
  const lines = [...(size < 7 ? [] : [near, size - 1 - near]), ...(size % 2 ? [middle] : [])];
  const all = lines.flatMap((x) => lines.map((y) => [x, y]));
  return size < 15 ? all.filter(([x, y]) => (x === middle) === (y === middle)) : all;
}

/**
 * The stones that every board on the page refers to. Shadows are gradients,
 * since a filter on each stone makes a phone crawl.
 */
export function stoneShapes() {
  /** @type {(id: string, shape: Record<string, number>, stops: [number, string][]) => Node} */
  const gradient = (id, shape, stops) =>
    svg('radialGradient', { id, ...shape }, stops.map(([offset, color]) => svg('stop', { offset, 'stop-color': color })));
  /** @type {(id: string, paint: string) => Node} */
  const stone = (id, paint) =>
    svg(
      'g',
      { id },
      svg('circle', { cx: 4, cy: 6, r: 54, fill: 'url(#shade)' }),
      svg('circle', { r: 48, fill: `url(#${paint})` }),
    );
  const light = { cx: 0.36, cy: 0.3, r: 0.75 };
  return svg(
    'svg',
    { class: 'unseen', 'aria-hidden': true },
    gradient('slate', light, [[0, '#626468'], [0.38, '#27282b'], [1, '#08080a']]),
    gradient('shell', light, [[0, '#fff'], [0.55, '#f3f1ea'], [1, '#c4c0b4']]),
    gradient('shade', {}, [[0.72, '#28160088'], [1, '#28160000']]),
    stone('stone-black', 'slate'),
    stone('stone-white', 'shell'),
  );
}
