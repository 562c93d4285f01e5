import type { Person } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { join } from 'lit/directives/join.js';
import { every, follow } from '#elements/server/follow.js';
import { isolated, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import type { Visit } from '../router.js';
import { player, tengen, ui } from '../ui.js';
import { liveBoards } from './boards.js';
import { bracketCard } from './bracket.js';
import { directorTools } from './director.js';
import { downloads } from './downloads.js';
import { ownPart } from './entry.js';
import { createPage, editPage } from './form/page.js';
import { listPage } from './list.js';
import { messagesCard } from './messages.js';
import { roundsCard } from './rounds.js';
import { Scene } from './scene.js';
import { sheet } from './sheets.js';
import { standingsCard } from './standings.js';
import { describeState, describeTournament, smallPrint } from './words.js';

export async function tournamentsPage(visit: Visit): Promise<void> {
  const { id, query, signal, show } = visit;
  if (id === '') return listPage(visit);
  if (id === 'new') return createPage(visit);
  const answer = await tengen.getTournament({ id }, { signal });
  if (query.has('edit') && answer.tournament.mayDirect) return editPage(visit, answer.tournament);
  const scene = new Scene(answer, signal);
  show(query.has('print') ? sheet(scene, Number(query.get('round')) || 0) : overview(scene));
  ui.attempt(() => follow(tengen, { open: (options) => tengen.followTournament({ id }, options), receive: (tournament) => scene.show({ tournament }), signal }));
}

function overview(scene: Scene): () => unknown {
  const [boards, standings, rounds] = [liveBoards(scene), standingsCard(scene), roundsCard(scene)];
  // A player stops being ready with no word from the server.
  every(5000, () => scene.tournament.windowEndTime && ui.redraw(), scene.signal);
  return () => html`<div class="wide stack tournaments">
    ${heading(scene)}${ownPart(scene)}
    ${guard([scene.tournament, player.isStaff], () => [directorTools(scene), messagesCard(scene), bracketCard(scene)])}
    ${boards()}${rounds()}${standings()}${downloads(scene)}
  </div>`;
}

function heading(scene: Scene): unknown {
  const { tournament } = scene;
  const { name, description, location, directorId, directorName, coDirectors, finished, winners, endCause } = tournament;
  const names = (people: Person[]): unknown => join(people.map((person) => scene.nameOf(person.accountId, person.name)), t('format.comma'));
  return html`<header class="stack intro">
    <h1>${isolated(name)}</h1>
    <p class="tags">
      <span id="stage" class=${finished ? 'tag' : 'tag accent'}>${describeState(tournament)}</span>
      ${smallPrint(tournament).map((term) => html`<span class="tag">${term}</span>`)}
    </p>
    <p class="muted">
      ${describeTournament(tournament)}${when(location, () => [' · ', isolated(location)])} ·
      ${t.rich('tournament.directedBy', { name: names([{ accountId: directorId, name: directorName }, ...coDirectors]) })}
    </p>
    ${when(description, () => html`<blockquote class="description" dir="auto">${description}</blockquote>`)}
    ${when(!finished, () => times(scene))}
    ${when(winners.length, () => html`<p id="winner" class="prompt"><b>${t.rich('tournament.wonBy', { name: names(winners) })}</b></p>`)}
    ${when(endCause, () => html`<p class="prompt warning">${endCause}</p>`)}
  </header>`;
}

function times({ tournament }: Scene): unknown {
  const { round: begun, nextRoundTime, roundTimes } = tournament;
  const line = (round: number, time: string): string => t('tournament.roundBegins', { round, time: moment(t, time) });
  const later = roundTimes.slice(begun + 1);
  return html`${nextRoundTime && when(Date.parse(nextRoundTime) > tengen.now(), () => html`<p>${line(begun + 1, nextRoundTime)}</p>`)}
    ${when(later.length, () => html`<details id="times"><summary>${t('tournament.laterRounds')}</summary><ul>${later.map((time, i) => html`<li>${line(begun + 2 + i, time)}</li>`)}</ul></details>`)}`;
}
