// The events that take too long to come from a real server. The others are held to
// one in webtest/testdata/flaky-game.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { actionsAt, applyEvent } from '../src/index.js';

const actions = { move: false, claim: false, claimTime: '2030-01-01T12:00:00Z', adjudicate: false, adjudicateTime: '2030-01-01T12:05:00Z' };
const match = { version: 5, boardSize: 2, board: { rows: ['..', '..'] }, black: { captures: 0 }, you: { actions, lines: [] } };
const after = (...events) => events.reduce((m, event) => applyEvent(m, { seq: m.version + 1, ...event }), match);
const move = { color: 'COLOR_BLACK', point: 'A1', captured: [], moveNumber: 1 };

test('a claim and an adjudication become possible at their times, with no event', () => {
  const at = (time) => actionsAt(match, Date.parse(`2030-01-01T${time}Z`));
  assert.deepEqual(['11:59:59', '12:00:00', '12:05:00'].map(at).map((a) => [a.claim, a.adjudicate]), [[false, false], [true, false], [true, true]]);
  assert.equal(actionsAt({ you: null }, 0), null);
});

test('the actions are unknown until the last event of a batch, which may be private', () => {
  assert.equal(after({ move, actions: null }).you.actions, null);
  assert.deepEqual(after({ move, actions: null }, { seq: 0, privateSeq: 1, actions: { undo: true } }).you.actions, { undo: true });
  assert.equal(after({ seq: 4, move, actions: { undo: true } }), match);
});

test('a deadline is near until the turn ends', () => {
  assert.equal(after({ deadlineNear: {} }, { chat: {} }, { undoDeclined: {} }).deadlineNear, true);
  for (const end of [{ move }, { undone: { position: {} } }, { counting: {} }, { finished: {} }, { pause: { pause: { paused: true } } }]) {
    assert.equal(after({ deadlineNear: {} }, end).deadlineNear, false);
  }
});

test('a late judgement keeps the marking', () => {
  const scoring = { deadStones: ['A1'], judged: false, unsealedPoints: [] };
  assert.deepEqual(after({ counting: { scoring } }, { judged: { unsealedPoints: ['B2'] } }).scoring, { deadStones: ['A1'], judged: true, unsealedPoints: ['B2'] });
});

test('a vacation lasts until its end or the end of the game', () => {
  const away = { vacation: { color: 'COLOR_BLACK', endTime: '2030-01-02T00:00:00Z' } };
  assert.equal(after(away, { move }).black.vacationEndTime, away.vacation.endTime);
  for (const end of [{ vacation: { color: 'COLOR_BLACK', endTime: null } }, { finished: {} }]) {
    assert.equal(after(away, end).black.vacationEndTime, null);
  }
});

test('planned lines go on with their moves, and lapse at another, an undo or the end', () => {
  const lines = (...events) => after({ seq: 0, planned: { lines: [{ points: ['A1', 'B2', 'A2', 'B1'] }, { points: ['A1', 'B2'] }, { points: ['B2', 'A1'] }] } }, ...events).you.lines;
  assert.equal(lines({ chat: {} }).length, 3);
  assert.deepEqual(lines({ move }, { move: { ...move, point: 'B2' } }), [{ points: ['A2', 'B1'] }]);
  for (const end of [{ move: { ...move, point: 'pass' } }, { undone: { position: {} } }, { finished: {} }]) assert.deepEqual(lines(end), []);
});
