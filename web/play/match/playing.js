/** @import { Match } from '@tengen/client' */
/** @import { Goban } from './goban.js' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { confirm } from '../dialog.js';
import { announce } from '../notices.js';
import { tengen } from '../server.js';
import { button, enable } from '../widgets.js';
import { count, describeLead, other, somePoints, word } from '../words.js';

/**
 * The controls while the players take turns.
 * @param {Table} table
 * @param {Goban} board
 */
export function playControls(table, board) {
  const { id } = table;
  const pass = button('Pass', () => board.play('pass'));
  const undo = button('Undo', () => table.act(tengen.requestUndo({ id, moveNumber: table.actions?.undoMoveNumber ?? 0 })));
  const help = [button('Hint', () => advise(table, hint)), button('Estimate', () => advise(table, estimate))];
  const buttons = h('div', { class: 'buttons' }, pass, undo, help, resignButton(table));
  const notes = h('div', { class: 'stack notes' });
  table.watch(() => {
    const { match, actions, pending, opponent } = table;
    buttons.hidden = !match.you;
    undo.hidden = match.rated;
    enable(pass, Boolean(actions?.pass) && !pending);
    enable(undo, Boolean(actions?.undo) && !pending && !match.undoRequest);
    for (const ask of help) {
      ask.hidden = !opponent?.cpu;
      enable(ask, table.isMyTurn);
    }
    const { handicapStonesLeft } = match;
    const resumption = describeResumption(match);
    fill(
      notes,
      undoPrompt(table),
      table.advice.text && h('p', { class: 'muted', id: 'advice' }, table.advice.text),
      resumption && h('p', { class: 'prompt', id: 'resumption' }, resumption),
      handicapStonesLeft > 0 && h('p', { class: 'muted' }, `Black has ${count(handicapStonesLeft, 'handicap stone')} to place, and then White moves.`),
      !match.you && h('p', { class: 'muted' }, 'You are watching.'),
    );
  });
  return [buttons, notes];
}

/**
 * Tells of a pass that has not been answered yet.
 * @param {Table} table
 */
export function describePass({ match, actions }) {
  // The passes that led to counting are spent once play resumes.
  if (match.phase !== 'PHASE_PLAYING' || match.lastMove !== 'pass' || match.moveCount === match.resumption?.moveCount) return '';
  const passer = other(match.toMove);
  return `${passer === match.you?.color ? 'You' : word(passer)} passed.${actions?.passEndsPlay ? ' If you pass too, play ends.' : ''}`;
}

/**
 * The return from counting, until each side has moved since.
 * @param {Match} match
 */
export function recentResumption({ phase, resumption, moveCount }) {
  return phase === 'PHASE_PLAYING' && resumption && moveCount < resumption.moveCount + 2 ? resumption : null;
}

/** @param {Match} match */
export function describeResumption(match) {
  const resumption = recentResumption(match);
  if (!resumption) return '';
  const { color, reason, disputedStones, resumptionsLeft } = resumption;
  const disputed = disputedStones.length > 0 ? `: it disagrees about ${somePoints(disputedStones)}` : '';
  const why =
    reason === 'RESUMPTION_REASON_CPU_REJECTED_MARKING'
      ? `The CPU did not accept the marking${disputed}. Play on to settle it.`
      : `${color === match.you?.color ? 'You' : word(color)} resumed play.`;
  return `${why} ${resumptionsLeft > 0 ? `Play can resume ${count(resumptionsLeft, 'more time')}.` : 'The server will settle any further disagreement.'}`;
}

/** @param {Table} table */
export function resignButton(table) {
  async function resign() {
    const sure = await confirm('Resign this game?', { yes: 'Yes, resign', no: 'Keep playing', danger: true, signal: table.signal });
    if (sure) await table.act(tengen.resign({ id: table.id }));
  }
  return button('Resign', resign, { class: 'danger' });
}

/** @param {string} id */
async function hint(id) {
  const { point } = await tengen.getHint({ id });
  return { hint: point, text: point === 'pass' ? 'The CPU would pass.' : `The CPU would play ${point}.` };
}

/** @param {string} id */
async function estimate(id) {
  const { blackLead, ownership } = (await tengen.getEstimate({ id })).estimate;
  return { ownership, text: `${describeLead(blackLead)}, by the CPU's guess.` };
}

/**
 * @param {Table} table
 * @param {(id: string) => Promise<Table['advice'] & { text: string }>} ask
 */
async function advise(table, ask) {
  const { board } = table.match;
  const advice = await ask(table.id);
  if (String(board.rows) !== String(table.match.board.rows)) return;
  table.past = null;
  table.advice = advice;
  table.redraw();
  announce(advice.text);
}

/** @param {Table} table */
function undoPrompt(table) {
  const { undoRequest, you } = table.match;
  if (!undoRequest || !you) return null;
  const { color, moveNumber } = undoRequest;
  if (color === you.color) return h('p', { class: 'muted' }, `You asked to take back move ${moveNumber}.`);
  /** @param {boolean} accept */
  const answer = (accept) => () => table.act(tengen.answerUndo({ id: table.id, accept, moveNumber }));
  return h(
    'div',
    { class: 'prompt' },
    h('p', {}, `${word(color)} asks to take back move ${moveNumber}.`),
    button('Allow', answer(true), { class: 'primary' }),
    button('Refuse', answer(false)),
  );
}
