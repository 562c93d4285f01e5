// What only a tournament's director, or a moderator, sees.
/** @import { Outcome, Pairing, TournamentResponse } from '@tengen/client' */
/** @import { Child } from '../../dom.js' */
/** @import { Part, Scene } from './page.js' */
import { fill, h } from '../../dom.js';
import { confirm, dialog } from '../dialog.js';
import { act } from '../moderation/acts.js';
import { isStaff } from '../player.js';
import { tengen } from '../server.js';
import { button, field, form, menu, playerName } from '../widgets.js';
import { ranks } from './create.js';
import { askAbsences } from './entry.js';
import { isPlayingOn } from './view.js';
import { outcomes, pairsByScore } from './words.js';

/** @type {(scene: Scene) => Part} */
export function directorTools(scene) {
  const { id } = scene;
  const element = h('section', { id: 'director', class: 'card stack' });
  const start = async () => scene.show(await tengen.startTournament({ id }));
  const begin = async () => scene.show(await tengen.startRound({ id, round: scene.view.tournament.round + 1 }));

  async function cancel() {
    const detail = 'No more rounds are played. Games that have begun go on as ordinary ones.';
    if (await confirm('Call the tournament off?', { yes: 'Yes, call it off', no: 'No', detail, danger: true })) scene.show(await tengen.cancelTournament({ id }));
  }

  const removeText = () =>
    act('Remove title and description', { subject: id, danger: true, note: 'They are erased for good.' }, ({ reason }) => tengen.removeTournamentText({ id, reason }), (answer) => scene.show(answer));

  const invite = () =>
    ask(scene, 'Invite a player', 'Invite', [field('Name', h('input', { name: 'name', required: true, autocomplete: 'off', autocapitalize: 'none' }))], async ({ name }) => {
      const { account } = await tengen.lookUpAccount({ name });
      return tengen.inviteToTournament({ id, accountId: account.id });
    });

  function draw() {
    const { state, mayDirect, finished, entryOpen, invited, terms, round, nextPairings, byes } = scene.view.tournament;
    const waits = Boolean(terms?.manualRounds || terms?.schedule.length);
    const isPaired = nextPairings.length > 0 || byes.some((bye) => bye.round > round) || (state === 'STATE_RUNNING' && Boolean(terms?.manualRounds) && isBetweenRounds(scene));
    element.hidden = !(isStaff() || (mayDirect && !finished));
    const tools = mayDirect && !finished && [
      state === 'STATE_OPEN' && button(waits ? 'Pair round 1' : 'Start the tournament', start, { class: 'primary' }),
      isPaired && button(`Begin round ${round + 1}`, begin, { class: 'primary' }),
      entryOpen && button('Invite a player', invite),
    ];
    /** @param {{ accountId: string, name: string }} guest */
    const invitation = ({ accountId, name }) =>
      h('li', { 'data-id': accountId }, h('div', { class: 'grow' }, playerName({ id: accountId, name }), ' is invited'), button('Take back', async () => scene.show(await tengen.withdrawFromTournament({ id, accountId }))));
    fill(
      element,
      h('h2', {}, 'Director’s tools'),
      h('div', { class: 'buttons loose' }, tools, !finished && button('Call it off', cancel, { class: 'danger' }), isStaff() && removeText()),
      mayDirect && !finished && invited.length > 0 && h('ul', { class: 'rows' }, invited.map(invitation)),
    );
  }
  return { element, draw };
}

/** @param {Scene} scene */
const isBetweenRounds = ({ view: { tournament } }) => tournament.pairings.every(({ outcome }) => outcome !== 'OUTCOME_UNSPECIFIED');

/**
 * Asks for some values, and shows the tournament as the call that takes them leaves it.
 * @param {Scene} scene
 * @param {string} title
 * @param {string} action
 * @param {Child[]} fields
 * @param {(values: Record<string, string>) => Promise<TournamentResponse>} send
 */
function ask(scene, title, action, fields, send) {
  return dialog(title, (done) =>
    form(
      async (values) => {
        scene.show(await send(values));
        done();
      },
      ...fields,
      h('button', { class: 'primary' }, action),
    ),
  );
}

/** @type {(scene: Scene, round: number, board: number) => Promise<unknown>} */
export function correctResult(scene, round, board) {
  const game = scene.view.tournament.pairings.find((pairing) => pairing.round === round && pairing.board === board);
  const choices = menu('outcome', [{ value: 'OUTCOME_UNSPECIFIED', name: 'As the game went' }, ...outcomes], game?.corrected ? game.outcome : undefined);
  const players = game && h('p', {}, scene.view.nameOf(game.blackId), ' (Black) against ', scene.view.nameOf(game.whiteId));
  return ask(scene, `Round ${round}, board ${board}`, 'Save', [players, field('Counts as', choices)], ({ outcome }) =>
    tengen.setResult({ id: scene.id, round, board, outcome: /** @type {Outcome} */ (outcome) }),
  );
}

/** @type {(scene: Scene, game: Pairing) => Promise<unknown>} */
export function changePairing(scene, { round, board, blackId, whiteId, handicap }) {
  const { tournament, entries } = scene.view;
  const isFree = pairsByScore(tournament.system);
  const byes = tournament.byes.filter((bye) => bye.round === round).map(({ accountId }) => accountId);
  const ids = isFree ? [...tournament.nextPairings.flatMap((pairing) => [pairing.blackId, pairing.whiteId]), ...byes] : [blackId, whiteId];
  const players = ids.map((value) => ({ value, name: `${entries.get(value)?.name} ${entries.get(value)?.rank}` })).sort((a, b) => a.name.localeCompare(b.name));
  const fields = [
    field('Black', menu('blackId', players, blackId)),
    field('White', menu('whiteId', isFree && byes.length > 0 ? [...players, { value: '', name: 'No one: a bye' }] : players, whiteId)),
    field('Handicap', h('input', { type: 'number', name: 'handicap', min: 0, max: 9, value: handicap })),
    isFree && h('small', {}, 'Those whom these two were to meet then meet each other.'),
  ];
  return ask(scene, `Round ${round}, board ${board}`, 'Save', fields, (values) =>
    tengen.setPairing({ id: scene.id, round, blackId: values.blackId, whiteId: values.whiteId, handicap: Number(values.handicap) }),
  );
}

/** @type {(scene: Scene, accountId: string) => Promise<unknown>} */
export function managePlayer(scene, accountId) {
  const { id } = scene;
  const { tournament, entries } = scene.view;
  const entry = entries.get(accountId);
  const hasPlayed = tournament.pairings.some(({ blackId, whiteId }) => blackId === accountId || whiteId === accountId);
  const setRank = () => ask(scene, 'Rank in this tournament', 'Save', [field('Rank', menu('rank', ranks, entry?.rank))], ({ rank }) => tengen.setEntryRank({ id, accountId, rank }));
  async function remove() {
    if (await confirm(`Remove ${entry?.name}?`, { yes: 'Yes, remove', detail: 'They can enter again only if you invite them.', danger: true })) {
      scene.show(await tengen.withdrawFromTournament({ id, accountId }));
    }
  }
  return dialog(entry?.name ?? '', (done) => {
    /** @type {(label: string, action: () => Promise<unknown>) => HTMLElement} */
    const choice = (label, action) =>
      button(label, () => {
        done();
        return action();
      });
    return h(
      'div',
      { class: 'buttons' },
      !hasPlayed && choice('Set rank', setRank),
      tournament.rounds > tournament.round && choice('Skip rounds', () => askAbsences(scene, accountId)),
      isPlayingOn(entry) ? choice('Remove', remove) : choice('Invite back', async () => scene.show(await tengen.inviteToTournament({ id, accountId }))),
    );
  });
}
