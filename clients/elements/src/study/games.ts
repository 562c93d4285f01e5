// A finished match, or a file's review, as the main line of a tree.
import { applyEvent, pointAt, type BoardNode, type Client, type Color, type GameReview, type Match, type Position, type Prisoners, type SharedBoard } from '@tengen/client';
import { other } from '../server/needs.js';
import { newNode } from './tree.js';

/** What a study is of. A shared board is one too. */
export interface Game extends Pick<SharedBoard, 'nodes' | 'boardSize' | 'rules' | 'komi' | 'handicap' | 'result' | 'date' | 'matchId'> {
  black: { name: string; rank: string } | null;
  white: { name: string; rank: string } | null;
  startPrisoners?: Prisoners | null;
  /** The side that the viewer played. */
  ownColor?: Color;
}

function rootOf({ board, toMove, koPoint }: Position): BoardNode {
  const setup = board.rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '.' ? [] : { color: cell === 'X' ? ('COLOR_BLACK' as const) : ('COLOR_WHITE' as const), point: pointAt(x, y, row.length) })),
  );
  return newNode({ id: '0', parent: '', setup, toMove, koPoint });
}

const numbered = (move: number): { id: string; parent: string } => ({ id: String(move), parent: String(move - 1) });

export async function replay(tengen: Client, match: Match, inviteCode: string, signal: AbortSignal): Promise<Game> {
  const nodes = [rootOf(match)];
  let replayed: Match | undefined;
  for await (const event of tengen.watchMatch({ id: match.id, inviteCode, after: 0 }, { signal })) {
    replayed = applyEvent(replayed, event);
    if (event.started) nodes[0] = rootOf(replayed);
    // The moves played after an undo overwrite those taken back.
    if (event.move) nodes[replayed.moveCount] = newNode({ ...event.move, ...numbered(replayed.moveCount), toMove: replayed.toMove });
  }
  return { ...match, nodes: nodes.slice(0, match.moveCount + 1), matchId: match.id, result: match.result?.text ?? '', date: '', ownColor: match.you?.color };
}

export function gameOf(review: GameReview): Game {
  const nodes = review.moves.map(({ moveNumber, color, point, captured }) =>
    newNode({ ...numbered(moveNumber), color, point, captured, suicide: captured.includes(point), toMove: review.moves[moveNumber]?.color ?? other(color) }),
  );
  return { ...review, nodes: [rootOf(review.start), ...nodes] };
}
