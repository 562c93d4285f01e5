// A picture of the tree around the viewer's node. The arrow keys and the buttons below it reach the same nodes.
import type { BoardNode } from '@tengen/client';
import { html, nothing } from 'lit';
import type { Study } from './study.js';
import type { Tree } from './tree.js';

const columns = 15;
const mostRows = 4;

interface Place {
  node: BoardNode;
  x: number;
  y: number;
}

const layouts = new WeakMap<Tree, Map<string, Place>>();

/** Each variation goes on the first row that is free along its whole length. */
function layOut(tree: Tree): Map<string, Place> {
  const places = new Map<string, Place>();
  const freeRow: number[] = [];
  const waiting = [{ node: tree.root, x: 0, y: 0 }];
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const { x, y: least } = start;
    const line = [start.node];
    for (let next = tree.next(start.node); next; next = tree.next(next)) line.push(next);
    const y = Math.max(least, ...line.map((_, i) => freeRow[x + i] ?? 0));
    // The branch that leads down to it needs room too.
    freeRow[x - 1] = Math.max(freeRow[x - 1] ?? 0, y);
    line.forEach((node, i) => {
      places.set(node.id, { node, x: x + i, y });
      freeRow[x + i] = y + 1;
      waiting.push(...tree.children(node.id).filter((child) => child !== line[i + 1]).reverse().map((child) => ({ node: child, x: x + i + 1, y: y + 1 })));
    });
  }
  layouts.set(tree, places);
  return places;
}

export function treeMap(study: Study): unknown {
  const { tree, node } = study;
  const places = layouts.get(tree) ?? layOut(tree);
  const all = [...places.values()];
  const here = places.get(node.id) ?? all[0];
  const height = all.reduce((most, { y }) => Math.max(most, y + 1), 0);
  if (height < 2) return nothing;
  const rows = Math.min(mostRows, height);
  const [left, top] = [Math.max(0, here.x - (columns >> 1)), Math.max(0, Math.min(here.y - 1, height - rows))];
  const near = all.filter(({ x }) => x >= left && x <= left + columns);
  const dots = (wanted: (node: BoardNode) => unknown): string => near.map((at) => (wanted(at.node) ? `M${at.x} ${at.y}h0` : '')).join('');
  const branches = near.map(({ node: { parent }, x, y }) => {
    const from = places.get(parent);
    return from ? `M${from.x} ${from.y}V${Math.max(from.y, y - 1)}L${x} ${y}` : '';
  });
  function pick({ clientX, clientY, currentTarget }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const [column, row] = [clientX - box.left, clientY - box.top].map((offset) => Math.floor((offset * columns) / box.width));
    study.jump(near.find(({ x, y }) => x === left + column && y === top + row)?.node.id ?? node.id);
  }
  return html`<svg class="map" part="tree" viewBox="${left - 0.5} ${top - 0.5} ${columns} ${rows}" aria-hidden="true" @click=${pick}>
    <path class="branches" d=${branches.join('')} />
    <path class="here" d=${dots((each) => each === node)} />
    <path class="rim" d=${dots(Boolean)} />
    <path class="black" d=${dots(({ color }) => color === 'COLOR_BLACK')} />
    <path class="white" d=${dots(({ color }) => color === 'COLOR_WHITE')} />
    <path class="noted" d=${dots(({ comment, marks }) => comment || marks.length)} />
  </svg>`;
}
