// How the client times, shares and gives up its socket, in fake time. Real
// sockets, proxies and browsers are in webtest/.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createClient } from '../src/index.js';

/** A client whose sockets and HTTP lead to `net`, which accepts streams and echoes calls. */
function rig(t, options = {}) {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1e12 });
  const net = { up: true, allowsSockets: true, sockets: [], fetched: [], states: [] };
  class Socket {
    sent = [];
    constructor(url) {
      net.sockets.push(Object.assign(this, { url }));
      queueMicrotask(() => (net.up && net.allowsSockets ? this.onopen() : this.onerror({})));
    }
    send(text) {
      const { id, cancel, ack, body } = this.sent[this.sent.push(JSON.parse(text)) - 1];
      if (!cancel) queueMicrotask(() => this.tell(ack ? { id, open: true } : { id, status: 200, body }));
    }
    tell(message) {
      if (!this.silent) this.onmessage({ data: JSON.stringify(message) });
    }
    close() {
      this.closed = true;
    }
  }
  async function fetch(url) {
    net.fetched.push(url.pathname);
    if (!net.up) throw new TypeError('no network');
    const endless = new ReadableStream();
    return url.pathname.endsWith('/events') ? new Response(endless) : Response.json({ over: 'http' });
  }
  const onConnection = (up) => net.states.push(up);
  const client = createClient({ baseUrl: 'https://go.example/go/', fetch, webSocket: Socket, onConnection, ...options });
  const controller = new AbortController();
  t.after(() => controller.abort());
  return { net, client, controller };
}

async function pass(t, millis) {
  for (let passed = 0; passed <= millis; passed += 10) {
    await new Promise(setImmediate);
    if (passed < millis) t.mock.timers.tick(10);
  }
}

const requests = (socket) => socket.sent.filter(({ path }) => path);

test('a move into a dead socket is sent again within 3 s, and the streams resume', async (t) => {
  const { net, client, controller } = rig(t);
  const events = client.watchMatch({ id: 'm' }, controller);
  const first = events.next();
  await pass(t, 100);
  const [dead] = net.sockets;
  assert.equal(dead.url, 'wss://go.example/go/v1/socket');
  dead.tell({ id: requests(dead)[0].id, event: { seq: 7 } });
  assert.equal((await first).value.seq, 7);
  events.next();

  dead.silent = true;
  let answer;
  client.playMove({ id: 'm', point: 'D4' }).then((body) => (answer = body));
  await pass(t, 3000);
  assert.deepEqual(answer, requests(dead)[1].body);
  assert.deepEqual(net.states, [true, false, true]);
  assert.deepEqual(requests(net.sockets[1]).map(({ path }) => path).sort(), ['/v1/matches/m/events?after=7', '/v1/matches/m/moves']);
  assert.deepEqual([net.sockets.length, dead.closed, net.fetched], [2, true, []]);
});

for (const [heartbeat, within] of [[undefined, 10_000], [1000, 3000]]) {
  test(`with a heartbeat of ${heartbeat}, a quiet socket is kept and a dead one is noticed within ${within} ms`, async (t) => {
    const { net, client, controller } = rig(t, { heartbeat });
    client.watchLobby({}, controller).next();
    await pass(t, 20_000);
    assert.deepEqual([net.states, net.sockets.length], [[true], 1]);
    net.sockets[0].silent = true;
    await pass(t, within);
    assert.equal(net.states[1], false);
  });
}

test('an outage is not taken for a proxy that forbids sockets, and costs few tries', async (t) => {
  const { net, client, controller } = rig(t);
  for (let i = 0; i < 50; i++) client.watchLobby({}, controller).next();
  await pass(t, 100);
  net.up = false;
  net.sockets[0].onclose({});
  await pass(t, 20_000);
  net.up = true;
  await pass(t, 6000);
  assert.equal(net.sockets.length, 3);
  assert.equal(requests(net.sockets[2]).length, 50);
  assert.deepEqual(new Set(net.fetched), new Set(['/go/v1/time']));
  assert.ok(net.fetched.length <= 55, `${net.fetched.length} probes`);
});

test('where sockets are forbidden it uses HTTP, and tries again later', async (t) => {
  const { net, client, controller } = rig(t);
  net.allowsSockets = false;
  client.watchLobby({}, controller).next();
  await pass(t, 100);
  assert.deepEqual([client.transport, net.fetched.at(-1), net.states], ['http', '/go/v1/lobby/events', [true]]);
  assert.deepEqual(await client.getMatch({ id: 'm' }), { over: 'http' });
  net.allowsSockets = true;
  t.mock.timers.setTime(Date.now() + 60_000);
  client.watchLobby({}, controller).next();
  await pass(t, 100);
  assert.equal(requests(net.sockets.at(-1)).length, 1);
});

test('the socket follows the login, leaves unrepeatable calls to HTTP, and closes when idle', async (t) => {
  let login = null;
  const { net, client, controller } = rig(t, { store: { load: () => login, save() {} } });
  client.watchLobby({}, controller).next();
  await pass(t, 100);
  for (const accessToken of ['a', 'a', 'b', undefined]) {
    login = accessToken && { account: { id: 'ann' }, accessToken };
    await client.getMatch({ id: 'm' });
  }
  await client.deleteAccount();
  controller.abort();
  await pass(t, 1100);
  const [{ sent, closed }] = net.sockets;
  const told = sent.map(({ token, cancel, path }) => token ?? cancel ?? path.split('/').at(-1));
  assert.deepEqual(told, ['events', 'a', 'm', 'm', 'b', 'm', '', 'm', true]);
  assert.deepEqual([closed, net.fetched, net.states], [true, ['/go/v1/me:delete'], [true]]);
});

test('a reader that falls far behind loses nothing, and the feed drops repeats', async (t) => {
  const { net, client, controller } = rig(t, { key: 'the key' });
  const feed = client.followFeed({ after: '0' }, controller);
  const first = feed.next();
  await pass(t, 100);
  const [socket] = net.sockets;
  assert.equal(socket.sent[0].token, 'the key');
  const publish = (n) => socket.tell({ id: requests(socket).at(-1).id, event: { id: `e${n}`, cursor: `${n}` } });
  for (let n = 1; n <= 5000; n++) publish(n);
  assert.ok(socket.sent.at(-1).cancel);
  assert.equal((await first).value.id, 'e1');
  for (let n = 2; n <= 2000; n++) assert.equal((await feed.next()).value.id, `e${n}`);
  const next = feed.next();
  await pass(t, 500);
  assert.equal(requests(socket).at(-1).path, '/v1/feed/events?after=2000');
  [5, 2001].forEach(publish);
  assert.equal((await next).value.id, 'e2001');
});

test('a stream whose login ends goes on only for the same account', async (t) => {
  for (const [successor, streams] of [['ann', 2], ['bo', 1]]) {
    t.mock.timers.reset();
    let login = { account: { id: 'ann' }, accessToken: 'old' };
    const { net, client, controller } = rig(t, { store: { load: () => login, save() {} } });
    let reason;
    client.watchPlayer({}, controller).next().catch((error) => ({ reason } = error));
    await pass(t, 100);
    login = { account: { id: successor }, accessToken: 'new' };
    const [socket] = net.sockets;
    socket.tell({ id: requests(socket)[0].id, status: 401, body: { error: { code: 401, reason: 'UNAUTHENTICATED' } } });
    await pass(t, 500);
    assert.deepEqual([requests(socket).length, reason], [streams, streams === 1 ? 'UNAUTHENTICATED' : undefined]);
  }
});

test('a fork shares the socket, with its own login and language', async (t) => {
  const { net, client, controller } = rig(t, { language: 'ja' });
  const store = { load: () => ({ account: { id: 'bo' }, accessToken: 'bo’s' }), save() {} };
  for (const each of [client, client.fork({ store, language: 'ko' })]) each.watchLobby({}, { signal: controller.signal }).next();
  await new Promise(setImmediate);
  assert.equal(net.sockets.length, 1);
  assert.deepEqual(net.sockets[0].sent.map(({ token, language }) => token ?? language), ['ja', 'bo’s', 'ko']);
});
