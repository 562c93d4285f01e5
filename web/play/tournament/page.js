/** @import { Tournament, TournamentResponse } from '@tengen/client' */
/** @import { View } from './view.js' */
import { fill, h } from '../../dom.js';
import { setTitle } from '../attention.js';
import { download } from '../download.js';
import { follow } from '../follow.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, playerName } from '../widgets.js';
import { moment } from '../words.js';
import { liveBoards } from './boards.js';
import { createPage } from './create.js';
import { directorTools } from './director.js';
import { ownPart } from './entry.js';
import { listPage } from './list.js';
import { roundsCard } from './rounds.js';
import { standingsCard } from './standings.js';
import { viewOf } from './view.js';
import { describeState, describeTournament, smallPrint } from './words.js';

/**
 * What the parts of the page share. A listener reads `view` when it runs.
 * @typedef {{ id: string, view: View, signal: AbortSignal, show: (answer: TournamentResponse) => void }} Scene
 * @typedef {{ element: HTMLElement, draw: () => void }} Part
 */

/** @type {import('../router.js').Page} */
export async function tournamentsPage(visit) {
  const { root, id, signal } = visit;
  if (id === '') return listPage(visit);
  if (id === 'new') return createPage(visit);
  const { tournament: first } = await tengen.getTournament({ id }, { signal });
  if (!first) return;
  /** @type {Scene} */
  const scene = { id, view: viewOf(first), signal, show: ({ tournament }) => update(tournament) };
  const parts = [heading, ownPart, directorTools, liveBoards, standingsCard, roundsCard, exportsRow].map((part) => part(scene));
  const draw = () => parts.forEach((part) => part.draw());

  /** @param {Tournament | null | undefined} tournament A call's answer and the stream may cross. A new name comes with no new version. */
  function update(tournament) {
    if (!tournament || tournament.version < scene.view.tournament.version) return;
    scene.view = viewOf(tournament);
    setTitle(tournament.name);
    draw();
  }
  draw();
  setTitle(first.name);
  fill(root, h('div', { class: 'wide stack tournaments' }, parts.map(({ element }) => element)));
  attempt(() => follow((options) => tengen.followTournament({ id }, options), update, signal));
}

/** @type {(scene: Scene) => Part} */
function heading(scene) {
  const element = h('header', { class: 'stack intro' });
  function draw() {
    const { tournament } = scene.view;
    const { name, description, directorId, directorName, finished, nextRoundTime, endCause } = tournament;
    const isAhead = nextRoundTime && Date.parse(nextRoundTime) > tengen.now();
    fill(
      element,
      h('h1', {}, h('bdi', {}, name)),
      h('p', { class: 'tags' }, h('span', { id: 'stage', class: finished ? 'tag' : 'tag accent' }, describeState(tournament)), smallPrint(tournament).map((term) => h('span', { class: 'tag' }, term))),
      h('p', { class: 'muted' }, describeTournament(tournament), ' · Directed by ', playerName({ id: directorId, name: directorName })),
      description && h('p', { class: 'description', dir: 'auto' }, description),
      isAhead && h('p', {}, `Round ${tournament.round + 1} begins ${moment(nextRoundTime)}.`),
      endCause && h('p', { class: 'prompt warning' }, endCause),
    );
  }
  return { element, draw };
}

/** @type {(scene: Scene) => Part} */
function exportsRow(scene) {
  const { id } = scene;
  /** @type {(label: string, ending: string, read: () => Promise<Blob>) => HTMLElement} */
  const save = (label, ending, read) => button(label, async () => download(await read(), `${scene.view.tournament.name}.${ending}`));
  // A file holds 500 games, and so at least a round.
  async function games() {
    const { pairings, round } = scene.view.tournament;
    if (pairings.length <= 500) return tengen.exportTournamentGames({ id });
    const files = [];
    for (let n = 1; n <= round; n++) if (pairings.some((p) => p.round === n && p.matchId)) files.push(await tengen.exportTournamentGames({ id, round: n }));
    return new Blob(files, { type: files[0]?.type });
  }
  const sgf = save('Games as SGF', 'sgf', games);
  const element = h('div', { class: 'buttons loose' }, save('Wall list as CSV', 'csv', () => tengen.exportWallList({ id })), save('EGF table', 'h9', () => tengen.exportEgfTable({ id })), sgf);
  function draw() {
    const { round, options, mayDirect } = scene.view.tournament;
    element.hidden = round === 0;
    sgf.hidden = Boolean(options?.private) && !mayDirect;
  }
  return { element, draw };
}
