import { html } from 'lit';
import '../board/element.js';
import { drawn } from '../board/marks.js';
import type { Side, View } from '../board/view.js';
import type { TengenEvent } from '../events.js';
import { side } from '../server/needs.js';
import type { Notes } from './notes.js';
import type { Study } from './study.js';

/** What the review or the engine draws on the board. */
export type Overlay = Partial<Pick<View, 'marks' | 'labels' | 'ownership'>>;

/** A longer variation is read like a game, by its last move. */
const mostNumbered = 20;

export function goban(study: Study, overlay: Overlay, notes: Notes): unknown {
  const { node, tree, variation } = study;
  const { marks, labels: written } = drawn(node.marks);
  const labels: Record<string, string | number> = {};
  /** A stone of the variation that has been captured since stays in sight, faded, until another takes its place. */
  const gone = new Map<string, Side>();
  for (const [i, { point, captured }] of (variation.length > mostNumbered ? [] : variation).entries()) {
    labels[point] = i + 1;
    gone.delete(point);
    for (const stone of captured) if (labels[stone]) gone.set(stone, side(variation[Number(labels[stone]) - 1].color));
  }
  for (const { point } of marks) delete labels[point];
  const goneOf = (color: Side): string[] => [...gone].flatMap(([point, own]) => (own === color ? point : []));
  return html`<tengen-board
    part="goban"
    exportparts="board, coordinates, stone, mark, label"
    .rows=${tree.positionAt(node).board.rows}
    .black=${goneOf('black')}
    .white=${goneOf('white')}
    .dead=${[...gone.keys()]}
    .lastMove=${marks.some(({ point }) => point === node.point) ? '' : node.point}
    .koPoint=${node.koPoint}
    .marks=${[...marks, ...(overlay.marks ?? [])]}
    .labels=${{ ...labels, ...written, ...overlay.labels }}
    .ownership=${overlay.ownership}
    .playing=${notes.isPlaying ? side(node.toMove) : ''}
    @tengen-pick=${({ detail }: TengenEvent<'tengen-pick'>) => notes.pick(detail.point)}
  ></tengen-board>`;
}
