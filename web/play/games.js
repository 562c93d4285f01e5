// The player's unfinished games, and the way from one to the next.
/** @import { Match } from '@tengen/client' */
import { fill, h } from '../dom.js';
import { logIn } from './account/login.js';
import { setTitle } from './attention.js';
import { createBoard } from './board/board.js';
import { need, onPlayerChange, player } from './player.js';
import { links } from './router.js';
import { tengen } from './server.js';
import { describeTerms } from './terms.js';
import { button, disc } from './widgets.js';
import { clockFace, other, side } from './words.js';

/** @param {Match} match */
export const opponentIn = (match) => match.you && match[side(other(match.you.color))];

/** @param {Match} match */
const deadline = ({ clock }) => (clock?.deadline ? Date.parse(clock.deadline) : Number.MAX_SAFE_INTEGER);

/** The player's games: first those that wait for them, the most urgent ahead. */
export const byUrgency = () =>
  [...player.matches.values()].sort((a, b) => Number(!need(a)) - Number(!need(b)) || deadline(a) - deadline(b) || Date.parse(a.createTime) - Date.parse(b.createTime));

/**
 * A link that is there while some game waits for the player.
 * @param {AbortSignal} signal
 * @param {string} [shownId] The game that they are looking at.
 */
export function nextGameLink(signal, shownId) {
  const link = h('a', { class: 'button', id: 'next-game' }, 'Next game where it is my turn');
  onPlayerChange(() => {
    const next = byUrgency().find((match) => match.id !== shownId && need(match));
    link.hidden = !next;
    if (next) link.href = links.match(next.id);
  }, signal);
  return link;
}

/** @type {import('./router.js').Page} */
export async function gamesPage({ root, signal }) {
  const list = h('ul', { class: 'games' });
  const empty = h('p', { class: 'muted' }, 'You have no unfinished games. ', h('a', { href: links.home }, 'Start one'), '.');
  /** @type {Map<string, ReturnType<typeof card>>} */
  let cards = new Map();
  onPlayerChange(() => {
    const matches = byUrgency();
    cards = new Map(matches.map((match) => [match.id, cards.get(match.id) ?? card(match)]));
    for (const match of matches) cards.get(match.id)?.draw(match);
    fill(list, [...cards.values()].map(({ element }) => element));
    empty.hidden = matches.length > 0 || !player.account;
  }, signal);
  setTitle('Your games');
  const account = tengen.login?.account;
  const actions = account ? [nextGameLink(signal), h('a', { class: 'button quiet', href: links.player(account.id) }, 'Finished games')] : button('Log in', logIn);
  fill(root, h('div', { class: 'wide stack' }, h('h1', {}, 'Your games'), h('div', { class: 'buttons loose' }, actions), empty, list));
}

/** @param {Match} first */
function card(first) {
  const board = createBoard(first.boardSize);
  board.element.classList.add('bare');
  const caption = h('div');
  let drawn = -1;
  /** @param {Match} match */
  function draw(match) {
    if (match.version === drawn) return;
    drawn = match.version;
    const waits = need(match);
    const left = waits && match.clock?.deadline && match.speed === 'SPEED_CORRESPONDENCE' && `${clockFace(deadline(match) - tengen.now())} left`;
    board.draw({ rows: match.board.rows, lastMove: match.lastMove });
    fill(
      caption,
      h('b', { class: 'who' }, match.you && disc(side(other(match.you.color))), h('bdi', { class: 'name' }, opponentIn(match)?.name ?? 'Empty seat')),
      h('p', {}, h('span', { class: waits ? 'tag accent' : 'tag' }, waits || 'Waiting'), left && h('small', { class: match.deadlineNear ? 'danger' : null }, ` ${left}`)),
      h('small', {}, describeTerms(match)),
    );
  }
  return { element: h('li', { 'data-id': first.id }, h('a', { class: 'card', href: links.match(first.id) }, board.element, caption)), draw };
}
