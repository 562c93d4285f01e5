/** @import { Match } from '@tengen/client' */
/** @import { Goban } from './goban.js' */
/** @import { Table } from './table.js' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { explain } from '../errors.js';
import { nextGameLink } from '../games.js';
import { links } from '../router.js';
import { tengen } from '../server.js';
import { button, holdStill } from '../widgets.js';
import { count, describeResult, shortScore, word } from '../words.js';
import { claims } from './claims.js';
import { countingControls } from './counting.js';
import { endControls } from './ending.js';
import { pauseNotes } from './pause.js';
import { playControls } from './playing.js';
import { waitingControls } from './waiting.js';

/**
 * Says how the match stands, and offers what the viewer can do in this phase.
 * Within a phase the first row of buttons never moves: all that comes and goes is below it.
 * @param {Table} table
 * @param {Goban} board
 * @param {HTMLElement} unreadChat
 */
export function controls(table, board, unreadChat) {
  const status = h('h2', { id: 'status' });
  const aside = h('small');
  const playChosen = button('', () => board.play(board.chosen()), { class: 'primary' });
  const refusal = h('p', { class: 'problem', role: 'alert', id: 'refusal' });
  const body = h('div', { class: 'stack' });
  const element = h(
    'section',
    { class: 'card stack controls', 'aria-labelledby': 'status' },
    h('header', {}, status, unreadChat, aside, playChosen),
    body,
    refusal,
    pauseNotes(table),
    claims(table),
    nextGameLink(table.signal, table.id),
    tournamentLink(table.match),
  );
  element.addEventListener('click', () => holdStill(element));
  const playing = playControls(table, board);
  const counting = countingControls(table);
  let shownPhase = table.match.phase;
  /**
   * Whether the game was annulled when its end was drawn. Nothing else changes that drawing.
   * @type {boolean | undefined}
   */
  let ended;
  table.watch(() => {
    const { phase, moveCount, score } = table.match;
    fill(status, headline(table));
    setTitle(headline(table));
    fill(aside, phase === 'PHASE_PLAYING' && moveCount > 0 && `Move ${moveCount + 1}`, phase === 'PHASE_SCORING' && score && h('b', { id: 'margin' }, shortScore(score)));
    aside.hidden = board.chosen() !== '';
    playChosen.hidden = !aside.hidden;
    fill(playChosen, `Play ${board.chosen()}`);
    fill(refusal, table.refusal === null ? table.unplayed : explain(table.refusal));
    if (phase !== shownPhase) holdStill(element);
    shownPhase = phase;
    if (phase === 'PHASE_OPEN') fill(body, waitingControls(table));
    else if (phase === 'PHASE_PLAYING') fill(body, playing);
    else if (phase === 'PHASE_SCORING') fill(body, counting);
    else if (ended !== table.match.annulled) fill(body, endControls(table));
    if (table.match.result) ended = table.match.annulled;
  });
  return element;
}

/** @param {Match} match */
function tournamentLink({ arrangement }) {
  const { tournament, round } = arrangement?.labels ?? {};
  if (!tournament) return undefined;
  const title = h('bdi', {}, 'Tournament');
  tournamentTitle(tournament).then((name) => name && fill(title, name));
  return h('a', { id: 'tournament-link', href: links.tournament(encodeURIComponent(tournament)) }, title, `, round ${round}`);
}

/** @type {Map<string, Promise<string>>} */
const titles = new Map();

/** Reads a tournament's title once. It is empty if that fails. @param {string} id */
function tournamentTitle(id) {
  const title = titles.get(id) ?? tengen.getTournament({ id }).then((answer) => answer.tournament.name, () => '');
  titles.set(id, title);
  return title;
}

/** @param {Table} table */
function headline({ match, isMyTurn, opponent }) {
  if (match.result) return describeResult(match.result);
  if (match.phase === 'PHASE_OPEN') return match.black && match.white ? 'Not started yet' : match.you ? 'Waiting for an opponent' : 'A seat is free';
  if (match.phase === 'PHASE_SCORING') return 'Counting';
  if (match.pause?.paused) return 'Paused';
  if (isMyTurn) return match.handicapStonesLeft ? `Place ${count(match.handicapStonesLeft, 'stone')}` : 'Your move';
  return opponent?.cpu ? 'The CPU is thinking' : `${word(match.toMove)} to move`;
}
