// What a director can do about one player.
import { html } from 'lit';
import { field, menu } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { askDetails } from './details.js';
import { askAbsences } from './entry.js';
import type { Scene } from './scene.js';
import { ranks } from './words.js';

export function managePlayer(scene: Scene, accountId: string): Promise<boolean> {
  const { id } = scene;
  const { name = '', noAccount } = scene.entries.get(accountId) ?? {};
  if (scene.tournament.finished) return askDetails(scene, accountId);
  const stands = (): boolean => !scene.tournament.finished && scene.entries.has(accountId);
  const hasPlayed = (): boolean => scene.tournament.pairings.some(({ blackId, whiteId }) => blackId === accountId || whiteId === accountId);

  const setRank = (): Promise<boolean> =>
    ask(scene, t('tournament.rankTitle'), {
      fields: () => field(t('profile.rank'), menu('rank', ranks, scene.entries.get(accountId)?.rank)),
      send: ({ rank }) => tengen.setEntryRank({ id, accountId, rank }),
      stands: () => stands() && !hasPlayed(),
    });

  async function remove(): Promise<void> {
    const detail = t(scene.tournament.entryOpen ? 'tournament.removeDetail' : 'tournament.removeForGood');
    const choices = { yes: t('tournament.removeYes'), detail, danger: true, stands: () => stands() && scene.isPlayingOn(accountId) };
    if (await ui.dialogs.confirm(t('tournament.removeQuestion', { name }), choices)) scene.show(await tengen.withdrawFromTournament({ id, accountId }));
  }

  const bringBack = (): Promise<void> => (noAccount ? tengen.joinTournament : tengen.inviteToTournament)({ id, accountId }).then(scene.show);

  function content(done: () => void): unknown {
    const { rounds, round, entryOpen } = scene.tournament;
    const choice = (label: string, action: () => Promise<unknown>): unknown =>
      button(label, () => {
        done();
        return action();
      });
    return html`<div class="buttons">
      ${choice(t('tournament.details'), () => askDetails(scene, accountId))}
      ${when(!hasPlayed(), () => choice(t('tournament.setRank'), setRank))}
      ${when(rounds > round, () => choice(t('tournament.skip'), () => askAbsences(scene, accountId)))}
      ${scene.isPlayingOn(accountId) ? choice(t('tournament.remove'), remove) : when(entryOpen, () => choice(t(noAccount ? 'tournament.enterAgain' : 'tournament.inviteBack'), bringBack))}
    </div>`;
  }
  return ui.dialogs.show(name, content, stands);
}
