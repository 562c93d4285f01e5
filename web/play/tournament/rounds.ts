import type { Bye, Pairing } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { select } from '#elements/lobby/controls.js';
import { button, disc, when } from '#elements/ui/widgets.js';
import { describeHandicap } from '#elements/words/terms.js';
import { sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { ui } from '../ui.js';
import { changePairing, correctResult } from './corrections.js';
import type { Scene } from './scene.js';
import { describeOutcome, roundsUpTo } from './words.js';

/** Gives what draws the games of one round: the latest, until the viewer picks another. */
export function roundsCard(scene: Scene): () => unknown {
  let picked = 0;
  function choose(value: string): void {
    picked = Number(value);
    ui.redraw();
  }

  function card(): unknown {
    const { pairings, nextPairings, byes, round: begun } = scene.tournament;
    const games = [...pairings, ...nextPairings];
    const latest = Math.max(begun, games.at(-1)?.round ?? 0, byes.at(-1)?.round ?? 0);
    if (latest === 0) return nothing;
    const shown = picked && picked <= latest ? picked : latest;
    const values = roundsUpTo(latest).map((round) => ({ value: String(round), name: t(round > begun ? 'tournament.roundNotBegun' : 'tournament.round', { round }) }));
    return html`<section id="pairings" class="card">
      <div class="heading"><h2>${t('tournament.pairings')}</h2>${select({ id: 'round', label: t('tournament.whichRound'), values, chosen: String(shown), choose })}</div>
      <ul class="rows">
        ${repeat(games.filter(({ round }) => round === shown), keyOf, (game) => gameRow(scene, game))}
        ${byes.filter(({ round }) => round === shown).map((bye) => byeRow(scene, bye))}
      </ul>
    </section>`;
  }
  return () => guard([scene.tournament, picked], card);
}

const keyOf = ({ round, board }: Pairing): string => `${round}/${board}`;

function gameRow(scene: Scene, game: Pairing): unknown {
  const { board, blackId, whiteId, handicap, problem } = game;
  const link = scene.linkTo(game);
  return html`<li data-game=${keyOf(game)}>
    <span class="place">${board}</span>
    <div class="grow">
      <div class="pair"><span>${disc(t, 'black')}${scene.nameOf(blackId)}</span><span>${disc(t, 'white')}${scene.nameOf(whiteId)}</span></div>
      ${when(handicap, () => html`<small>${describeHandicap(t, handicap, scene.tournament.options?.freeHandicap)}</small>`)}
      ${when(problem, () => html`<small class="danger">${sentences(t, t('tournament.cannotBegin'), problem)}</small>`)}
    </div>
    <div class="verdict">
      ${link ? html`<a href=${link}>${describeOutcome(game)}</a>` : describeOutcome(game)}
      ${when(scene.tournament.mayDirect, () => tool(scene, game))}
    </div>
  </li>`;
}

function tool(scene: Scene, game: Pairing): unknown {
  const { round, finished } = scene.tournament;
  if (game.round <= round) return button(t('tournament.correct'), () => correctResult(scene, game));
  return when(!finished, () => button(t('tournament.change'), () => changePairing(scene, game)));
}

function byeRow(scene: Scene, { accountId }: Bye): unknown {
  return html`<li><span class="place"></span><div class="grow">${t.rich('tournament.hasBye', { name: scene.nameOf(accountId) })}</div></li>`;
}
