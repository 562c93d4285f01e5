// The boards of a reviewed game. The server says what each move captures.
import { locate, type GameReview, type Position } from '@tengen/client';
import { tengen } from '../ui.js';

/** The rows of the board at the start and after each move. */
export function boardsOf({ start, moves, boardSize }: GameReview): string[][] {
  const boards = [start.board.rows];
  const cells = boards[0].map((row) => [...row]);
  function set(point: string, cell: string): void {
    const at = locate(point, boardSize);
    if (at) cells[at.y][at.x] = cell;
  }
  for (const { color, point, captured } of moves) {
    set(point, color === 'COLOR_BLACK' ? 'X' : 'O');
    for (const stone of captured) set(stone, '.');
    boards.push(cells.map((row) => row.join('')));
  }
  return boards;
}

/**
 * The rows of the board after the better line of a move.
 * @param rows The board before that move.
 */
export async function afterLine({ moves, rules }: GameReview, moveNumber: number, rows: string[], signal: AbortSignal): Promise<string[]> {
  const { color, line } = moves[moveNumber - 1];
  let position: Position = { board: { rows }, toMove: color, koPoint: '' };
  for (const point of line) ({ position } = await tengen.play({ position, point, rules }, { signal }));
  return position.board.rows;
}
