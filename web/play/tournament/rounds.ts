import type { Bye, Pairing, Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { select } from '#elements/lobby/controls.js';
import { button, disc, when } from '#elements/ui/widgets.js';
import { describeHandicap } from '#elements/words/terms.js';
import { dotted, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { tengen, ui } from '../ui.js';
import { changePairing } from './pairing.js';
import { resultButtons } from './results.js';
import type { Scene } from './scene.js';
import { describeOutcome, roundsUpTo } from './words.js';

/** Gives what draws the games of one round: the latest, unless the viewer has picked another since that was paired or begun. */
export function roundsCard(scene: Scene): () => unknown {
  const latestRound = ({ round, nextPairings, byes }: Tournament): number => Math.max(round, nextPairings.at(-1)?.round ?? 0, byes.at(-1)?.round ?? 0);
  const stage = (): string => `${scene.tournament.round} ${latestRound(scene.tournament)}`;
  let picked = { round: 0, stage: '' };
  function choose(value: string): void {
    picked = { round: Number(value), stage: stage() };
    ui.redraw();
  }

  function card(): unknown {
    const { id, round: begun } = scene.tournament;
    const latest = latestRound(scene.tournament);
    if (latest === 0) return nothing;
    const shown = picked.stage === stage() ? picked.round : latest;
    const values = roundsUpTo(latest).map((round) => ({ value: String(round), name: t(round > begun ? 'tournament.roundNotBegun' : 'tournament.round', { round }) }));
    const { games, byes: free, absent } = scene.round(shown);
    return html`<section id="pairings" class="card">
      <div class="heading">
        <h2>${t('tournament.pairings')}</h2>
        <div class="entry">
          ${select({ id: 'round', label: t('tournament.whichRound'), values, chosen: String(shown), choose })}
          <a class="button" href="${links.tournament(id)}?print&round=${shown}">${t('tournament.print')}</a>
        </div>
      </div>
      <ul class="rows">
        ${repeat(games, keyOf, (game) => gameRow(scene, game))}
        ${free.map((bye) => byeRow(scene, bye))}
        ${absent.map((accountId) => idleRow(t.rich('tournament.isAbsent', { name: scene.nameOf(accountId) })))}
      </ul>
    </section>`;
  }
  return () => guard([scene.tournament, picked], card);
}

const keyOf = ({ round, board }: Pairing): string => `${round}/${board}`;

function gameRow(scene: Scene, game: Pairing): unknown {
  const { board, blackId, whiteId, handicap, komi, metInRound, problem } = game;
  const link = scene.linkTo(game);
  return html`<li data-game=${keyOf(game)}>
    <span class="place">${board}</span>
    <div class="grow">
      <div class="pair"><span>${disc(t, 'black')}${scene.nameOf(blackId)}</span><span>${disc(t, 'white')}${scene.nameOf(whiteId)}</span></div>
      ${when(handicap, () => html`<small>${dotted(handicap > 1 && describeHandicap(t, handicap, scene.tournament.options.freeHandicap), t('terms.komi', { komi }))}</small>`)}
      ${when(metInRound, () => html`<small class="danger">${t('tournament.metBefore', { round: metInRound })}</small>`)}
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
  if (game.round <= round) return resultButtons(scene, game);
  return when(!finished, () => [when(game.fixed, () => release(scene, game.round, game.blackId)), button(t('tournament.change'), () => changePairing(scene, game))]);
}

/** Gives a game or a bye that the director fixed back to the pairing. */
function release({ id, show }: Scene, round: number, blackId: string): unknown {
  return button(t('tournament.unfix'), () => tengen.setPairing({ id, round, blackId, unfix: true }).then(show), { look: 'quiet' });
}

function byeRow(scene: Scene, { round, accountId, fixed }: Bye): unknown {
  const { mayDirect, finished, round: begun } = scene.tournament;
  return idleRow(t.rich('tournament.hasBye', { name: scene.nameOf(accountId) }), when(fixed && mayDirect && !finished && round > begun, () => release(scene, round, accountId)));
}

const idleRow = (words: unknown, tools?: unknown): unknown => html`<li class="idle"><span class="place"></span><div class="grow">${words}</div>${tools}</li>`;
