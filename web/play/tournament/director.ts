// What only a tournament's directors, or a moderator, see of the tournament as a whole.
import type { Invitation, Person, Tournament, TournamentResponse } from '@tengen/client';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { checkbox, field } from '#elements/ui/forms.js';
import { act } from '#elements/ui/reports.js';
import { button, playerName, when } from '#elements/ui/widgets.js';
import { sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { player, tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { addPlayers } from './details.js';
import { writeToAll } from './messages.js';
import type { Scene } from './scene.js';
import { pairsByScore } from './words.js';

/** For how long after the end the players can be written to. */
const weekMillis = 7 * 86_400_000;

export function directorTools(scene: Scene): unknown {
  const { id, state, mayDirect, finished, finishTime, invited, coDirectors } = scene.tournament;
  const isDirecting = mayDirect && !finished;
  const mayWrite = mayDirect && (!finishTime || tengen.now() - Date.parse(finishTime) < weekMillis);
  const mayEdit = mayDirect && state !== 'STATE_CANCELLED';
  if (!mayWrite && !mayEdit && !player.isStaff) return nothing;
  const idOf = ({ accountId }: Person): string => accountId;
  return html`<section id="director" class="card stack">
    <h2>${t('tournament.directorTools')}</h2>
    ${when(mayDirect && state === 'STATE_OPEN', () => playersNeeded(scene.tournament))}
    <div class="buttons loose">
      ${when(isDirecting, () => [nextSteps(scene), otherTools(scene)])}
      ${when(mayEdit, () => html`<a class="button" href="${links.tournament(id)}?edit">${t('tournament.edit')}</a>`)}
      ${when(mayWrite, () => button(t('tournament.writeToAll'), () => writeToAll(scene)))}
      ${when(!finished && (isInCharge(scene) || player.isStaff), () => button(t('tournament.cancel'), () => cancel(scene), { look: 'danger' }))}
      ${when(player.isStaff, () => removeText(scene))}
    </div>
    ${when(
      isDirecting && invited.length + coDirectors.length,
      () => html`<ul class="rows">${repeat(coDirectors, idOf, (person) => coDirector(scene, person))}${repeat(invited, idOf, (guest) => invitation(scene, guest))}</ul>`,
    )}
  </section>`;
}

function playersNeeded({ system, rounds, playerCount }: Tournament): unknown {
  const least = pairsByScore(system) ? rounds + 1 : 2;
  return when(playerCount < least, () => html`<p class="muted">${t('tournament.playersNeeded', { count: least })}</p>`);
}

const isInCharge = ({ tournament, me }: Scene): boolean => tournament.directorId === me;

function nextSteps(scene: Scene): unknown {
  const { id, state, terms } = scene.tournament;
  const round = scene.tournament.round + 1;
  const waits = terms.manualRounds || terms.schedule.length;
  const step = (label: string, call: () => Promise<TournamentResponse>): unknown =>
    button(label, async () => (await mayGoOn(scene)) && scene.show(await call()), { look: 'primary' });
  return [
    when(state === 'STATE_OPEN', () => step(t(waits ? 'tournament.pairFirstRound' : 'tournament.start'), () => tengen.startTournament({ id }))),
    when(isNextRoundReady(scene.tournament), () => step(t('tournament.beginRound', { round }), () => tengen.startRound({ id, round }))),
  ];
}

function isNextRoundReady({ state, terms, round, pairings, nextPairings, byes }: Tournament): boolean {
  if (nextPairings.length > 0 || byes.some((bye) => bye.round > round)) return true;
  return state === 'STATE_RUNNING' && terms.manualRounds && pairings.every(({ outcome }) => outcome !== 'OUTCOME_UNSPECIFIED');
}

/** Asks first, if the next step closes entry. */
async function mayGoOn(scene: Scene): Promise<boolean> {
  const { startClosesEntry, playerCount, invited, state, round } = scene.tournament;
  if (!startClosesEntry) return true;
  const unanswered = invited.filter(({ declined }) => !declined).length;
  return ui.dialogs.confirm(t('tournament.closeEntryQuestion'), {
    yes: t('tournament.closeEntryYes'),
    detail: sentences(t, t('tournament.closeEntryDetail', { count: playerCount }), unanswered && t('tournament.unanswered', { count: unanswered })),
    stands: () => scene.tournament.state === state && scene.tournament.round === round,
  });
}

function otherTools(scene: Scene): unknown {
  const { id, entryOpen, options } = scene.tournament;
  const invite = (): Promise<boolean> =>
    askForAccount(scene, t('tournament.invitePlayer'), t('tournament.invite'), (accountId) => tengen.inviteToTournament({ id, accountId }), () => scene.tournament.entryOpen);
  const appoint = (): Promise<boolean> =>
    askForAccount(scene, t('tournament.addCoDirector'), t('tournament.add'), (accountId) => tengen.setCoDirector({ id, accountId }), () => !scene.tournament.finished);
  return [
    when(entryOpen, () => button(t('tournament.invitePlayer'), invite)),
    when(entryOpen && !options.rated, () => button(t('tournament.addPlayers'), () => addPlayers(scene))),
    when(isInCharge(scene), () => button(t('tournament.addCoDirector'), appoint)),
  ];
}

function askForAccount(scene: Scene, title: string, action: string, call: (accountId: string) => Promise<TournamentResponse>, stands: () => boolean): Promise<boolean> {
  return ask(scene, title, {
    action,
    fields: () => field(t('tournament.accountName'), html`<input name="name" required autocomplete="off" autocapitalize="none">`),
    send: async ({ name }) => call((await tengen.lookUpAccount({ name })).account.id),
    stands,
  });
}

async function cancel(scene: Scene): Promise<void> {
  const choices = { yes: t('tournament.cancelYes'), no: t('tournament.cancelNo'), detail: t('tournament.cancelDetail'), danger: true, stands: () => !scene.tournament.finished };
  if (await ui.dialogs.confirm(t('tournament.cancelQuestion'), choices)) scene.show(await tengen.cancelTournament({ id: scene.id }));
}

function removeText({ id, tournament, show }: Scene): unknown {
  return act(ui, t('tournament.removeText'), {
    subject: id,
    danger: true,
    note: t('tournament.removeTextNote'),
    fields: () => when(tournament.players.some(({ noAccount }) => noAccount), () => checkbox(t('tournament.removeNames'), 'playerNames')),
    call: ({ reason, playerNames }) => tengen.removeTournamentText({ id, reason, playerNames: Boolean(playerNames) }),
    then: show,
  });
}

function coDirector(scene: Scene, { accountId, name }: Person): unknown {
  const isOwn = accountId === scene.me;
  async function remove(): Promise<void> {
    if (isOwn && !(await ui.dialogs.confirm(t('tournament.stepDownQuestion'), { yes: t('tournament.stepDown'), danger: true }))) return;
    scene.show(await tengen.setCoDirector({ id: scene.id, accountId, remove: true }));
  }
  return html`<li data-id=${accountId}>
    <div class="grow">${t.rich('tournament.isCoDirector', { name: playerName(ui, { id: accountId, name }) })}</div>
    ${when(isOwn || isInCharge(scene), () => button(t(isOwn ? 'tournament.stepDown' : 'tournament.remove'), remove))}
  </li>`;
}

function invitation({ id, show }: Scene, { accountId, name, declined }: Invitation): unknown {
  return html`<li data-id=${accountId}>
    <div class="grow">${t.rich(declined ? 'tournament.hasDeclined' : 'tournament.isInvited', { name: playerName(ui, { id: accountId, name }) })}</div>
    ${when(!declined, () => button(t('tournament.uninvite'), () => tengen.withdrawFromTournament({ id, accountId }).then(show)))}
  </li>`;
}
