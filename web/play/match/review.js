/** @import { Match, Mistake, Review } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { applyEvent } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { announce, attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, disc } from '../widgets.js';
import { describeLead, side } from '../words.js';
import { leadGraph } from './graph.js';

/**
 * Steps through a game once it has finished.
 * @param {Table} table
 */
export function review(table) {
  const element = h('section', { class: 'card stack review', 'aria-label': 'Review', hidden: true });
  let begun = false;
  table.watch(() => {
    if (begun || !table.match.result || table.match.moveCount === 0) return;
    begun = true;
    attempt(async () => {
      fill(element, stepper(table, await replay(table)));
      element.hidden = false;
    });
  });
  return element;
}

/**
 * The match after each number of moves, from one reading of its events.
 * @param {Table} table
 */
async function replay({ id, inviteCode, signal }) {
  /** @type {Match[]} */
  const positions = [];
  let match;
  for await (const event of tengen.watchMatch({ id, inviteCode, after: 0 }, { signal })) {
    match = applyEvent(match, event);
    // The moves played after an undo overwrite those taken back.
    if (event.started || event.move) positions[match.moveCount] = match;
  }
  signal.throwIfAborted();
  return positions;
}

/**
 * @param {Table} table
 * @param {Match[]} positions
 */
function stepper(table, positions) {
  const last = table.match.moveCount;
  const caption = h('p', { id: 'step' });
  const slider = h('input', { type: 'range', min: 0, max: last, value: last, 'aria-label': 'Move' });
  slider.addEventListener('input', () => show(slider.valueAsNumber));
  const analysis = h('div', { class: 'stack' }, button(tengen.login ? 'Review with the CPU' : 'Log in for the CPU’s review', analyse));
  /** @type {Review | undefined} */
  let opinion;
  /** @type {ReturnType<typeof leadGraph> | undefined} */
  let graph;

  /** @param {number} wanted */
  function show(wanted) {
    const n = Math.max(0, Math.min(last, wanted));
    const lead = opinion?.blackLeads[n];
    const better = opinion?.mistakes.find(({ moveNumber }) => moveNumber === n)?.betterPoint;
    const text = [n === 0 ? 'Start' : `Move ${n} of ${last}: ${positions[n].lastMove}`, lead !== undefined && describeLead(lead)];
    slider.valueAsNumber = n;
    slider.ariaValueText = caption.textContent = text.filter(Boolean).join(' · ');
    graph?.point(n);
    table.past = n === last ? null : positions[n];
    table.advice = { hint: better };
    table.redraw();
  }

  /** @param {number} n */
  function jump(n) {
    show(n);
    announce(caption.textContent ?? '');
  }

  /** @param {Mistake} mistake */
  function mistakeRow({ moveNumber, move, loss, betterPoint }) {
    const text = `${moveNumber}. ${move.point} lost ${loss.toFixed(1)}${betterPoint && `; ${betterPoint} was better`}`;
    return h('li', {}, h('button', { class: 'quiet', onclick: () => jump(moveNumber) }, disc(side(move.color)), text));
  }

  async function analyse() {
    if (!tengen.login) return void (await logIn());
    opinion = (await tengen.getReview({ id: table.id, inviteCode: table.inviteCode }, { signal: table.signal })).review;
    graph = leadGraph(opinion, show);
    fill(analysis, graph.element, h('ul', { class: 'mistakes', 'aria-label': 'Largest mistakes' }, opinion.mistakes.map(mistakeRow)));
    return show(slider.valueAsNumber);
  }

  /** @type {(label: string, sign: string, by: number) => HTMLElement} */
  const step = (label, sign, by) => h('button', { 'aria-label': label, onclick: () => jump(slider.valueAsNumber + by) }, sign);
  show(last);
  return [
    caption,
    h('div', { class: 'stepper' }, step('First move', '«', -last), step('Previous move', '‹', -1), slider, step('Next move', '›', 1), step('Last move', '»', last)),
    analysis,
  ];
}
