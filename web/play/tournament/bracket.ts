// A knockout as a tree, from its first round to its winner.
import type { Advancement, Pairing } from '@tengen/client';
import { html, nothing } from 'lit';
import { when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import type { Scene } from './scene.js';
import { describeOutcome, roundsUpTo } from './words.js';

const reasons: Partial<Record<Advancement, string>> = {
  ADVANCEMENT_BETTER_SEED: t('tournament.goesOn.betterSeed'),
  ADVANCEMENT_OPPONENT_SUSPENDED: t('tournament.goesOn.opponentSuspended'),
  ADVANCEMENT_OPPONENT_ABSENT: t('tournament.goesOn.opponentAbsent'),
  ADVANCEMENT_NEITHER: t('tournament.goesOn.neither'),
  ADVANCEMENT_ALREADY_THROUGH: t('tournament.goesOn.alreadyThrough'),
};

export function bracketCard(scene: Scene): unknown {
  const { system, rounds, pairings, nextPairings, byes, standings, winners } = scene.tournament;
  const games = new Map([...pairings, ...nextPairings].map((game) => [`${game.round}/${game.slot}`, game]));
  if (system !== 'SYSTEM_KNOCKOUT' || games.size === 0) return nothing;
  const unopposed = new Map(byes.map(({ round, slot, accountId }) => [`${round}/${slot}`, accountId]));
  const seeds = new Map(standings.map(({ accountId, seed }) => [accountId, seed]));
  const goesOn = (round: number, slot: number): string => games.get(`${round}/${slot}`)?.goesOnId ?? unopposed.get(`${round}/${slot}`) ?? '';
  const seat = (id: string, isThrough = false): unknown => html`<p class=${isThrough ? 'through' : nothing}><small>${seeds.get(id) || ''}</small>${id ? scene.nameOf(id) : '–'}</p>`;

  function played(game: Pairing): unknown {
    const link = scene.linkTo(game);
    const outcome = describeOutcome(game);
    return html`${[game.blackId, game.whiteId].map((id) => seat(id, id === game.goesOnId))}
      ${when(outcome, () => html`<small>${link ? html`<a href=${link}>${outcome}</a>` : outcome}</small>`)}
      ${when(reasons[game.advancement], () => html`<small>${reasons[game.advancement]}</small>`)}`;
  }

  function box(round: number, slot: number): unknown {
    const game = games.get(`${round}/${slot}`);
    const alone = unopposed.get(`${round}/${slot}`);
    const content = game ? played(game) : alone ? html`${seat(alone, true)}<small>${t('tournament.bye')}</small>` : [2 * slot - 1, 2 * slot].map((from) => seat(goesOn(round - 1, from)));
    return html`<li data-slot="${round}/${slot}"><div>${content}</div></li>`;
  }

  const column = (title: string, boxes: unknown): unknown => html`<div><h3>${title}</h3><ol>${boxes}</ol></div>`;
  const titleOf = (round: number): string => (round === rounds ? t('tournament.final') : t('tournament.round', { round }));
  return html`<section id="bracket" class="card">
    <h2 id="bracket-title">${t('tournament.bracket')}</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="bracket-title">
      <div class="bracket">
        ${roundsUpTo(rounds).map((round) => column(titleOf(round), roundsUpTo(2 ** (rounds - round)).map((slot) => box(round, slot))))}
        ${column(t('tournament.winner'), html`<li data-slot="winner"><div>${seat(winners[0]?.accountId ?? '', true)}</div></li>`)}
      </div>
    </div>
  </section>`;
}
