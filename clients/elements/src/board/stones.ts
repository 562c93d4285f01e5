// What stands on a board's points.
import { nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Cell, Shape, Side } from './view.js';

/** Shadows are gradients, since a filter on each stone makes a phone crawl. */
export const stoneShapes = svg`<defs>
  <radialGradient id="slate" cx=".36" cy=".3" r=".75"><stop /><stop offset=".38" /><stop offset="1" /></radialGradient>
  <radialGradient id="shell" cx=".36" cy=".3" r=".75"><stop /><stop offset=".55" /><stop offset="1" /></radialGradient>
  <radialGradient id="shade"><stop offset=".72" stop-color="#28160088" /><stop offset="1" stop-color="#28160000" /></radialGradient>
  <g id="black"><circle cx="4" cy="6" r="54" fill="url(#shade)" /><circle r="48" fill="url(#slate)" /></g>
  <g id="white"><circle cx="4" cy="6" r="54" fill="url(#shade)" /><circle r="48" fill="url(#shell)" /></g>
</defs>`;

const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const square = (r: number): string => `M${-r} ${-r}H${r}V${r}H${-r}z`;

const outlines: Record<Shape, string> = {
  circle: circle(26),
  square: square(24),
  triangle: 'M0-30L27 18H-27z',
  cross: 'M-22-22L22 22M22-22L-22 22',
  ring: circle(50),
  hint: circle(40),
  warning: circle(20),
};

const place = ({ x, y }: Cell): string => `translate(${x * 100} ${y * 100})`;

const stone = (cell: Cell, side: Side, kind: string): TemplateResult =>
  svg`<use class=${kind} part="${kind} ${side}" href="#${side}" data-side=${side} data-at=${cell.point} transform=${place(cell)} />`;

const mark = (cell: Cell, kind: string, outline: string): TemplateResult =>
  svg`<path class="${kind} on-${cell.stone ?? 'wood'}" part="mark ${kind}" d=${outline} data-at=${cell.point} transform=${place(cell)} />`;

export function heatMap(cells: Cell[]): unknown {
  return cells
    .filter(({ heat }) => heat !== 0)
    .map((cell) => svg`<path class=${cell.heat > 0 ? 'heat' : 'heat cold'} d=${square(50)} opacity=${0.75 * Math.abs(cell.heat)} data-at=${cell.point} transform=${place(cell)} />`);
}

/** Only stones that changed are touched, so that only they fade in. */
export function stones(cells: Cell[]): unknown {
  return repeat(
    cells.filter((cell) => cell.stone),
    (cell) => cell.point + cell.stone,
    (cell) => cell.stone && stone(cell, cell.stone, cell.isDead ? 'stone dead' : 'stone'),
  );
}

export function marks(cells: Cell[]): TemplateResult[] {
  return cells.flatMap((cell) => {
    const { owner, label, shapes, isLast, isKo, pending } = cell;
    return [
      owner && mark(cell, `territory ${owner}`, square(15)),
      isLast && !owner && !label && mark(cell, 'last', circle(23)),
      isKo && mark(cell, 'ko', square(24)),
      ...shapes.map((shape) => mark(cell, shape, outlines[shape])),
      label && labelOf(cell, label),
      pending && stone(cell, pending, 'pending'),
    ].filter((drawn) => typeof drawn === 'object');
  });
}

function labelOf(cell: Cell, label: string): TemplateResult {
  const fontSize = Math.min(52, 110 / label.length);
  return svg`<text class="label on-${cell.stone ?? 'wood'}" part="label" font-size=${fontSize} data-at=${cell.point} transform=${place(cell)}>${label}</text>`;
}

/** The stone that a click would play. It is ringed while it waits for a confirming tap. */
export function ghost(cell: Cell, side: Side, isAimedAt: boolean): TemplateResult {
  return svg`${stone(cell, side, 'ghost')}${isAimedAt ? mark(cell, 'chosen', circle(60)) : nothing}`;
}
