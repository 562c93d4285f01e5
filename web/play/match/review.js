/** @import { Mistake, Review } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { announce, attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, disc } from '../widgets.js';
import { describeLead, side } from '../words.js';
import { leadGraph } from './graph.js';
import { history } from './history.js';
import { variationControls } from './variation.js';

/**
 * Steps through a game's moves. Once it has finished, the CPU can give its opinion of them.
 * @param {Table} table
 * @param {import('./goban.js').Goban} board
 */
export function review(table, board) {
  const positionAfter = history(table);
  const caption = h('p', { id: 'step' });
  const slider = h('input', { type: 'range', min: 0, 'aria-label': 'Move' });
  slider.addEventListener('input', () => attempt(() => show(slider.valueAsNumber)));
  const analysis = h('div', { class: 'stack' }, button(tengen.login ? 'Review with the CPU' : 'Log in for the CPU’s review', analyse));
  /** @type {Review | undefined} */
  let opinion;
  /** @type {ReturnType<typeof leadGraph> | undefined} */
  let graph;
  /**
   * The move asked for, while the moves are being read.
   * @type {number | null}
   */
  let wanted = null;
  const current = () => wanted ?? (table.past ?? table.match).moveCount;

  /** @param {number} moves */
  async function show(moves) {
    const n = (wanted = Math.max(0, Math.min(table.match.moveCount, moves)));
    const position = n < table.match.moveCount ? await positionAfter(n) : null;
    if (wanted !== n) return;
    wanted = null;
    table.stepTo(n < table.match.moveCount ? position : null);
    table.advice = { hint: opinion?.mistakes.find(({ moveNumber }) => moveNumber === n)?.betterPoint };
    table.redraw();
  }

  /** @param {number} n */
  const jump = (n) => attempt(() => show(n).then(() => announce(caption.textContent ?? '')));

  /** @param {Mistake} mistake */
  function mistakeRow({ moveNumber, move, loss, betterPoint }) {
    const text = `${moveNumber}. ${move.point} lost ${loss.toFixed(1)}${betterPoint && `; ${betterPoint} was better`}`;
    return h('li', {}, h('button', { class: 'quiet', onclick: () => jump(moveNumber) }, disc(side(move.color)), text));
  }

  async function analyse() {
    if (!tengen.login) return void (await logIn());
    opinion = (await tengen.getReview({ id: table.id, inviteCode: table.inviteCode }, { signal: table.signal })).review;
    graph = leadGraph(opinion, (n) => attempt(() => show(n)));
    fill(analysis, graph.element, h('ul', { class: 'mistakes', 'aria-label': 'Largest mistakes' }, opinion.mistakes.map(mistakeRow)));
    return show(current());
  }

  /** @type {(label: string, sign: string, by: number) => HTMLElement} */
  const step = (label, sign, by) => h('button', { 'aria-label': label, onclick: () => jump(current() + by) }, sign);
  const element = h(
    'section',
    { class: 'card stack review', 'aria-label': 'Moves' },
    caption,
    h('div', { class: 'stepper' }, step('First move', '«', -Infinity), step('Previous move', '‹', -1), slider, step('Next move', '›', 1), step('Last move', '»', Infinity)),
    variationControls(table, board),
    analysis,
  );
  table.watch(() => {
    const { moveCount: last, result, phase } = table.match;
    const { moveCount: n, lastMove } = table.past ?? table.match;
    const lead = opinion?.blackLeads[n];
    const text = [n === 0 ? 'Start' : `Move ${n} of ${last}: ${lastMove}`, lead !== undefined && describeLead(lead)];
    element.hidden = phase === 'PHASE_OPEN' || (result !== null && last === 0);
    analysis.hidden = caption.hidden = !result;
    slider.max = String(last);
    slider.valueAsNumber = current();
    slider.ariaValueText = caption.textContent = text.filter(Boolean).join(' · ');
    graph?.point(n);
  });
  return element;
}
