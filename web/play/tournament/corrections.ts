// The director's dialogs about one game or one player.
import type { Outcome, Pairing } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { field, menu } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { describeHandicap } from '#elements/words/terms.js';
import { rankName } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { askAbsences } from './entry.js';
import type { Scene } from './scene.js';
import { outcomes, pairsByScore, ranks } from './words.js';

const handicaps = Array.from({ length: 10 }, (_, handicap) => ({ value: String(handicap), name: describeHandicap(t, handicap) || t('tournament.even') }));

export function correctResult(scene: Scene, { round, board, blackId, whiteId, outcome, corrected }: Pairing): Promise<boolean> {
  const choices = [{ value: 'OUTCOME_UNSPECIFIED', name: t('tournament.asPlayed') }, ...outcomes];
  return ask(scene, t('tournament.board', { round, board }), {
    fields: () => html`<p>${t.rich('tournament.against', { black: scene.nameOf(blackId), white: scene.nameOf(whiteId) })}</p>
      ${field(t('tournament.countsAs'), menu('outcome', choices, corrected ? outcome : undefined))}`,
    send: (values) => tengen.setResult({ id: scene.id, round, board, outcome: values.outcome as Outcome }),
  });
}

export function changePairing(scene: Scene, { round, board, blackId, whiteId, handicap }: Pairing): Promise<boolean> {
  const { system, byes, nextPairings } = scene.tournament;
  const isFree = pairsByScore(system);
  const unpaired = isFree ? byes.filter((bye) => bye.round === round).map(({ accountId }) => accountId) : [];
  const ids = isFree ? [...nextPairings.flatMap((game) => [game.blackId, game.whiteId]), ...unpaired] : [blackId, whiteId];
  const players = ids
    .flatMap((id) => scene.entries.get(id) ?? [])
    .map(({ accountId, name, rank }) => ({ value: accountId, name: `${name} ${rankName(t, rank)}` }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const fields = (): unknown => [
    field(t('color.black'), menu('blackId', players, blackId)),
    field(t('color.white'), menu('whiteId', unpaired.length > 0 ? [...players, { value: '', name: t('tournament.noOpponent') }] : players, whiteId)),
    field(t('tournament.handicap'), menu('handicap', handicaps, String(handicap))),
    when(isFree, () => html`<small>${t('tournament.othersMeet')}</small>`),
  ];
  return ask(scene, t('tournament.board', { round, board }), {
    // Each menu may list a thousand players.
    fields: () => guard([], fields),
    send: (values) => tengen.setPairing({ id: scene.id, round, blackId: values.blackId, whiteId: values.whiteId, handicap: Number(values.handicap) }),
    stands: () => scene.tournament.round < round && !scene.tournament.finished,
  });
}

export function managePlayer(scene: Scene, accountId: string): Promise<boolean> {
  const { id } = scene;
  const name = scene.entries.get(accountId)?.name ?? '';
  const stands = (): boolean => !scene.tournament.finished && scene.entries.has(accountId);
  const hasPlayed = (): boolean => scene.tournament.pairings.some(({ blackId, whiteId }) => blackId === accountId || whiteId === accountId);

  const setRank = (): Promise<boolean> =>
    ask(scene, t('tournament.rankTitle'), {
      fields: () => field(t('profile.rank'), menu('rank', ranks, scene.entries.get(accountId)?.rank)),
      send: ({ rank }) => tengen.setEntryRank({ id, accountId, rank }),
      stands: () => stands() && !hasPlayed(),
    });

  async function remove(): Promise<void> {
    const choices = { yes: t('tournament.removeYes'), detail: t('tournament.removeDetail'), danger: true, stands: () => stands() && scene.isPlayingOn(accountId) };
    if (await ui.dialogs.confirm(t('tournament.removeQuestion', { name }), choices)) scene.show(await tengen.withdrawFromTournament({ id, accountId }));
  }

  function content(done: () => void): unknown {
    const choice = (label: string, action: () => Promise<unknown>): unknown =>
      button(label, () => {
        done();
        return action();
      });
    return html`<div class="buttons">
      ${when(!hasPlayed(), () => choice(t('tournament.setRank'), setRank))}
      ${when(scene.tournament.rounds > scene.tournament.round, () => choice(t('tournament.skip'), () => askAbsences(scene, accountId)))}
      ${scene.isPlayingOn(accountId) ? choice(t('tournament.remove'), remove) : choice(t('tournament.inviteBack'), () => tengen.inviteToTournament({ id, accountId }).then(scene.show))}
    </div>`;
  }
  return ui.dialogs.show(name, content, stands);
}
