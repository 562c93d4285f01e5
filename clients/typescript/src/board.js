/** @import { BoardAccountRenamed, BoardEvent, BoardNode, SharedBoard } from './api.js' */

/**
 * Gives a shared board after the next event of its stream, and changes neither. Nodes
 * that the event does not touch stay the same objects. An event that the board already
 * includes is ignored.
 * @param {SharedBoard | null | undefined} board Nothing, before a stream's first event.
 * @param {BoardEvent} event
 * @returns {SharedBoard}
 */
export function applyBoardEvent(board, event) {
  if (event.snapshot) return event.snapshot;
  if (!board) throw new TypeError('A board starts from a snapshot.');
  if (event.renamed) return rename(board, event.renamed);
  return event.seq > board.version ? { ...board, ...changes(board, event), version: event.seq } : board;
}

/**
 * @param {SharedBoard} board
 * @param {BoardEvent} event
 * @returns {Partial<SharedBoard>}
 */
function changes(board, { changed, deleted, promoted, view, settings, member, left }) {
  if (changed) return { nodes: merge(board.nodes, changed.nodes, (node) => node.id) };
  if (deleted) return withoutNode(board, deleted.nodeId);
  if (promoted) return { nodes: lineFirst(board.nodes, promoted.nodeId) };
  if (view) return { viewNodeId: view.nodeId };
  if (member) return { members: merge(board.members, [member.member], (row) => row.accountId), you: member.you };
  if (!left) return settings ?? {};
  const { accountId } = left.member;
  const members = board.members.filter((row) => row.accountId !== accountId);
  return { members, leaderId: board.leaderId === accountId ? '' : board.leaderId, you: left.you };
}

/**
 * Puts each new row in the place of the one with its key, or else at the end.
 * @type {<Row>(old: Row[], rows: Row[], key: (row: Row) => string) => Row[]}
 */
const merge = (old, rows, key) => [...new Map([...old, ...rows].map((row) => [key(row), row])).values()];

/**
 * @param {SharedBoard} board
 * @param {string} id
 */
function withoutNode({ nodes, viewNodeId }, id) {
  const gone = new Set([id]);
  for (const node of nodes) if (gone.has(node.parent)) gone.add(node.id);
  const parent = nodes.find((node) => node.id === id)?.parent ?? viewNodeId;
  return { nodes: nodes.filter((node) => !gone.has(node.id)), viewNodeId: gone.has(viewNodeId) ? parent : viewNodeId };
}

/**
 * @param {BoardNode[]} nodes
 * @param {string} id
 */
function lineFirst(nodes, id) {
  const line = new Set([id]);
  for (const node of [...nodes].reverse()) if (line.has(node.id)) line.add(node.parent);
  return [...nodes.filter((node) => line.has(node.id)), ...nodes.filter((node) => !line.has(node.id))];
}

/**
 * @param {SharedBoard} board
 * @param {BoardAccountRenamed} renamed
 * @returns {SharedBoard}
 */
function rename(board, { accountId, name }) {
  /** @type {<Row extends { accountId: string }>(row: Row) => Row} */
  const named = (row) => (row.accountId === accountId ? { ...row, name } : row);
  const ownerName = board.ownerId === accountId ? name : board.ownerName;
  return { ...board, ownerName, black: named(board.black), white: named(board.white), members: board.members.map(named) };
}
