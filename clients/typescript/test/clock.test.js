import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clockText, timeLeft } from '../src/index.js';

const start = Date.parse('2030-01-01T12:00:00Z');
const left = { main: '10s', period: '30s', periods: 3, stones: 0 };
const match = {
  timeControl: { byoyomi: { period: '30s' } },
  clock: { black: left, white: left, running: 'COLOR_BLACK', startTime: new Date(start).toISOString() },
};

test('a running clock spends main time, then each period, and stops at zero', () => {
  for (const [spent, main, period, periods] of [[-5, 10, 30, 3], [4, 6, 30, 3], [15, 0, 25, 3], [41, 0, 29, 2], [99, 0, 1, 1], [500, 0, 0, 1]]) {
    assert.deepEqual(timeLeft(match, 'COLOR_BLACK', start + spent * 1000), { main: main * 1000, period: period * 1000, periods, stones: 0 });
  }
});

test('the other clock stands still, and an untimed game has none', () => {
  assert.equal(timeLeft(match, 'COLOR_WHITE', start + 60_000).main, 10_000);
  assert.equal(timeLeft({ clock: { black: null } }, 'COLOR_BLACK', start), null);
});

test('the CPU has no clock', () => {
  const solo = { ...match, black: { cpu: false }, white: { cpu: true } };
  assert.equal(timeLeft(solo, 'COLOR_WHITE', start), null);
  assert.equal(clockText(solo, 'COLOR_WHITE', start), '');
  assert.equal(timeLeft(solo, 'COLOR_BLACK', start).main, 10_000);
});

test('a clock’s text has its overtime, and shows zero only when time is out', () => {
  const timed = (timeControl, black) => ({ timeControl, clock: { ...match.clock, black } });
  const canadian = timed({ canadian: {} }, { main: '10s', period: '300s', stones: 25 });
  for (const [game, spent, text] of [
    [match, 0, '0:10 + 3 × 0:30'],
    [match, 41, '0:29 (2)'],
    [match, 99.9, '0:01 (1)'],
    [match, 100, '0:00 (1)'],
    [canadian, 1, '0:09 + 5:00 / 25'],
    [canadian, 70, '4:00 / 25'],
    [timed({ absolute: {} }, { main: '3700s' }), 1, '1:01:39'],
    [timed({ perTurn: {} }, { main: '259200s' }), 60, '2d 23h'],
  ]) {
    assert.equal(clockText(game, 'COLOR_BLACK', start + spent * 1000), text);
  }
});
