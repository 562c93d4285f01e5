// The boards of a reviewed game. The server says what each move captures.
/** @import { GameReview, Position } from '@tengen/client' */
import { locate } from '@tengen/client';
import { tengen } from '../server.js';

/**
 * The rows of the board at the start and after each move.
 * @param {GameReview} review
 */
export function boardsOf({ start, moves, boardSize }) {
  const boards = [start.board.rows];
  const cells = boards[0].map((row) => [...row]);
  /** @type {(point: string, cell: string) => void} */
  const set = (point, cell) => {
    const at = locate(point, boardSize);
    if (at) cells[at.y][at.x] = cell;
  };
  for (const { color, point, captured } of moves) {
    set(point, color === 'COLOR_BLACK' ? 'X' : 'O');
    for (const stone of captured) set(stone, '.');
    boards.push(cells.map((row) => row.join('')));
  }
  return boards;
}

/**
 * The rows of the board after the better line of a move.
 * @param {GameReview} review
 * @param {number} moveNumber
 * @param {string[]} rows The board before that move.
 * @param {AbortSignal} signal
 */
export async function afterLine({ moves, rules }, moveNumber, rows, signal) {
  const { color, line } = moves[moveNumber - 1];
  /** @type {Position} */
  let position = { board: { rows }, toMove: color, koPoint: '' };
  for (const point of line) ({ position } = await tengen.play({ position, point, rules }, { signal }));
  return position.board.rows;
}
