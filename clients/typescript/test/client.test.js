// What the client does when the network or the server misbehaves. Games against
// the real server are in webtest/.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { createClient } from '../src/index.js';

/** Serves `answer`, and records each request as { url, token, body }. */
async function serve(t, answer, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, token: request.headers.authorization, body: JSON.parse((await text(request)) || 'null') };
    answer(response, requests.push(seen), seen);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  return { requests, baseUrl, client: createClient({ baseUrl, webSocket: false, ...options }) };
}

const failure = (code, reason) => JSON.stringify({ error: { code, reason, message: reason, details: [] } });
const refuse = (response, code, reason, headers) => response.writeHead(code, headers).end(failure(code, reason));

function oldLogin() {
  let login = { account: { id: 'ann' }, accessToken: 'old', refreshToken: 'r1', refreshId: 'shared' };
  return { load: () => login, save: (next) => (login = next) };
}

test('a lost, slow or proxied answer is asked for again with the same requestId', async (t) => {
  const faults = [(r) => r.destroy(), () => {}, (r) => r.writeHead(502).end('<h1>Bad gateway</h1>')];
  const { client, requests } = await serve(t, (r, n) => (faults[n - 1] ?? (() => r.end('{"match":1}')))(r), { timeout: 1500 });
  assert.deepEqual(await client.playMove({ id: 'm', point: 'D4' }), { match: 1 });
  assert.equal(requests.length, 4);
  assert.match(requests[0].body.requestId, /^\w{32}$/);
  for (const request of requests) assert.deepEqual(request, requests[0]);
});

test('a call with no requestId is not repeated after a lost answer', async (t) => {
  const { client, requests } = await serve(t, (response) => response.destroy());
  await assert.rejects(client.createGuestSession(), { reason: 'UNAVAILABLE', code: 0 });
  assert.equal(requests.length, 1);
});

test('a long Retry-After is left to the caller', async (t) => {
  const { client, requests } = await serve(t, (r, n) => refuse(r, 429, 'RATE_LIMITED', { 'Retry-After': n === 1 ? 0 : 60 }));
  await assert.rejects(client.createGuestSession(), { reason: 'RATE_LIMITED', retryAfter: 60_000 });
  assert.equal(requests.length, 2);
});

test('an id cannot reach another route', async (t) => {
  const { client, requests } = await serve(t, (response) => response.end('{}'));
  await client.getMatch({ id: '../me?x', inviteCode: 'a&b' });
  assert.equal(requests[0].url, '/v1/matches/..%2Fme%3Fx?inviteCode=a%26b');
  await assert.rejects(client.getMatch({ id: '..' }), TypeError);
});

test('calls and tabs that find the token expired send one and the same refresh', async (t) => {
  const store = oldLogin();
  const session = JSON.stringify({ account: { id: 'ann' }, accessToken: 'new', refreshToken: 'r2' });
  const { client, requests, baseUrl } = await serve(
    t,
    (r, _, { token }) => (token === 'Bearer old' ? refuse(r, 401, 'TOKEN_EXPIRED') : r.end(token ? '{}' : session)),
    { store },
  );
  await Promise.all([client, client, client, createClient({ baseUrl, store })].map((tab) => tab.getOwnAccount()));
  const refreshes = requests.filter(({ url }) => url === '/v1/sessions:refresh');
  assert.ok(refreshes.length <= 2);
  for (const { body } of refreshes) assert.deepEqual(body, { refreshToken: 'r1', requestId: 'shared' });
  assert.equal(store.load().refreshToken, 'r2');
});

test('the login is dropped when its refresh is refused, and kept when that fails', async (t) => {
  for (const [code, reason, kept] of [[401, 'UNAUTHENTICATED', false], [503, 'UNAVAILABLE', true]]) {
    const answer = (r, _, { token }) => (token ? refuse(r, 401, 'TOKEN_EXPIRED') : refuse(r, code, reason));
    const { client } = await serve(t, answer, { store: oldLogin(), retries: 0 });
    await assert.rejects(client.getOwnAccount(), { reason });
    assert.equal(client.login !== null, kept);
  }
});

test('a stream resumes both sequences after a cut line, an error and a clean end', async (t) => {
  const connections = [
    `{"seq":4,"privateSeq":1,"snapshot":{}}\n\n{"seq":0,"privateSeq":2}\n{"seq":5,"mo`,
    `{"seq":5}\n${failure(503, 'UNAVAILABLE')}\n`,
    `{"seq":6}\n${failure(404, 'NOT_FOUND')}\n`,
  ];
  const { client, requests } = await serve(t, (response, n) => response.end(connections[n - 1]));
  const seen = [];
  await assert.rejects(async () => {
    for await (const { seq } of client.watchMatch({ id: 'm', keepOpen: true }, { onConnection: (up) => seen.push(up) })) seen.push(seq);
  }, { reason: 'NOT_FOUND' });
  assert.deepEqual(seen, [true, 4, 0, false, true, 5, false, true, 6]);
  assert.deepEqual(requests.map(({ url }) => url.split('keepOpen=true')[1]), ['', '&after=4&privateAfter=2', '&after=5&privateAfter=2']);
});

test('leaving the loop, or the signal, closes the connection', async (t) => {
  const closed = [];
  const { client } = await serve(t, (response) => closed.push(once(response, 'close')) && response.write('{}\n'));
  for await (const event of client.watchLobby()) if (event) break;
  const controller = new AbortController();
  for await (const event of client.watchLobby({}, controller)) if (event) controller.abort();
  assert.equal((await Promise.all(closed)).length, 2);
});

test('a backup that is cut short is an error, and is not begun again', async (t) => {
  const { client, requests } = await serve(t, (response, n) => response.end(`{"data":"YQ=="}\n${n === 1 ? '{"last":true}\n' : ''}`));
  async function count() {
    const all = [];
    for await (const piece of client.downloadBackup()) all.push(piece);
    return all.length;
  }
  assert.equal(await count(), 2);
  await assert.rejects(count(), { reason: 'UNAVAILABLE' });
  assert.equal(requests.length, 2);
});

test('a review is read until it is done, and one that failed throws', async (t) => {
  const states = [{ progress: 0.5 }, { progress: 1, done: true }, { done: true, failure: 'No luck.' }];
  const { client, requests } = await serve(t, (r, n) => r.end(JSON.stringify({ review: states[n - 1] })));
  const seen = [];
  assert.deepEqual(await client.awaitReview({ id: 'r', ownership: true }, { onProgress: (share) => seen.push(share) }), states[1]);
  assert.deepEqual([seen, requests[1].url], [[0.5, 1], '/v1/reviews/r?ownership=true']);
  await assert.rejects(client.awaitReview({ id: 'r' }), /No luck/);
});

test('a logout that failed is finished by the next', async (t) => {
  const { client, requests } = await serve(t, (r, n) => (n === 1 ? r.destroy() : r.end('{}')), { store: oldLogin(), retries: 0 });
  await assert.rejects(client.logOut(), { reason: 'UNAVAILABLE' });
  assert.equal(client.login, null);
  await client.logOut();
  await client.logOut();
  assert.deepEqual(requests.map(({ body }) => body.refreshToken), ['r1', 'r1']);
});

test('a rename reaches the login', async (t) => {
  const { client } = await serve(t, (r) => r.end('{"account":{"id":"ann","name":"anna"}}'), { store: oldLogin() });
  await client.renameOwnAccount({ name: 'anna' });
  assert.deepEqual([client.login.account.name, client.login.refreshToken], ['anna', 'r1']);
});
