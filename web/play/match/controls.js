/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../router.js';
import { describeResult, word } from '../words.js';
import { countingControls } from './counting.js';
import { endControls } from './ending.js';
import { absence, playControls } from './playing.js';
import { waitingControls } from './waiting.js';

/**
 * Says how the match stands, and offers what the viewer can do in this phase.
 * @param {Table} table
 * @param {ReturnType<typeof import('./goban.js').goban>} board
 */
export function controls(table, board) {
  const status = h('h2', { id: 'status' });
  const moves = h('small');
  const refusal = h('p', { class: 'problem', role: 'alert', id: 'refusal' });
  const body = h('div', { class: 'stack' });
  const counting = countingControls(table);
  table.watch(() => {
    const { phase, moveCount } = table.match;
    fill(status, headline(table));
    fill(moves, moveCount > 0 && phase === 'PHASE_PLAYING' && `Move ${moveCount + 1}`);
    fill(refusal, table.refusal);
    setTitle(headline(table));
    if (phase === 'PHASE_OPEN') fill(body, waitingControls(table));
    else if (phase === 'PHASE_PLAYING') fill(body, playControls(table, board));
    else if (phase === 'PHASE_SCORING') fill(body, counting);
    else fill(body, endControls(table));
  });
  return h('section', { class: 'card stack controls' }, h('header', {}, status, moves), body, refusal, absence(table));
}

/** @param {Table} table */
function headline({ match, isMyTurn, opponent }) {
  if (match.result) return describeResult(match.result);
  if (match.phase === 'PHASE_OPEN') return match.you ? 'Waiting for an opponent' : 'A seat is free';
  if (match.phase === 'PHASE_SCORING') return 'Counting';
  if (isMyTurn) return 'Your move';
  return opponent?.cpu ? 'The CPU is thinking' : `${word(match.toMove)} to move`;
}
