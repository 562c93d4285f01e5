/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { announce } from '../notices.js';
import { tengen } from '../server.js';
import { button, dialog } from '../widgets.js';
import { clockFace, describeLead, word } from '../words.js';

/**
 * The controls while the players take turns.
 * @param {Table} table
 * @param {ReturnType<typeof import('./goban.js').goban>} board
 */
export function playControls(table, board) {
  const { id, match, isMyTurn, opponent } = table;
  const passer = match.toMove === 'COLOR_BLACK' ? 'White' : 'Black';
  const passed = match.lastMove === 'pass' && h('p', { class: 'muted' }, `The last move was a pass${isMyTurn ? '' : ` by ${passer}`}.`);
  if (!match.you) return [passed, h('p', { class: 'muted' }, 'You are watching.')];

  const ownLastMove = () => table.match.moveCount - (table.isMyTurn ? 1 : 0);
  const chosen = board.chosen();
  return [
    chosen && h('div', { class: 'buttons' }, button(`Play ${chosen}`, () => board.play(chosen), { class: 'primary' })),
    h(
      'div',
      { class: 'buttons' },
      button('Pass', () => board.play('pass'), { disabled: !isMyTurn }),
      !match.rated &&
        button('Undo', () => table.act(tengen.requestUndo({ id, moveNumber: ownLastMove() })), {
          disabled: ownLastMove() < 1 || match.undoRequest !== null,
        }),
      opponent?.cpu && [
        button('Hint', () => advise(table, hint), { disabled: !isMyTurn }),
        button('Estimate', () => advise(table, estimate), { disabled: !isMyTurn }),
      ],
      resignButton(table),
    ),
    passed,
    table.advice.text && h('p', { class: 'muted', id: 'advice' }, table.advice.text),
    undoPrompt(table),
  ];
}

/** @param {Table} table */
export function resignButton(table) {
  async function resign() {
    const sure = await dialog('Resign this game?', (done) => h('button', { class: 'danger', onclick: done }, 'Yes, resign'));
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
  table.advice = advice;
  table.redraw();
  announce(advice.text);
}

/** @param {Table} table */
function undoPrompt(table) {
  const { undoRequest, you } = table.match;
  if (!undoRequest) return null;
  const { color, moveNumber } = undoRequest;
  if (color === you?.color) return h('p', { class: 'muted' }, `You asked to take back move ${moveNumber}.`);
  /** @param {boolean} accept */
  const answer = (accept) => () => table.act(tengen.answerUndo({ id: table.id, accept, moveNumber }));
  return h(
    'div',
    { class: 'prompt' },
    h('p', {}, `${word(color)} asks to take back move ${moveNumber}.`),
    h('div', { class: 'buttons' }, button('Allow', answer(true), { class: 'primary' }), button('Refuse', answer(false))),
  );
}

/**
 * Tells that the opponent has gone, and offers the win once it can be claimed.
 * @param {Table} table
 */
export function absence(table) {
  const element = h('div', { class: 'prompt' });
  table.tick(() => {
    const { away, claimTime } = table.opponent ?? {};
    element.hidden = !away;
    if (!away) return;
    const wait = claimTime ? Date.parse(claimTime) - tengen.now() : Infinity;
    fill(
      element,
      h('p', {}, 'Your opponent has left.', claimTime && wait > 0 && ` You can claim the win in ${clockFace(wait)}.`),
      wait <= 0 && button('Claim the win', () => table.act(tengen.claimWin({ id: table.id })), { class: 'primary' }),
    );
  });
  return element;
}
