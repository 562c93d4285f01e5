// The viewer's own part in a tournament: entering, their game, absences and withdrawal.
import type { Entry, Pairing } from '@tengen/client';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { checkbox } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { commas, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { ask } from './ask.js';
import { isUnderWay, type Scene } from './scene.js';
import { roundsUpTo, withdrawals } from './words.js';

export function ownPart(scene: Scene): unknown {
  const { tournament, me } = scene;
  const entry = scene.entries.get(me);
  const game = tournament.pairings.findLast((pairing) => scene.isOwn(pairing) && isUnderWay(pairing));
  const isInvited = tournament.invited.some(({ accountId }) => accountId === me);
  const mayJoin = tournament.entryOpen && !scene.isPlayingOn(me) && (!tournament.terms?.invitationOnly || isInvited || entry || tournament.mayDirect);
  if (tournament.finished || !(entry || mayJoin)) return nothing;
  const welcome = t(isInvited ? 'tournament.youAreInvited' : tournament.round ? 'tournament.lateEntry' : 'tournament.entryOpen');
  return html`<div id="own-part" class="prompt">
    <p role="status">${entry ? describeEntry(scene, entry, game) : welcome}</p>
    ${game && html`<a class="button primary" href=${scene.linkTo(game)}>${t('tournament.toYourGame')}</a>`}
    ${when(mayJoin, () => button(t(entry ? 'tournament.enterAgain' : 'tournament.enter'), () => join(scene), { look: 'primary' }))}
    ${when(mayWithdraw(scene) && tournament.rounds, () => button(t('tournament.skip'), () => askAbsences(scene, me)))}
    ${when(mayWithdraw(scene), () => button(t('tournament.withdraw'), () => withdraw(scene)))}
  </div>`;
}

function describeEntry(scene: Scene, entry: Entry, current?: Pairing): unknown {
  const { tournament, me } = scene;
  const game = current ?? tournament.nextPairings.find((pairing) => scene.isOwn(pairing));
  if (game) {
    const { round, board, blackId, whiteId } = game;
    return t.rich(blackId === me ? 'tournament.youHaveBlack' : 'tournament.youHaveWhite', { round, board, opponent: scene.nameOf(blackId === me ? whiteId : blackId) });
  }
  if (!scene.isPlayingOn(me)) return sentences(t, withdrawals[entry.withdrawal]?.told, t('tournament.notPaired'));
  const bye = tournament.byes.find(({ accountId, round }) => accountId === me && round >= tournament.round);
  if (bye) return t('tournament.yourBye', { round: bye.round });
  const absences = entry.absentRounds.filter((round) => round > tournament.round).map(String);
  return sentences(
    t,
    t(tournament.round ? 'tournament.noGameNow' : 'tournament.entered'),
    absences.length && t('tournament.youSkip', { count: absences.length, rounds: commas(t, absences) }),
  );
}

async function join({ id, tournament, show }: Scene): Promise<void> {
  if (await (tournament.options?.rated ? ui.requireAccount(t('tournament.ratedNeedsAccount')) : ui.logIn())) show(await tengen.joinTournament({ id }));
}

function mayWithdraw(scene: Scene): boolean {
  const { finished, state, round, rounds } = scene.tournament;
  return !finished && scene.isPlayingOn(scene.me) && (state === 'STATE_OPEN' || round < rounds);
}

async function withdraw(scene: Scene): Promise<void> {
  const choices = { yes: t('tournament.withdrawYes'), detail: t('tournament.withdrawDetail'), danger: true, stands: () => mayWithdraw(scene) };
  if (scene.tournament.state !== 'STATE_OPEN' && !(await ui.dialogs.confirm(t('tournament.withdrawQuestion'), choices))) return;
  scene.show(await tengen.withdrawFromTournament({ id: scene.id }));
}

export function askAbsences(scene: Scene, accountId: string): Promise<boolean> {
  const ahead = (): number[] => roundsUpTo(scene.tournament.rounds).slice(scene.tournament.round);
  const box = (round: number): unknown => checkbox(t('tournament.round', { round }), String(round), scene.entries.get(accountId)?.absentRounds.includes(round));
  return ask(scene, t('tournament.skipTitle'), {
    fields: () => repeat(ahead(), (round) => round, box),
    send: (values) => tengen.setAbsences({ id: scene.id, accountId, rounds: Object.keys(values).map(Number) }),
    stands: () => !scene.tournament.finished && scene.entries.has(accountId) && ahead().length > 0,
  });
}
