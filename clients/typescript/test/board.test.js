import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyBoardEvent, createClient } from '../src/index.js';

const node = (id, parent) => Object.freeze({ id, parent });
const row = (accountId, name) => Object.freeze({ accountId, name });
// 0 - 1 - 2, and 0 - 3 - 4.
const board = Object.freeze({
  version: 5,
  ownerId: 'ann',
  ownerName: 'Ann',
  leaderId: 'bo',
  viewNodeId: '4',
  black: row('ann', 'Ann'),
  white: row('', 'Shusaku'),
  members: Object.freeze([row('ann', 'Ann'), row('bo', 'Bo')]),
  nodes: Object.freeze([node('0', ''), node('1', '0'), node('2', '1'), node('3', '0'), node('4', '3')]),
});
const after = (kind) => applyBoardEvent(board, { seq: 6, ...kind });
const ids = ({ nodes }) => nodes.map(({ id }) => id).join('');

test('a snapshot replaces all, an old event nothing, and an unknown one only the version', () => {
  assert.equal(applyBoardEvent(null, { seq: 5, snapshot: board }), board);
  assert.throws(() => applyBoardEvent(null, { seq: 6 }), TypeError);
  assert.equal(applyBoardEvent(board, { seq: 5, deleted: { nodeId: '1' } }), board);
  assert.deepEqual(after({}), { ...board, version: 6 });
});

test('a changed node keeps its place, a new one goes last, and the others stay the same objects', () => {
  const next = after({ changed: { nodes: [{ id: '1', parent: '0', comment: 'hi' }, node('5', '1')] } });
  assert.equal(ids(next), '012345');
  assert.equal(next.nodes[1].comment, 'hi');
  assert.equal(next.nodes[2], board.nodes[2]);
});

test('a deleted node takes its subtree, and a view that was in it moves up', () => {
  const [first, second] = ['1', '3'].map((nodeId) => after({ deleted: { nodeId } }));
  assert.deepEqual([ids(first), first.viewNodeId, ids(second), second.viewNodeId], ['034', '4', '012', '0']);
});

test('a promoted line comes first', () => {
  assert.equal(ids(after({ promoted: { nodeId: '4' } })), '03412');
});

test('members, settings, the view and names follow their events', () => {
  const you = { edit: true };
  assert.deepEqual(after({ member: { member: row('cy', 'Cy'), you } }), { ...board, version: 6, you, members: [...board.members, row('cy', 'Cy')] });
  assert.deepEqual(after({ left: { member: row('bo', 'Bo'), you } }), { ...board, version: 6, you, leaderId: '', members: [row('ann', 'Ann')] });
  assert.equal(after({ settings: { title: 'Ko' } }).title, 'Ko');
  assert.equal(after({ view: { nodeId: '2' } }).viewNodeId, '2');
  const anna = row('ann', 'Anna');
  assert.deepEqual(applyBoardEvent(board, { seq: 0, renamed: anna }), { ...board, ownerName: 'Anna', black: anna, members: [anna, row('bo', 'Bo')] });
});

test('the stream resumes after its last numbered event, and ends when the board is gone', async () => {
  const lines = (...events) => new Response(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  const answers = [
    lines({ seq: 5, snapshot: board }, { seq: 6, view: { nodeId: '1' } }, { seq: 0, renamed: row('bo', 'Bob') }),
    lines({ seq: 7, view: { nodeId: '2' } }, { error: { code: 404, reason: 'NOT_FOUND', message: 'Gone.', details: [] } }),
  ];
  const urls = [];
  const client = createClient({ baseUrl: 'http://tengen.test', fetch: async (url) => answers[urls.push(String(url)) - 1] });
  const seen = [];
  await assert.rejects(async () => {
    for await (const event of client.watchBoard({ id: 'b', inviteCode: 'c' })) seen.push(event.seq);
  }, { reason: 'NOT_FOUND' });
  assert.deepEqual(seen, [5, 6, 0, 7]);
  assert.deepEqual(urls.map((url) => new URL(url).search), ['?inviteCode=c', '?inviteCode=c&after=6']);
});
