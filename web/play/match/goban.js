/** @import { Table } from './table.js' */
import { locate } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { addInput } from '../board/input.js';
import { explain, isUnreachable } from '../errors.js';
import { toast, untilConnected } from '../notices.js';
import { tengen } from '../server.js';
import { sound } from '../sounds.js';
import { side } from '../words.js';
import { catchUp } from './catch-up.js';
import { describePass, recentResumption } from './playing.js';
import { insist } from './insist.js';
import { tryMove } from './variation.js';

const lateMillis = 1500;

/** @typedef {ReturnType<typeof goban>} Goban */

/**
 * The match's board. Whether a move is legal is for the server alone to say.
 * @param {Table} table
 */
export function goban(table) {
  const board = createBoard(table.match.boardSize);
  const input = addInput(board, pick, () => table.redraw());
  const banner = h('p', { class: 'banner', id: 'banner' });
  board.element.append(banner);

  /** @param {Promise<unknown>} call */
  async function report(call) {
    table.refusal = null;
    table.redraw();
    try {
      await call;
    } catch (error) {
      table.refusal = error;
      table.redraw();
      if (isUnreachable(error)) untilConnected(() => forget(error));
    }
  }

  /** @param {unknown} error */
  function forget(error) {
    if (table.refusal === error) table.refusal = null;
    table.redraw();
  }

  /** @param {string} point A point, or `pass`. */
  async function play(point) {
    if (table.pending) return;
    const pending = { point, late: false };
    table.pending = pending;
    table.unplayed = '';
    const timer = setTimeout(() => {
      pending.late = true;
      table.redraw();
    }, lateMillis);
    // With its number, a move that is held up on the way cannot land in a later position.
    const move = { id: table.id, point, moveNumber: table.match.moveCount + 1 };
    const sent = insist(tengen.playMoveShort, move).then(({ version }) => {
      clearTimeout(timer);
      pending.late = false;
      table.redraw();
      return catchUp(table, version);
    });
    await report(sent.catch((error) => (pending.late ? tellUnplayed(point, error) : Promise.reject(error))));
    clearTimeout(timer);
    if (table.pending === pending) table.pending = null;
    table.redraw();
  }

  /**
   * A player may have looked away from a move that was held up, so this stays until their next.
   * @type {(point: string, error: unknown) => void}
   */
  function tellUnplayed(point, error) {
    table.unplayed = `Your ${point === 'pass' ? 'pass' : `move at ${point}`} was not played. ${explain(error)}`;
    if (table.signal.aborted) toast(table.unplayed);
  }

  /**
   * Names one group and no other, so that the opponent's edit at the same moment stands too.
   * The answer is left to the stream, whose event says who made each change.
   * @param {string} point
   */
  function mark(point) {
    const { board: stones, boardSize, scoring } = table.match;
    const at = locate(point, boardSize);
    if (!at || stones.rows[at.y][at.x] === '.') return;
    report(tengen.mark({ id: table.id, [scoring?.deadStones.includes(point) ? 'markAlive' : 'markDead']: [point] }));
  }

  /** @param {string} point */
  function pick(point) {
    const { phase, you } = table.match;
    if (phase === 'PHASE_FINISHED') report(tryMove(table, point));
    else if (table.past) table.stepTo(null);
    else if (table.isMyTurn) play(point);
    else if (you && phase === 'PHASE_SCORING') mark(point);
  }

  table.watch((event) => {
    const { match, shown, pending } = table;
    const now = shown === match;
    const counting = shown.phase === 'PHASE_SCORING';
    const view = {
      rows: shown.board.rows,
      lastMove: shown.lastMove,
      koPoint: shown.koPoint,
      deadStones: shown.scoring?.deadStones,
      unsealedPoints: counting ? shown.scoring?.unsealedPoints : [],
      ownership: shown.score?.ownership,
      ringed: counting ? table.remarked : now ? recentResumption(match)?.disputedStones : [],
      numbered: table.variation.map(({ lastMove }) => lastMove),
      pending: now && pending ? { point: pending.point, side: side(match.toMove) } : null,
      ...table.advice,
    };
    board.draw(view);
    // A stone in a variation costs nothing, so it needs no second tap.
    input.update(view, table.isMyTurn && now && !pending ? side(match.toMove) : null, match.result !== null || (counting && match.you !== null));
    fill(banner, bannerText(table));
    banner.classList.toggle('warning', Boolean(pending?.late));
    if (event?.move) sound(event.move.point === 'pass' ? 'pass' : 'stone');
  });
  return { element: board.element, play, chosen: input.chosen, focus: input.focus };
}

/**
 * What must not be missed by someone who looks only at the board.
 * @param {Table} table
 */
function bannerText(table) {
  const { match, past, pending } = table;
  if (pending?.late) return 'Your move has not arrived. Trying again…';
  if (past && !match.result) return `Looking back at move ${past.moveCount} of ${match.moveCount}`;
  return describePass(table);
}
