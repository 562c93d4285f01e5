import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyTournamentEvent } from '../src/index.js';

const none = { players: [], invited: [], pairings: [], nextPairings: [], byes: [], messages: [], standings: [] };
const changes = (tournament, rest) => ({ changes: { tournament: { ...none, ...tournament }, whole: [], order: [], places: [], ...rest } });
const line = (accountId, place, score) => ({ accountId, place, score });
const before = Object.freeze({
  ...none,
  version: 1,
  players: [{ accountId: 'a' }, { accountId: 'b' }],
  invited: [{ accountId: 'c' }],
  pairings: [{ round: 1, board: 1 }],
  standings: [line('a', 1, 0), line('b', 1, 0)],
});

test('a snapshot replaces all, and an unknown event nothing', () => {
  assert.equal(applyTournamentEvent(null, { snapshot: before }), before);
  assert.equal(applyTournamentEvent(before, {}), before);
});

test('rows replace their own or go at the end, and the wall list takes its new order', () => {
  const pairings = [{ round: 1, board: 1, resultText: 'W+R' }, { round: 2, board: 1 }];
  const event = changes({ version: 2, players: [{ accountId: 'c' }], pairings, standings: [line('b', 0, 1), line('c', 0, 0)] }, { whole: ['invited'], order: [1, 0, 2], places: [1, 2, 2] });
  assert.deepEqual(applyTournamentEvent(before, event), {
    ...none,
    version: 2,
    players: ['a', 'b', 'c'].map((accountId) => ({ accountId })),
    pairings,
    standings: [line('b', 1, 1), line('a', 2, 0), line('c', 2, 0)],
  });
});

test('with no order the places stay, and with no players none are left', () => {
  assert.deepEqual(applyTournamentEvent(before, changes({ standings: [line('b', 0, 2)] })).standings, [line('a', 1, 0), line('b', 1, 2)]);
  assert.deepEqual(applyTournamentEvent(before, changes({}, { whole: ['players', 'standings'] })).standings, []);
});

test('a message is added to the others, and the short lists come whole', () => {
  const earlier = { ...before, messages: [{ number: 1 }], coDirectors: [{ accountId: 'd' }] };
  const after = applyTournamentEvent(earlier, changes({ messages: [{ number: 2 }], coDirectors: [] }, { whole: ['coDirectors'] }));
  assert.deepEqual([after.messages, after.coDirectors], [[{ number: 1 }, { number: 2 }], []]);
});
