import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { follow } from '#elements/server/follow.js';
import { isolated, playerName, when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import type { Visit } from '../router.js';
import { player, tengen, ui } from '../ui.js';
import { liveBoards } from './boards.js';
import { createPage } from './create.js';
import { directorTools } from './director.js';
import { downloads } from './downloads.js';
import { ownPart } from './entry.js';
import { listPage } from './list.js';
import { roundsCard } from './rounds.js';
import { Scene } from './scene.js';
import { standingsCard } from './standings.js';
import { describeState, describeTournament, smallPrint } from './words.js';

export async function tournamentsPage(visit: Visit): Promise<void> {
  const { id, signal, show } = visit;
  if (id === '') return listPage(visit);
  if (id === 'new') return createPage(visit);
  const { tournament } = await tengen.getTournament({ id }, { signal });
  if (!tournament) return;
  const scene = new Scene(tournament, signal);
  const [boards, standings, rounds] = [liveBoards(scene), standingsCard(scene), roundsCard(scene)];
  show(
    () => html`<div class="wide stack tournaments">
      ${heading(scene)}
      ${guard([scene.tournament, player.isStaff], () => [ownPart(scene), directorTools(scene)])}
      ${boards()}${standings()}${rounds()}${downloads(scene)}
    </div>`,
  );
  ui.attempt(() => follow(tengen, { open: (options) => tengen.followTournament({ id }, options), receive: (next) => scene.show({ tournament: next }), signal }));
}

function heading({ tournament }: Scene): unknown {
  const { name, description, directorId, directorName, finished, round, nextRoundTime, endCause } = tournament;
  const nextRound = nextRoundTime && Date.parse(nextRoundTime) > tengen.now() && t('tournament.roundBegins', { round: round + 1, time: moment(t, nextRoundTime) });
  return html`<header class="stack intro">
    <h1>${isolated(name)}</h1>
    <p class="tags">
      <span id="stage" class=${finished ? 'tag' : 'tag accent'}>${describeState(tournament)}</span>
      ${smallPrint(tournament).map((term) => html`<span class="tag">${term}</span>`)}
    </p>
    <p class="muted">${describeTournament(tournament)} · ${t.rich('tournament.directedBy', { name: playerName(ui, { id: directorId, name: directorName }) })}</p>
    ${when(description, () => html`<blockquote class="description" dir="auto">${description}</blockquote>`)}
    ${when(nextRound, () => html`<p>${nextRound}</p>`)}
    ${when(endCause, () => html`<p class="prompt warning">${endCause}</p>`)}
  </header>`;
}
