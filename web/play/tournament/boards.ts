import { applyEvent, type Match, type Pairing } from '@tengen/client';
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { poll } from '#elements/server/follow.js';
import { disc, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { isUnderWay, type Scene } from './scene.js';
import { boardSize } from './words.js';

// Each board holds a stream, of which a caller may have only so many.
const mostBoards = 8;

interface Board {
  game: Pairing;
  match?: Match;
  ended: AbortController;
}

/** Follows the top boards that are still being played, and gives what draws them. */
export function liveBoards(scene: Scene): () => unknown {
  let boards = new Map<string, Board>();
  function choose(): void {
    const { finished, pairings } = scene.tournament;
    const games = finished ? [] : pairings.filter((game) => isUnderWay(game) && scene.linkTo(game)).slice(0, mostBoards);
    const before = boards;
    boards = new Map(games.map((game) => [game.matchId, before.get(game.matchId) ?? openBoard(game, scene.signal)]));
    for (const [id, { ended }] of before) if (!boards.has(id)) ended.abort();
  }
  choose();
  scene.changed.listen(choose, scene.signal);
  const section = (): unknown => html`<section id="boards">
    <h2>${t('tournament.beingPlayed')}</h2>
    <ul class="games">${repeat(boards.values(), ({ game }) => game.matchId, (board) => card(scene, board))}</ul>
  </section>`;
  return () => when(boards.size, section);
}

function openBoard(game: Pairing, pageSignal: AbortSignal): Board {
  const board: Board = { game, ended: new AbortController() };
  // A board that cannot be followed still leads to its game.
  watch(board, AbortSignal.any([pageSignal, board.ended.signal])).catch(() => {});
  return board;
}

async function watch(board: Board, signal: AbortSignal): Promise<void> {
  const request = { id: board.game.matchId, inviteCode: board.game.inviteCode };
  function show(match: Match): void {
    board.match = match;
    ui.redraw();
  }
  // Without the socket, streams would use up the browser's six connections.
  if (tengen.transport === 'http') {
    const read = async (): Promise<void> => show((await tengen.getMatch(request, { signal })).match);
    poll(read, signal);
    await read();
  } else {
    for await (const event of tengen.watchMatch(request, { signal })) show(applyEvent(board.match, event));
  }
}

function card(scene: Scene, { game, match }: Board): unknown {
  const seat = (side: 'black' | 'white', id: string): unknown => html`<span>${disc(t, side)}<bdi class="name">${scene.entries.get(id)?.name}</bdi></span>`;
  return html`<li data-id=${game.matchId}>
    <a class="card" href=${scene.linkTo(game)}>
      <tengen-board readonly bare aria-hidden="true" .size=${boardSize(scene.tournament)} .rows=${match?.board.rows} .lastMove=${match?.lastMove}></tengen-board>
      <div class="pair">${seat('black', game.blackId)}${seat('white', game.whiteId)}</div>
    </a>
  </li>`;
}
