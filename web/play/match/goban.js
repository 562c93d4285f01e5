/** @import { Match } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { locate, pointAt } from '@tengen/client';
import { createBoard } from '../board/board.js';
import { addInput } from '../board/input.js';
import { explain } from '../notices.js';
import { tengen } from '../server.js';
import { side } from '../words.js';

/**
 * The match's board. Whether a move is legal is for the server alone to say.
 * @param {Table} table
 */
export function goban(table) {
  const board = createBoard(table.match.boardSize);
  const input = addInput(board, pick, () => table.redraw());
  let pending = Promise.resolve();
  let playing = false;

  /** @param {() => Promise<void>} action */
  async function report(action) {
    table.refusal = '';
    table.redraw();
    await action().catch((error) => {
      table.refusal = explain(error);
      table.redraw();
    });
  }

  /** @param {string} point A point, or `pass`. */
  async function play(point) {
    if (playing) return;
    playing = true;
    // With its number, a move that is held up on the way cannot land in a later position.
    await report(() => table.act(tengen.playMove({ id: table.id, point, moveNumber: table.match.moveCount + 1 })));
    playing = false;
  }

  /** @param {string} point */
  async function toggle(point) {
    const deadStones = toggled(table.match, point);
    if (deadStones) await report(() => table.act(tengen.mark({ id: table.id, deadStones })));
  }

  /** @param {string} point */
  function pick(point) {
    if (!table.match.you) return;
    if (table.match.phase === 'PHASE_PLAYING') play(point);
    // A marking replaces the last, so each click waits for the answer to the one before.
    if (table.match.phase === 'PHASE_SCORING') pending = pending.then(() => toggle(point));
  }

  table.watch(() => {
    const { board: stones, lastMove, koPoint, scoring, score, phase, toMove, you } = table.past ?? table.match;
    const counting = phase === 'PHASE_SCORING';
    const view = {
      rows: stones.rows,
      lastMove,
      koPoint,
      deadStones: scoring?.deadStones,
      unsealedPoints: counting ? scoring?.unsealedPoints : [],
      ownership: score?.ownership,
      ...table.advice,
    };
    board.draw(view);
    input.update(view, table.isMyTurn ? side(toMove) : null, counting && you !== null);
  });
  return { element: board.element, play, chosen: input.chosen };
}

/**
 * The marking after a click, or null if there is no stone there. The server
 * marks the whole group of any stone that is named, so to bring a group back to
 * life every marked stone joined to the clicked one must be left out.
 * @param {Match} match
 * @param {string} point
 */
function toggled({ board, boardSize, scoring }, point) {
  const at = locate(point, boardSize);
  const stone = at && board.rows[at.y][at.x];
  if (!at || !scoring || stone === '.') return null;
  const dead = new Set(scoring.deadStones);
  if (!dead.has(point)) return [...dead, point];
  /** @type {(x: number, y: number) => void} */
  const revive = (x, y) => {
    if (board.rows[y]?.[x] !== stone || !dead.delete(pointAt(x, y, boardSize))) return;
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) revive(x + dx, y + dy);
  };
  revive(at.x, at.y);
  return [...dead];
}
