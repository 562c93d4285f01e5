/** @import { GameReview } from '@tengen/client' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { announce, attempt } from '../notices.js';
import { leadGraph } from '../review/graph.js';
import { mistakeList, progressBar } from '../review/opinion.js';
import { stepper } from '../review/stepper.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, enable } from '../widgets.js';
import { describeLead } from '../words.js';
import { history } from './history.js';
import { tryMove, variationControls } from './variation.js';

const listedMistakes = 5;

/**
 * Steps through a game's moves. Once it has finished, the CPU can give its opinion of them.
 * @param {Table} table
 * @param {import('./goban.js').Goban} board
 */
export function review(table, board) {
  const positionAfter = history(table);
  const caption = h('p', { id: 'step' });
  const steps = stepper((n) => attempt(() => show(n)), (by) => jump(current() + by));
  const betterLine = button('Show the better line', showLine);
  const analysis = h('div', { class: 'stack' }, button(tengen.login ? 'Review with the CPU' : 'Log in for the CPU’s review', analyse));
  /** @type {GameReview | undefined} */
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
    table.advice = { hint: opinion?.moves[n - 1]?.betterPoint };
    table.redraw();
  }

  /** @param {number} n */
  const jump = (n) => attempt(() => show(n).then(() => announce(caption.textContent ?? '')));

  /** Plays the CPU's line in place of the move shown, as a variation. */
  async function showLine() {
    const n = current();
    const line = opinion?.moves[n - 1]?.line ?? [];
    await show(n - 1);
    table.advice = {};
    for (const [played, point] of line.entries()) {
      // The viewer may have stepped elsewhere meanwhile.
      if (current() === n - 1 && table.variation.length === played) await tryMove(table, point);
    }
  }

  async function analyse() {
    if (!tengen.login) return void (await logIn());
    const { id, inviteCode, signal } = table;
    const started = (await tengen.createMatchReview({ id, inviteCode }, { signal })).review;
    const progress = progressBar();
    analysis.append(progress.element);
    opinion = await tengen.awaitReview({ id: started.id, inviteCode }, { signal, onProgress: progress.show }).finally(() => progress.element.remove());
    const { blackLeads } = opinion;
    const mistakes = opinion.mistakes.slice(0, listedMistakes);
    graph = leadGraph({ blackLeads, mistakes }, (n) => attempt(() => show(n)));
    const whole = h('a', { class: 'button', href: links.review(opinion.id, inviteCode) }, 'Full review');
    fill(analysis, graph.element, mistakeList(mistakes, jump), h('div', { class: 'buttons' }, betterLine, whole));
    return show(current());
  }

  const element = h(
    'section',
    { class: 'card stack review', 'aria-label': 'Moves' },
    caption,
    steps.element,
    variationControls(table, board),
    analysis,
  );
  table.watch(() => {
    const { moveCount: last, result, phase } = table.match;
    const { moveCount: n, lastMove } = table.past ?? table.match;
    const lead = opinion?.blackLeads[n];
    const move = opinion?.moves[n - 1];
    const text = [n === 0 ? 'Start' : `Move ${n} of ${last}: ${lastMove}`, lead !== undefined && describeLead(lead)];
    element.hidden = phase === 'PHASE_OPEN' || (result !== null && last === 0);
    analysis.hidden = caption.hidden = !result;
    caption.textContent = text.filter(Boolean).join(' · ');
    steps.show(current(), last, caption.textContent);
    enable(betterLine, Boolean(move?.betterPoint));
    graph?.point(n);
  });
  return element;
}
