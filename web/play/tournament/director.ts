// What only a tournament's director, or a moderator, sees of the tournament as a whole.
import type { Invitation, Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { field } from '#elements/ui/forms.js';
import { act } from '#elements/ui/reports.js';
import { button, playerName, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { player, tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import type { Scene } from './scene.js';

export function directorTools(scene: Scene): unknown {
  const { mayDirect, finished, invited } = scene.tournament;
  const isDirecting = mayDirect && !finished;
  if (!isDirecting && !player.isStaff) return nothing;
  return html`<section id="director" class="card stack">
    <h2>${t('tournament.directorTools')}</h2>
    <div class="buttons loose">
      ${when(isDirecting, () => nextSteps(scene))}
      ${when(!finished, () => button(t('tournament.cancel'), () => cancel(scene), { look: 'danger' }))}
      ${when(player.isStaff, () => removeText(scene))}
    </div>
    ${when(isDirecting && invited.length, () => html`<ul class="rows">${repeat(invited, ({ accountId }) => accountId, (guest) => invitation(scene, guest))}</ul>`)}
  </section>`;
}

function nextSteps(scene: Scene): unknown {
  const { id, state, entryOpen, terms } = scene.tournament;
  const round = scene.tournament.round + 1;
  const waits = terms?.manualRounds || terms?.schedule.length;
  const start = (): Promise<void> => tengen.startTournament({ id }).then(scene.show);
  const begin = (): Promise<void> => tengen.startRound({ id, round }).then(scene.show);
  return [
    when(state === 'STATE_OPEN', () => button(t(waits ? 'tournament.pairFirstRound' : 'tournament.start'), start, { look: 'primary' })),
    when(isNextRoundReady(scene.tournament), () => button(t('tournament.beginRound', { round }), begin, { look: 'primary' })),
    when(entryOpen, () => button(t('tournament.invitePlayer'), () => invite(scene))),
  ];
}

function isNextRoundReady({ state, terms, round, pairings, nextPairings, byes }: Tournament): boolean {
  if (nextPairings.length > 0 || byes.some((bye) => bye.round > round)) return true;
  return state === 'STATE_RUNNING' && Boolean(terms?.manualRounds) && pairings.every(({ outcome }) => outcome !== 'OUTCOME_UNSPECIFIED');
}

async function cancel(scene: Scene): Promise<void> {
  const choices = { yes: t('tournament.cancelYes'), no: t('tournament.cancelNo'), detail: t('tournament.cancelDetail'), danger: true, stands: () => !scene.tournament.finished };
  if (await ui.dialogs.confirm(t('tournament.cancelQuestion'), choices)) scene.show(await tengen.cancelTournament({ id: scene.id }));
}

function removeText({ id, show }: Scene): unknown {
  return act(ui, t('tournament.removeText'), { subject: id, danger: true, note: t('tournament.removeTextNote'), call: ({ reason }) => tengen.removeTournamentText({ id, reason }), then: show });
}

function invite(scene: Scene): Promise<boolean> {
  return ask(scene, t('tournament.invitePlayer'), {
    action: t('tournament.invite'),
    fields: () => field(t('login.name'), html`<input name="name" required autocomplete="off" autocapitalize="none">`),
    send: async ({ name }) => tengen.inviteToTournament({ id: scene.id, accountId: (await tengen.lookUpAccount({ name })).account.id }),
    stands: () => scene.tournament.entryOpen,
  });
}

function invitation({ id, show }: Scene, { accountId, name }: Invitation): unknown {
  return html`<li data-id=${accountId}>
    <div class="grow">${t.rich('tournament.isInvited', { name: playerName(ui, { id: accountId, name }) })}</div>
    ${button(t('tournament.uninvite'), () => tengen.withdrawFromTournament({ id, accountId }).then(show))}
  </li>`;
}
