// Plays on server.cjs with both players of each match connected. For each line
// "RATE COUNT" on standard input it makes that many moves, and prints how many
// were confirmed to both players.
const { once } = require('node:events');
const { createInterface } = require('node:readline');
const { setTimeout: sleep } = require('node:timers/promises');
const { io } = require('socket.io-client');

const [url, matches] = process.argv.slice(2);
const movesInAGame = 200;
let games = 0;

async function begin(table) {
  Object.assign(table, { id: `match${games++}`, played: 0 });
  for (const [player, socket] of table.sockets.entries()) {
    socket.emit('sync', table.id, String(player), undefined, 2);
    await once(socket, 'sync');
  }
  return table;
}

async function move(table) {
  const player = String(table.played % 2);
  const heard = Promise.all(table.sockets.map((socket) => once(socket, 'update')));
  const action = { type: 'MAKE_MOVE', payload: { type: 'put', args: [table.played], playerID: player } };
  table.sockets[player].emit('update', action, table.played, table.id, player);
  const confirmed = (await heard).every(([, state]) => state.G.cells[table.played] === Number(player) + 1);
  if (++table.played === movesInAGame) await begin(table);
  return confirmed;
}

async function main() {
  const connect = () => io(`${url}/stones`, { transports: ['websocket'], forceNew: true });
  const tables = await Promise.all(Array.from({ length: Number(matches) }, () => begin({ sockets: [connect(), connect()] })));
  for await (const line of createInterface({ input: process.stdin })) {
    const [rate, count] = line.split(' ').map(Number);
    const start = performance.now();
    let confirmed = 0;
    await Promise.all(
      tables.map(async (table, lane) => {
        for (let n = lane; n < count; n += tables.length) {
          await sleep(start + (1000 * n) / rate - performance.now());
          if (await move(table)) confirmed++;
        }
      }),
    );
    console.log(confirmed);
  }
  process.exit();
}

main();
