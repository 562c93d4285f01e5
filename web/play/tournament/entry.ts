// The viewer's own part in a tournament: an invitation, entering, their game, absences and withdrawal.
import type { Entry, Pairing } from '@tengen/client';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { checkbox } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { commas, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { askDetails } from './details.js';
import { isUnderWay, type Scene } from './scene.js';
import { describeWindow, readyButton } from './window.js';
import { pairsByScore, roundsUpTo, withdrawals } from './words.js';

export function ownPart(scene: Scene): unknown {
  const { tournament, me, id } = scene;
  const entry = scene.entries.get(me);
  const game = tournament.finished ? undefined : tournament.pairings.findLast((pairing) => scene.isOwn(pairing) && pairing.outcome === 'OUTCOME_UNSPECIFIED');
  const invitation = tournament.invited.find(({ accountId }) => accountId === me);
  const mayJoin = tournament.entryOpen && !scene.isPlayingOn(me) && (!tournament.terms.invitationOnly || invitation || entry || tournament.mayDirect);
  if (!entry && !mayJoin) return nothing;
  const welcome = t(invitation ? (invitation.declined ? 'tournament.youDeclined' : 'tournament.youAreInvited') : tournament.round ? 'tournament.lateEntry' : 'tournament.entryOpen');
  return html`<div id="own-part" class="prompt">
    <p role="status">${entry && !invitation ? describeEntry(scene, entry, game) : welcome}${game?.awaitsPlayers ? html`<span class="window">${describeWindow(scene, game)}</span>` : nothing}</p>
    ${game?.awaitsPlayers ? readyButton(scene, game) : nothing}
    ${game && isUnderWay(game) ? html`<a class="button primary" href=${scene.linkTo(game)}>${t('tournament.toYourGame')}</a>` : nothing}
    ${when(mayJoin, () => button(t(entry ? 'tournament.enterAgain' : 'tournament.enter'), () => join(scene), { look: 'primary' }))}
    ${when(invitation?.declined === false, () => button(t('offer.decline'), () => tengen.declineInvitation({ id }).then(scene.show)))}
    ${when(entry, () => button(t('tournament.details'), () => askDetails(scene, me)))}
    ${when(mayWithdraw(scene) && tournament.rounds, () => button(t('tournament.skip'), () => askAbsences(scene, me)))}
    ${when(mayWithdraw(scene), () => button(t('tournament.withdraw'), () => withdraw(scene)))}
  </div>`;
}

function describeEntry(scene: Scene, entry: Entry, current?: Pairing): unknown {
  const { tournament, me } = scene;
  const place = tournament.standings.find(({ accountId }) => accountId === me)?.place ?? 0;
  if (tournament.finished) return tournament.state === 'STATE_FINISHED' ? t('tournament.yourPlace', { place, count: tournament.standings.length }) : t('tournament.entered');
  const game = current ?? tournament.nextPairings.find((pairing) => scene.isOwn(pairing));
  if (game) {
    const { round, board, blackId, whiteId } = game;
    return t.rich(blackId === me ? 'tournament.youHaveBlack' : 'tournament.youHaveWhite', { round, board, opponent: scene.nameOf(blackId === me ? whiteId : blackId) });
  }
  if (!scene.isPlayingOn(me)) return sentences(t, withdrawals[entry.withdrawal]?.told, t('tournament.notPaired'));
  if (isKnockedOut(scene)) return t('tournament.youAreOut');
  const bye = tournament.byes.find(({ accountId, round }) => accountId === me && round >= tournament.round);
  if (bye) return t('tournament.yourBye', { round: bye.round });
  const absences = entry.absentRounds.filter((round) => round > tournament.round).map(String);
  return sentences(
    t,
    t(tournament.round ? 'tournament.noGameNow' : 'tournament.entered'),
    absences.length && t('tournament.youSkip', { count: absences.length, rounds: commas(t, absences) }),
  );
}

function isKnockedOut(scene: Scene): boolean {
  return scene.tournament.pairings.some((game) => scene.isOwn(game) && game.advancement !== 'ADVANCEMENT_UNSPECIFIED' && game.goesOnId !== scene.me);
}

async function join(scene: Scene): Promise<void> {
  const { options, terms } = scene.tournament;
  if (!(await (options.rated ? ui.requireAccount(t('tournament.ratedNeedsAccount')) : ui.logIn()))) return;
  scene.show(await tengen.joinTournament({ id: scene.id }));
  // In a room, people are known by their real names.
  if (terms.overTheBoard && !scene.ownDetails && !scene.signal.aborted) await askDetails(scene, scene.me);
}

function mayWithdraw(scene: Scene): boolean {
  const { finished, state, round, rounds } = scene.tournament;
  return !finished && scene.isPlayingOn(scene.me) && !isKnockedOut(scene) && (state === 'STATE_OPEN' || round < rounds);
}

async function withdraw(scene: Scene): Promise<void> {
  const { state, entryOpen } = scene.tournament;
  const detail = sentences(t, state !== 'STATE_OPEN' && t('tournament.withdrawDetail'), !entryOpen && t('tournament.removeForGood'));
  const choices = { yes: t('tournament.withdrawYes'), detail, danger: true, stands: () => mayWithdraw(scene) };
  if (await ui.dialogs.confirm(t('tournament.withdrawQuestion'), choices)) scene.show(await tengen.withdrawFromTournament({ id: scene.id }));
}

export function askAbsences(scene: Scene, accountId: string): Promise<boolean> {
  const { system } = scene.tournament;
  const ahead = (): number[] => roundsUpTo(scene.tournament.rounds).slice(scene.tournament.round);
  const box = (round: number): unknown => checkbox(t('tournament.round', { round }), String(round), scene.entries.get(accountId)?.absentRounds.includes(round));
  const warning = html`<p class="prompt warning">${t(system === 'SYSTEM_KNOCKOUT' ? 'tournament.skipPutsOut' : 'tournament.skipLoses')}</p>`;
  return ask(scene, t('tournament.skipTitle'), {
    fields: () => [repeat(ahead(), (round) => round, box), when(!pairsByScore(system), () => warning)],
    send: (values) => tengen.setAbsences({ id: scene.id, accountId, rounds: Object.keys(values).map(Number) }),
    stands: () => !scene.tournament.finished && scene.entries.has(accountId) && ahead().length > 0,
  });
}
