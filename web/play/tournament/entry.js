// The viewer's own part in a tournament: entering, their game, absences and withdrawal.
/** @import { Child } from '../../dom.js' */
/** @import { Part, Scene } from './page.js' */
import { fill, h } from '../../dom.js';
import { logIn, requireAccount } from '../account/login.js';
import { confirm, dialog } from '../dialog.js';
import { tengen } from '../server.js';
import { button, checkbox, form } from '../widgets.js';
import { isPlayingOn, isUnderWay } from './view.js';
import { withdrawals } from './words.js';

/** @type {(scene: Scene) => Part} */
export function ownPart(scene) {
  const { id } = scene;
  const element = h('div', { id: 'own-part', class: 'prompt' });

  async function join() {
    const isRated = scene.view.tournament.options?.rated;
    if (await (isRated ? requireAccount('A rated tournament needs an account.') : logIn())) scene.show(await tengen.joinTournament({ id }));
  }

  async function withdraw() {
    const detail = 'You are left out of the rounds to come. A game that has begun goes on.';
    if (scene.view.tournament.state !== 'STATE_OPEN' && !(await confirm('Withdraw from the tournament?', { yes: 'Yes, withdraw', detail, danger: true }))) return;
    scene.show(await tengen.withdrawFromTournament({ id }));
  }

  function draw() {
    const { tournament, entries, me, isOwn, linkTo } = scene.view;
    const entry = entries.get(me);
    const game = tournament.pairings.findLast((pairing) => isOwn(pairing) && isUnderWay(pairing));
    const isInvited = tournament.invited.some(({ accountId }) => accountId === me);
    const mayJoin = tournament.entryOpen && !isPlayingOn(entry) && (!tournament.terms?.invitationOnly || isInvited || Boolean(entry) || tournament.mayDirect);
    const hasRoundsAhead = tournament.state === 'STATE_OPEN' || tournament.round < tournament.rounds;
    element.hidden = tournament.finished || !(entry || mayJoin);
    fill(
      element,
      h('p', { role: 'status' }, status(scene, isInvited)),
      game && h('a', { class: 'button primary', href: linkTo(game) }, 'Go to your game'),
      mayJoin && button(entry ? 'Enter again' : 'Enter', join, { class: 'primary' }),
      isPlayingOn(entry) && hasRoundsAhead && [tournament.rounds > 0 && button('Skip rounds', () => askAbsences(scene, me)), button('Withdraw', withdraw)],
    );
  }
  return { element, draw };
}

/** @type {(scene: Scene, isInvited: boolean) => Child} */
function status({ view: { tournament, entries, me, isOwn, nameOf } }, isInvited) {
  const entry = entries.get(me);
  if (!entry) return isInvited ? 'You are invited.' : tournament.round ? 'You can still enter, from the next round on.' : 'Entry is open.';
  const game = tournament.pairings.findLast((pairing) => isOwn(pairing) && isUnderWay(pairing)) ?? tournament.nextPairings.find(isOwn);
  if (game) {
    const [color, opponent] = game.blackId === me ? ['Black', game.whiteId] : ['White', game.blackId];
    return [`Round ${game.round}, board ${game.board}: you have ${color} against `, nameOf(opponent), '.'];
  }
  if (!isPlayingOn(entry)) return `${withdrawals[entry.withdrawal]}: you are not paired in the rounds to come.`;
  const bye = tournament.byes.find(({ accountId, round }) => accountId === me && round >= tournament.round);
  if (bye) return `You have the bye in round ${bye.round}.`;
  const absences = entry.absentRounds.filter((round) => round > tournament.round);
  const lead = tournament.round ? 'You have no game just now.' : 'You have entered.';
  return absences.length > 0 ? `${lead} You skip round ${absences.join(' and ')}.` : lead;
}

/**
 * @param {Scene} scene
 * @param {string} accountId
 */
export function askAbsences(scene, accountId) {
  const { tournament, entries } = scene.view;
  const ahead = Array.from({ length: tournament.rounds - tournament.round }, (_, i) => tournament.round + 1 + i);
  return dialog('Rounds to skip', (done) =>
    form(
      async (values) => {
        scene.show(await tengen.setAbsences({ id: scene.id, accountId, rounds: Object.keys(values).map(Number) }));
        done();
      },
      ahead.map((round) => checkbox(`Round ${round}`, { name: round, checked: entries.get(accountId)?.absentRounds.includes(round) ?? false })),
      h('button', { class: 'primary' }, 'Save'),
    ),
  );
}
