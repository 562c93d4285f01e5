/** @import { Match, Pairing } from '@tengen/client' */
/** @import { Part, Scene } from './page.js' */
import { applyEvent } from '@tengen/client';
import { fill, h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { poll } from '../follow.js';
import { tengen } from '../server.js';
import { disc } from '../widgets.js';
import { isUnderWay } from './view.js';
import { boardSize } from './words.js';

// Each board holds a stream, of which a caller may have only so many.
const mostBoards = 8;

/** @type {(scene: Scene) => Part} The top boards that are still being played. */
export function liveBoards(scene) {
  const list = h('ul', { class: 'games' });
  const element = h('section', { id: 'boards' }, h('h2', {}, 'Being played'), list);
  /** @type {Map<string, ReturnType<typeof liveBoard>>} */
  let boards = new Map();
  function draw() {
    const { tournament, linkTo } = scene.view;
    const games = tournament.finished ? [] : tournament.pairings.filter((game) => isUnderWay(game) && linkTo(game)).slice(0, mostBoards);
    const before = boards;
    boards = new Map(games.map((game) => [game.matchId, before.get(game.matchId) ?? liveBoard(scene, game)]));
    for (const [id, { stop }] of before) if (!boards.has(id)) stop();
    element.hidden = games.length === 0;
    fill(list, [...boards.values()].map((board) => board.element));
  }
  return { element, draw };
}

/**
 * @param {Scene} scene
 * @param {Pairing} game
 */
function liveBoard({ view: { tournament, entries, linkTo }, signal: pageSignal }, game) {
  const ended = new AbortController();
  const signal = AbortSignal.any([pageSignal, ended.signal]);
  const request = { id: game.matchId, inviteCode: game.inviteCode };
  const board = createBoard(boardSize(tournament.options));
  board.element.classList.add('bare');
  /** @param {Match} match */
  const draw = ({ board: { rows }, lastMove }) => board.draw({ rows, lastMove });

  async function watch() {
    // Without the socket, streams would use up the browser's six connections.
    if (tengen.transport === 'http') {
      const read = async () => draw((await tengen.getMatch(request, { signal })).match);
      poll(read, signal);
      return read();
    }
    let match;
    for await (const event of tengen.watchMatch(request, { signal })) draw((match = applyEvent(match, event)));
  }
  // A board that cannot be followed still leads to its game.
  watch().catch(() => {});

  /** @type {(side: string, id: string) => HTMLElement} */
  const seat = (side, id) => h('span', {}, disc(side), h('bdi', { class: 'name' }, entries.get(id)?.name));
  const caption = h('div', { class: 'pair' }, seat('black', game.blackId), seat('white', game.whiteId));
  return { element: h('li', { 'data-id': game.matchId }, h('a', { class: 'card', href: linkTo(game) }, board.element, caption)), stop: () => ended.abort() };
}
