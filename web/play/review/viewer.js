/** @import { GameReview, RecordPlayer } from '@tengen/client' */
import { h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { ruleSet } from '../catalogue.js';
import { download } from '../download.js';
import { announce } from '../notices.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, checkbox, disc, enable, playerName } from '../widgets.js';
import { day, describeLead, word } from '../words.js';
import { leadGraph } from './graph.js';
import { describeLoss, mistakeList } from './opinion.js';
import { afterLine, boardsOf } from './positions.js';
import { stepper } from './stepper.js';

/**
 * A review that is done, on a board of its own.
 * @param {GameReview} review
 * @param {string} inviteCode
 * @param {AbortSignal} signal
 */
export function viewer(review, inviteCode, signal) {
  const { id, moves, blackLeads, mistakes } = review;
  const boards = boardsOf(review);
  let shown = mistakes[0]?.moveNumber ?? moves.length;
  /**
   * The board after the better line, while that is shown in place of the move.
   * @type {string[] | null}
   */
  let lineRows = null;
  let showsTerritory = false;

  const board = createBoard(review.boardSize);
  const caption = h('p', { id: 'step' });
  const verdict = h('p', { id: 'verdict', class: 'muted' });
  const steps = stepper(show, (by) => jump(shown + by));
  const graph = leadGraph(review, show);
  const betterLine = button('', toggleLine);
  const territory = checkbox('Show territory', { name: 'territory', onchange: (event) => ((showsTerritory = event.target.checked), draw()) });
  const save = button('Download SGF', async () => download(await tengen.exportReviewSgf({ id, inviteCode }, { signal }), `tengen-review-${id.slice(0, 8)}.sgf`));

  /** @param {number} moveNumber */
  function show(moveNumber) {
    shown = Math.max(0, Math.min(moves.length, moveNumber));
    lineRows = null;
    draw();
  }

  /** @param {number} moveNumber */
  function jump(moveNumber) {
    show(moveNumber);
    announce(`${caption.textContent}. ${verdict.textContent}`);
  }

  async function toggleLine() {
    const asked = shown;
    const rows = lineRows ? null : await afterLine(review, asked, boards[asked - 1], signal);
    if (shown !== asked) return;
    lineRows = rows;
    draw();
    announce(verdict.textContent);
  }

  function draw() {
    const move = shown > 0 ? moves[shown - 1] : undefined;
    if (lineRows) board.draw({ rows: lineRows, numbered: move?.line });
    else board.draw({ rows: boards[shown], lastMove: move?.point, hint: move?.betterPoint, ownership: showsTerritory ? move?.ownership : undefined });
    caption.textContent = `${move ? `Move ${shown} of ${moves.length}: ${move.point}` : 'Start'} · ${describeLead(blackLeads[shown])}`;
    if (!move) verdict.textContent = '';
    else if (lineRows) verdict.textContent = `In place of ${move.point}, ${word(move.color)} first: ${move.line.join(', ')}.`;
    else verdict.textContent = `${word(move.color)}’s move ${move.betterPoint ? describeLoss(move) : 'lost nothing'}.`;
    betterLine.textContent = lineRows ? 'Back to the game' : 'Show the better line';
    enable(betterLine, Boolean(move?.betterPoint));
    steps.show(shown, moves.length, `${caption.textContent}. ${verdict.textContent}`);
    graph.point(shown);
  }

  draw();
  return h(
    'div',
    { class: 'match finished reviewed' },
    board.element,
    h(
      'div',
      { class: 'side' },
      h('section', { class: 'card stack review', 'aria-label': 'Moves' }, heading(review), caption, steps.element, verdict, h('div', { class: 'buttons' }, betterLine, save), territory, graph.element),
      h('section', { class: 'card stack' }, h('h2', {}, 'Largest mistakes'), mistakes.length ? mistakeList(mistakes, jump) : h('p', {}, 'No move lost a whole point.')),
      footnotes(review, inviteCode),
    ),
  );
}

/** @param {GameReview} review */
function heading({ black, white, boardSize, rules, komi, handicap, result, date }) {
  /** @type {(player: RecordPlayer, side: string, unnamed: string) => HTMLElement} */
  const seat = ({ name, rank }, side, unnamed) => h('span', {}, disc(side), playerName({ id: '', name: name || unnamed, rank }));
  const terms = [`${boardSize}×${boardSize}`, ruleSet(rules)?.name, `Komi ${komi}`, handicap > 0 && `Handicap ${handicap}`, result, date];
  return h('header', {}, h('h1', { class: 'pair' }, seat(black, 'black', 'Black'), seat(white, 'white', 'White')), h('small', {}, terms.filter(Boolean).join(' · ')));
}

/** @type {(review: GameReview, inviteCode: string) => HTMLElement} */
const footnotes = ({ warnings, expireTime, matchId }, inviteCode) =>
  h(
    'small',
    {},
    [...warnings, `Kept until ${day(expireTime)}. `].join(' '),
    matchId ? h('a', { href: links.match(matchId, inviteCode) }, 'Go to the match') : h('a', { href: links.review() }, 'Review another game'),
  );
