// Two clients play a game over a network that loses every third answer and cuts
// every stream short. After each step, the match built from events alone must
// be the one that the server holds.
import assert from 'node:assert/strict';
import { applyEvent, createClient } from '@tengen/client';

const [baseUrl, serviceToken] = process.argv.slice(2);
let calls = 0;

async function flaky(url, init) {
  const response = await fetch(url, init);
  if (typeof init.body === 'string' && init.body.includes('requestId') && ++calls % 3 === 0) throw new TypeError('the answer was lost');
  if (!url.pathname.endsWith('/events')) return response;
  let chunks = 0;
  const cut = new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(++chunks < 4 ? chunk : chunk.slice(0, 20));
      if (chunks === 4) controller.terminate();
    },
  });
  return new Response(response.body.pipeThrough(cut));
}

const [black, white] = [createClient({ baseUrl, fetch: flaky }), createClient({ baseUrl, fetch: flaky })];
await black.createAccount({ name: 'ann', password: 'correct horse' });
const { secret } = await black.createApiToken({ password: 'correct horse' });
await white.createGuestSession();
const timeControl = { fischer: { main: '600s', increment: '5s' } };
const watcher = createClient({ baseUrl, apiToken: secret, fetch: flaky });
let id, events, built;

async function follow(created, options) {
  ({ id } = (await created).match);
  events = watcher.watchMatch({ id, ...options });
  built = applyEvent(null, (await events.next()).value);
}

const timeless = (match) => ({ ...match, clock: { ...match.clock, serverTime: null } });

async function step(call) {
  await call;
  const { match } = await watcher.getMatch({ id });
  while (built.version < match.version) {
    const { value: event } = await events.next();
    assert.equal(event.seq, built.version + 1);
    built = applyEvent(built, event);
  }
  assert.deepEqual(timeless(built), timeless(match));
}

async function play(moves) {
  for (const point of moves.split(' ')) {
    const count = built.moveCount;
    await step((built.toMove === 'COLOR_BLACK' ? black : white).playMove({ id, point }));
    assert.equal(built.moveCount, count + 1);
  }
}

await follow(black.createMatch({ boardSize: 9, color: 'COLOR_BLACK', timeControl }));
await step(white.joinMatch({ id }));
await play('B2 A2 C1 B1 A1');
await assert.rejects(white.playMove({ id, point: 'B1' }), { name: 'TengenError', reason: 'KO', code: 400 });
for (const accept of [false, true]) {
  await step(black.requestUndo({ id, moveNumber: 5 }));
  await step(white.answerUndo({ id, accept }));
}
for (const action of ['pause', 'unpause']) {
  for (const player of [black, white]) await step(player[action]({ id }));
}
await step(white.pause({ id }));
await play('A1 F1 E1 F2 E2 F3 E3 F4 E4 F5 E5 F6 E6 F7 E7 F8 E8 F9 E9 pass pass');
await step(black.resume({ id }));
await play('B5 pass pass');
await step(white.mark({ id, deadStones: [] }));
await step(black.mark({ id, deadStones: ['A2', 'B5'] }));
for (const player of [black, white]) await step(player.confirm({ id, markingVersion: built.scoring.markingVersion }));

assert.ok((await events.next()).done);
assert.ok((await watcher.watchMatch({ id, after: built.version }).next()).done);
const { records } = await watcher.parseRecords({ file: await watcher.exportSgf({ id }) });
assert.deepEqual(records[0].board, built.board);
const named = async (file, charset) => (await watcher.parseRecords({ file, charset })).records.map((record) => [record.black.name, ...record.warnings]);
assert.deepEqual(await named(Buffer.from('(;PB[\xb9\xc5\xc1\xa6])', 'latin1'), 'gbk'), [['古力']]);
assert.deepEqual(await named('(;CA[gbk]PB[古力])', 'gbk'), [['古力']]);
console.log(built.result.text);

// A service with a key arranges a game that starts later, with a free handicap and a suicide in it.
const made = await createClient({ baseUrl, key: serviceToken }).createKey({ name: 'site', scopes: ['SCOPE_ADMIN'] });
const site = createClient({ baseUrl, key: made.secret, fetch: flaky });
const visitor = createClient({ baseUrl });
visitor.setSession(await site.createExternalSession({ externalId: '7', name: 'Cyril' }));
assert.equal((await visitor.getOwnAccount()).account.name, 'Cyril');
assert.equal(site.login, null);
const { cursor } = await site.readFeed({ after: 'latest' });
const seats = { blackId: black.login.account.id, whiteId: white.login.account.id };
const terms = { boardSize: 7, rules: 'RULES_NEW_ZEALAND', handicap: 3, freeHandicap: true, timeControl };
await follow(site.arrangeMatch({ ...seats, ...terms, startTime: new Date(Date.now() + 2000).toISOString() }), { keepOpen: true });
while (built.phase === 'PHASE_OPEN') built = applyEvent(built, (await events.next()).value);
await play('A1 G7 G6 A2 G5 B2 G4 C1 B1');
assert.deepEqual([built.board.rows[6], built.white.captures], ['..O....', 2]);
await step(black.sendMessage({ id, text: 'Oops.' }));
const [{ id: messageId }] = (await black.listMessages({ id })).messages;
await step(site.removeMessage({ id, messageId, reason: 'a test' }));
await step(black.resign({ id }));
await step(site.annulMatch({ id, reason: 'a test' }));
await events.return();

const told = [];
for await (const { type, matchId } of site.followFeed({ after: cursor })) {
  if (matchId === id) told.push(type);
  if (type === 'match.annulled') break;
}
assert.deepEqual(told.slice(-2), ['match.finished', 'match.annulled']);
