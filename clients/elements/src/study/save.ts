import type { BoardNode } from '@tengen/client';
import type { Study } from './study.js';
import { Tree } from './tree.js';

/** Makes a shared board of a game, with all that the reader has added to it, and opens that. */
export async function saveAsBoard(study: Study): Promise<void> {
  const { ui, tree, subject } = study;
  if (!(await ui.logIn())) return;
  const { tengen } = ui;
  const { board } = await tengen.createBoard(subject);
  const { id } = board;
  // The game's own nodes are numbered as its moves are, and the new board has only those.
  const ids = new Map(new Tree(board.nodes, board.boardSize).line(board.nodes[0].id).map((node, move) => [String(move), node.id]));
  const nodes: BoardNode[] = [tree.root];
  for (const node of nodes) {
    nodes.push(...tree.children(node.id));
    if (!ids.has(node.id)) {
      const line = tree.line(node.id).slice(tree.path(node.id).length - 1);
      const { lines } = await tengen.addLines({ id, lines: [{ parent: ids.get(node.parent) ?? '', moves: line.map(({ color, point }) => ({ color, point })) }] });
      lines[0].nodeIds.forEach((saved, i) => ids.set(line[i].id, saved));
    }
    const nodeId = ids.get(node.id) ?? '';
    if (node.comment) await tengen.setNodeComment({ id, nodeId, comment: node.comment, commentVersion: board.nodes.find((saved) => saved.id === nodeId)?.commentVersion });
    for (const { point, shape, label } of node.marks) await tengen.setNodeMark({ id, nodeId, point, shape, label });
  }
  ui.openStudy({ boardId: id });
}
