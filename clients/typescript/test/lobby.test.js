import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyLobbyEvent } from '../src/index.js';

test('the lobby lists each open match once, the newest first', () => {
  let matches;
  for (const [event, want] of [
    [{ snapshot: { matches: [{ id: 'b' }, { id: 'a' }] } }, 'ba'],
    [{ opened: { id: 'c' } }, 'cba'],
    [{ opened: { id: 'c' } }, 'cba'],
    [{ closed: { id: 'b' } }, 'ca'],
    [{ closed: { id: 'unknown' } }, 'ca'],
    [{ someLaterKind: {} }, 'ca'],
    [{ snapshot: { matches: [] } }, ''],
  ]) {
    matches = applyLobbyEvent(Object.freeze(matches), event);
    assert.equal(matches.map(({ id }) => id).join(''), want);
  }
});
