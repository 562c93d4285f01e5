// The parts of a board's picture that no move changes. Lines are 100 units apart, and the top left point is at (0, 0).
import { pointAt } from '@tengen/client';
import { svg, type TemplateResult } from 'lit';
import { range, type Area } from './view.js';

/** The wood around an area: its viewBox, and how far the outer lines are from its edge. */
export function frameOf({ left, top, right, bottom }: Area): { x: number; y: number; width: number; height: number; margin: number } {
  const margin = 72 + (Math.max(right - left, bottom - top) + 1) * 2.4;
  return { x: left * 100 - margin, y: top * 100 - margin, width: (right - left) * 100 + 2 * margin, height: (bottom - top) * 100 + 2 * margin, margin };
}

export function grid(size: number, area: Area): TemplateResult {
  const { left, top, right, bottom } = area;
  const last = size - 1;
  // Where the board goes on beyond the area, its lines run on a little and have no border.
  const [x0, y0] = [left, top].map((line) => line * 100 - (line > 0 ? 50 : 0));
  const [x1, y1] = [right, bottom].map((line) => line * 100 + (line < last ? 50 : 0));
  const lines = (wanted: (line: number) => boolean): string =>
    [...range(top, bottom).filter(wanted).map((y) => `M${x0} ${y * 100}H${x1}`), ...range(left, right).filter(wanted).map((x) => `M${x * 100} ${y0}V${y1}`)].join('');
  const stars = starPoints(size).filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
  return svg`
    <path class="lines" d=${lines(() => true)} />
    <path class="lines border" d=${lines((line) => line === 0 || line === last)} />
    ${stars.map(([x, y]) => svg`<circle class="star" cx=${x * 100} cy=${y * 100} r=${5 + size / 4} />`)}
    ${coordinates(size, area)}`;
}

function coordinates(size: number, area: Area): TemplateResult {
  const { left, top, right, bottom } = area;
  const out = (frameOf(area).margin + 48) / 2;
  const letters = (y: number): unknown => range(left, right).map((x) => svg`<text x=${x * 100} y=${y}>${pointAt(x, 0, size)[0]}</text>`);
  const numbers = (x: number): unknown => range(top, bottom).map((y) => svg`<text x=${x} y=${y * 100}>${size - y}</text>`);
  return svg`<g class="coordinates" part="coordinates" font-size=${10.35 + Math.max(right - left, bottom - top) * 1.35}>
    ${letters(top * 100 - out)}${letters(bottom * 100 + out)}${numbers(left * 100 - out)}${numbers(right * 100 + out)}</g>`;
}

function starPoints(size: number): number[][] {
  const near = size < 12 ? 2 : 3;
  const middle = (size - 1) / 2;
  const lines = [...(size < 7 ? [] : [near, size - 1 - near]), ...(size % 2 ? [middle] : [])];
  const all = lines.flatMap((x) => lines.map((y) => [x, y]));
  return size < 15 ? all.filter(([x, y]) => (x === middle) === (y === middle)) : all;
}
