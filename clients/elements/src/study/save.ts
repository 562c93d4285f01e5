import type { BoardNode } from '@tengen/client';
import type { Study } from './study.js';
import { Tree } from './tree.js';

/** Makes a shared board of a game, with all that the reader has added to it, and opens that. */
export async function saveAsBoard(study: Study): Promise<void> {
  const { ui, game, tree, subject } = study;
  if (!(await ui.logIn())) return;
  const { tengen } = ui;
  const { board } = await tengen.createBoard(subject);
  const { id } = board;
  // The new board has only the game's moves. They are paired from the end, since freely placed handicap stones may be its setup.
  const saved = new Tree(board.nodes, board.boardSize).line(board.nodes[0].id);
  const ids = new Map(game.nodes.map((node, i) => [node.id, saved[Math.max(0, i + saved.length - game.nodes.length)].id]));
  const nodes: BoardNode[] = [tree.root];
  for (const node of nodes) {
    nodes.push(...tree.children(node.id));
    if (!ids.has(node.id)) {
      const line = tree.line(node.id).slice(tree.path(node.id).length - 1);
      const { lines } = await tengen.addLines({ id, lines: [{ parent: ids.get(node.parent) ?? '', moves: line.map(({ color, point }) => ({ color, point })) }] });
      lines[0].nodeIds.forEach((added, i) => ids.set(line[i].id, added));
    }
    const nodeId = ids.get(node.id) ?? '';
    if (node.comment) await tengen.setNodeComment({ id, nodeId, comment: node.comment, commentVersion: saved.find((each) => each.id === nodeId)?.commentVersion });
    for (const { point, shape, label } of node.marks) await tengen.setNodeMark({ id, nodeId, point, shape, label });
  }
  ui.openStudy({ boardId: id });
}
