/** @import { Review } from '@tengen/client' */
import { h, svg } from '../../dom.js';

const width = 320;
const height = 84;

/**
 * Black's lead over the game. The dark area grows as Black gains.
 * @param {Review} review
 * @param {(moveNumber: number) => void} onPick
 */
export function leadGraph({ blackLeads, mistakes }, onPick) {
  const last = Math.max(1, blackLeads.length - 1);
  const range = Math.ceil(Math.max(10, ...blackLeads.map(Math.abs)) / 5) * 5;
  /** @param {number} n */
  const x = (n) => (n / last) * width;
  /** @param {number} n */
  const y = (n) => (height / 2) * (1 - (0.9 * (blackLeads[n] ?? 0)) / range);
  const cursor = svg('path', { class: 'cursor' });

  /** @param {PointerEvent} event */
  function pick(event) {
    const box = picture.getBoundingClientRect();
    if (event.buttons) onPick(Math.round(((event.clientX - box.left) / box.width) * last));
  }
  const picture = svg(
    'svg',
    {
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'aria-label': 'Graph of the lead at each move. The move slider reads out its values.',
      onpointerdown: pick,
      onpointermove: pick,
    },
    svg('path', { class: 'lead', d: `M0 ${height}${blackLeads.map((_, n) => `L${x(n)} ${y(n)}`).join('')}V${height}Z` }),
    svg('path', { class: 'even', d: `M0 ${height / 2}H${width}` }),
    cursor,
    mistakes.map(({ moveNumber }) => svg('circle', { class: 'mistake', cx: x(moveNumber), cy: y(moveNumber), r: 3 })),
  );
  return {
    element: h('figure', { class: 'graph' }, picture, h('figcaption', {}, h('small', {}, describeLeads(blackLeads)))),
    /** @param {number} n */
    point: (n) => cursor.setAttribute('d', `M${x(n)} 0V${height}`),
  };
}

/** @param {number[]} blackLeads */
function describeLeads(blackLeads) {
  const largest = /** @type {const} */ ([['Black', Math.max(...blackLeads)], ['White', -Math.min(...blackLeads)]]);
  const leads = largest.map(([name, lead]) => (lead >= 0.05 ? `${name} led by up to ${lead.toFixed(1)}` : `${name} never led`));
  return `${leads.join('; ')}. Black is above the line.`;
}
